"""Decides which browser has which seat, and carries their taps and views.

A browser never speaks to the room. Its seat does, as a guest, in the seats' process.
"""

import asyncio
import contextlib
import hmac
import itertools
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from time import monotonic
from typing import Protocol

import msgspec
from msgspec import Raw
from websockets.asyncio.server import broadcast

from dotsboxes.club.register import Pupil
from dotsboxes.network import fingerprints
from dotsboxes.network.browsers import messages
from dotsboxes.network.browsers.messages import MOST_BROWSERS, Arrival, Door, Memo, Tap
from dotsboxes.network.browsers.process import SeatsProcess
from dotsboxes.network.host.listener import Link
from dotsboxes.network.host.rate_limits import RateLimit
from dotsboxes.network.host.room import Room
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.claims import Claim
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.requests import Hello
from dotsboxes.network.protocol.sign_in import Register
from dotsboxes.players.profile import Profile

_ARRIVAL_SECONDS = 5
_PULSE_SECONDS = 2  # between two empty messages, by which a page knows that its link is up
_TAPS = 40, 0.05  # how many pass at once, and the seconds for each further one
_SEAT_SECONDS = 3 * 3600  # that a seat stays in memory without its browser
_SAFE_SEAT_SECONDS = 600  # in which not even a full room gives it away
_MOST_UNREAD = 1024 * 1024  # bytes of views


class Sockets(Protocol):
    def post(self) -> None: ...

    def turn_away(self, member: str, reason: Reason) -> None: ...


@dataclass(eq=False)
class _Visit:
    number: int
    link: Link
    address: str
    key: str  # from the page's address
    member: str = ""
    claim: Claim | None = None
    door: Door = field(default_factory=Door)


class Visits:
    """`offers_players` says whether a room with no class lists this computer's players."""

    def __init__(self, room: Room, sockets: Sockets, *, offers_players: bool) -> None:
        self._room, self._sockets, self._offers_players = room, sockets, offers_players
        self._process: SeatsProcess | None = None
        self._visits: dict[int, _Visit] = {}
        self._seats: dict[str, float] = {}  # when each last had its browser, by member
        self._numbers = itertools.count()
        self._pulsed = monotonic()

    async def serve(self, link: Link, address: str) -> None:
        """Serves one browser until its link ends, or it sends what no page does."""
        with contextlib.suppress(TimeoutError, msgspec.DecodeError, UnicodeError, RecursionError):
            text = await asyncio.wait_for(link.recv(), _ARRIVAL_SECONDS)
            with self._visiting(link, address, msgspec.json.decode(text, type=Arrival)) as visit:
                rate = RateLimit(*_TAPS)
                async for text in link:
                    if not rate.take(monotonic()):
                        return
                    self._send(messages.Tapped(visit.number, msgspec.json.decode(text, type=Tap)))

    def deliver(self, readers: list[str], news: str, *, is_last: bool) -> None:
        """Passes the room's letter to those of its readers who have a seat here."""
        if (members := [each for each in readers if each in self._seats]) and not is_last:
            self._send(messages.Told(members, Raw(news)))
        for member in members if is_last else ():
            self.unseat(member)

    def unseat(self, member: str, reason: Reason | None = None) -> None:
        if self._seats.pop(member, None) is not None:
            self._send(messages.Unseated(member))
        if visit := self._visit_of(member):
            visit.member = ""
            self._show_door(visit, reason)

    async def tick(self) -> None:
        if not self._room.room_state.lets_browsers_in:
            await self.stop(is_for_good=True)
        elif (now := monotonic()) - self._pulsed > _PULSE_SECONDS:
            self._pulsed = now
            broadcast([each.link for each in self._visits.values()], "")
            for member in self._left_alone(_SEAT_SECONDS):
                self.unseat(member)
            self._follow_register()

    def start(self) -> SeatsProcess:
        """A process that has died is started again by the next browser that comes."""
        self._process = self._process or SeatsProcess(self._hear, self._on_process_end)
        return self._process

    async def stop(self, *, is_for_good: bool) -> None:
        """Unless it is for good, the browsers wait for the room to come back."""
        if self._process:
            for visit in self._visits.values() if is_for_good else ():
                self._shut_door(visit, Reason.CLOSED)
            await self._process.finish()

    @contextlib.contextmanager
    def _visiting(self, link: Link, address: str, arrival: Arrival) -> Iterator[_Visit]:
        visit = _Visit(next(self._numbers), link, address, fingerprints.read(arrival.key))
        self.start().send(messages.Came(visit.number, memo := _memo(arrival), arrival.languages))
        self._visits[visit.number] = visit
        try:
            self._attempt(visit, lambda: self._receive(visit, memo))
            yield visit
        finally:
            del self._visits[visit.number]
            self._send(messages.Went(visit.number))
            self._withdraw(visit)
            if member := self._room.roster.members.get(visit.member):
                self._room.lose(member, monotonic())
            if visit.member in self._seats:
                self._seats[visit.member] = monotonic()
            self._sockets.post()

    def _receive(self, visit: _Visit, memo: Memo) -> None:
        member = self._room.roster.with_key(self._room.room_state.key_for(memo.token))
        if not (member and member.id in self._seats) and not self._find_room():
            self._shut_door(visit, Reason.FULL)
        elif member:
            self._seat(visit, memo.token)
        else:
            self._claim(visit, memo.claimed)

    def _find_room(self) -> bool:
        """Says whether there is room for the latest visit, after making some if it may."""
        at_door = sum(not (each.member or each.door.is_shut) for each in self._visits.values())
        if len(self._seats) + at_door <= MOST_BROWSERS:
            return True
        if idle := next(iter(self._left_alone(_SAFE_SEAT_SECONDS)), None):
            self.unseat(idle)
        return idle is not None

    def _hear(self, message: messages.FromSeats) -> None:
        if isinstance(message, messages.Asked):
            self._pass_on(message)
        elif not (visit := self._visits.get(message.visit)):
            return
        elif isinstance(message, messages.Show):
            _show(visit.link, message)
        elif not (visit.member or visit.door.is_shut):
            self._attempt(visit, lambda: self._hear_wish(visit, message))

    def _pass_on(self, asked: messages.Asked) -> None:
        if asked.member in self._seats and (member := self._room.roster.members.get(asked.member)):
            try:
                self._room.hear(member, wire.read_request(bytes(asked.request)), monotonic())
            except RefusalError as error:
                self._room.refuse(member, error)
            asyncio.get_running_loop().call_soon(self._sockets.post)

    def _hear_wish(self, visit: _Visit, wish: messages.AsGuest | messages.AsPupil) -> None:
        check = self._room.roster.pupil_check
        if not self._is_invited(visit):
            self._show_door(visit)
        elif isinstance(wish, messages.AsGuest) and visit.door.takes_guests:
            self._seat_anew(visit, Profile(wish.name, wish.symbol))
        elif isinstance(wish, messages.AsPupil) and wish.code:
            pupil = check.identify_by_code(wish.pupil, wish.code, visit.address, monotonic())
            self._seat_anew(visit, pupil)
        elif isinstance(wish, messages.AsPupil):
            self._claim(visit, wish.pupil)

    def _claim(self, visit: _Visit, pupil_id: str) -> None:
        def on_decision(agrees: bool) -> None:  # The room is in the middle of the host's request.
            visit.claim = None
            loop.call_soon(self._attempt, visit, lambda: self._obey(visit, pupil_id, agrees))

        loop = asyncio.get_running_loop()
        self._withdraw(visit)
        for pupil in self._register().pupils if self._is_invited(visit) else ():
            if pupil.id == pupil_id:
                visit.claim = self._room.claims.add(pupil, on_decision)
        self._show_door(visit)

    def _obey(self, visit: _Visit, pupil_id: str, agrees: bool) -> None:
        if not agrees:
            raise RefusalError(Reason.NOT_NOW)
        if visit.number in self._visits:
            self._seat_anew(visit, self._room.roster.pupil_check.vouched_for(pupil_id))

    def _seat_anew(self, visit: _Visit, who: Pupil | Profile) -> None:
        token = secrets.token_hex(16)
        self._room.keep_place(self._room.room_state.key_for(token), who, monotonic())
        self._seat(visit, token)

    def _seat(self, visit: _Visit, token: str) -> None:
        state = self._room.room_state
        self._withdraw(visit)
        self._sockets.post()  # Nothing that was meant for an old link may come before the welcome.
        hello = Hello(state.key_for(token), "", "", room=state.id)
        member = self._room.enter(hello, visit.address, monotonic())
        self._sockets.turn_away(member.id, Reason.REPLACED)
        if old := self._visit_of(member.id):
            old.member = ""
            self._shut_door(old, Reason.REPLACED)
        visit.member, self._seats[member.id] = member.id, monotonic()
        self._send(messages.Seated(visit.number, member.id, token, member.name, member.symbol))

    def _attempt(self, visit: _Visit, step: Callable[[], object]) -> None:
        try:
            step()
        except RefusalError as error:
            if error.reason in (Reason.PAUSED, Reason.FULL):
                self._shut_door(visit, error.reason)
            else:
                self._show_door(visit, error.reason, error.seconds)
        self._sockets.post()

    def _show_door(self, visit: _Visit, refusal: Reason | None = None, seconds: int = 0) -> None:
        if not self._is_invited(visit):
            self._shut_door(visit, Reason.NO_HELLO)
            return
        claimed, number = (visit.claim.pupil, visit.claim.number) if visit.claim else ("", 0)
        takes_guests = not self._room.room_state.class_id
        visit.door = Door(self._register(), takes_guests, claimed, number, refusal, seconds)
        self._send(messages.AtDoor(visit.number, visit.door))

    def _shut_door(self, visit: _Visit, reason: Reason) -> None:
        visit.door = Door(refusal=reason, is_shut=True)
        self._send(messages.AtDoor(visit.number, visit.door))

    def _follow_register(self) -> None:
        at_door = [e for e in self._visits.values() if not (e.member or e.door.is_shut)]
        register = self._register() if at_door else None
        for visit in at_door:
            if visit.door.register != register or not self._is_invited(visit):
                self._claim(visit, visit.door.claimed)

    def _register(self) -> Register:
        """It is empty while it cannot be read."""
        if self._room.room_state.class_id or self._offers_players:
            with contextlib.suppress(RefusalError):
                return self._room.roster.pupil_check.register()
        return Register("", [])

    def _is_invited(self, visit: _Visit) -> bool:
        return bool(visit.key) and hmac.compare_digest(visit.key, self._room.room_state.page_key)

    def _withdraw(self, visit: _Visit) -> None:
        if visit.claim:
            self._room.claims.withdraw(visit.claim)
            visit.claim = None

    def _visit_of(self, member: str) -> _Visit | None:
        return next((each for each in self._visits.values() if each.member == member), None)

    def _left_alone(self, seconds: float) -> list[str]:
        """Lists the seats that have had no browser for so long, the longest first."""
        old = (each for each, since in self._seats.items() if monotonic() - since > seconds)
        return sorted((e for e in old if not self._visit_of(e)), key=self._seats.__getitem__)

    def _send(self, message: messages.FromRoom) -> None:
        if self._process:
            self._process.send(message)

    def _on_process_end(self) -> None:
        self._process = None
        self._seats.clear()
        for visit in self._visits.values():
            visit.link.hang_up()


def _memo(arrival: Arrival) -> Memo:
    try:
        return msgspec.json.decode(arrival.memo, type=Memo)
    except (msgspec.DecodeError, RecursionError):
        return Memo()


def _show(link: Link, show: messages.Show) -> None:
    broadcast([link], bytes(show.view).decode())
    if link.transport.get_write_buffer_size() > _MOST_UNREAD:
        link.transport.abort()
    elif show.is_last:
        link.hang_up()

"""Keeps each browser at its seat, and carries their taps and views.

A browser never speaks to the room. Its seat does, as a guest, in the seats' process. So the limit
is on a browser's taps, and whatever its seat asks is heard.
"""

import asyncio
import contextlib
import itertools
import secrets
from collections.abc import Iterator
from time import monotonic
from typing import Protocol

import msgspec
from msgspec import Raw
from websockets.asyncio.server import broadcast

from dotsboxes.club.register import Pupil
from dotsboxes.network import fingerprints
from dotsboxes.network.browsers import messages
from dotsboxes.network.browsers.link import BrowserLink
from dotsboxes.network.browsers.messages import MOST_BROWSERS, Arrival, Memo, Tap
from dotsboxes.network.browsers.process import SeatsProcess
from dotsboxes.network.browsers.sign_in import BrowserSignIn
from dotsboxes.network.host.listener import Link
from dotsboxes.network.host.rate_limits import RateLimit
from dotsboxes.network.host.room import Room
from dotsboxes.network.host.state import Member
from dotsboxes.network.protocol.refusals import Reason
from dotsboxes.network.protocol.requests import Hello
from dotsboxes.players.profile import Profile

_ARRIVAL_SECONDS = 5
_PULSE_SECONDS = 2  # between two empty messages, by which a page knows that its link is up
_TAPS = 40, 0.05  # how many pass at once, and the seconds for each further one
_SEAT_SECONDS = 3 * 3600  # that a seat stays in memory without its browser
_SAFE_SEAT_SECONDS = 600  # in which not even a full room gives it away
_LONG_AWAY_SECONDS = 15 * 60
_NOT_FROM_A_PAGE = (msgspec.DecodeError, UnicodeError, RecursionError)


class Guests(Protocol):
    """What the room's server does for any guest."""

    def hear(self, member: Member, text: str | bytes) -> object: ...

    def post(self) -> None: ...

    def turn_away(self, member: str, reason: Reason) -> None: ...


class BrowserServer:
    def __init__(self, room: Room, guests: Guests, *, offers_players: bool) -> None:
        self._room, self._guests = room, guests
        self._sign_in = BrowserSignIn(
            room, self._send, self._seat_anew, offers_players=offers_players
        )
        self._process: SeatsProcess | None = None
        self._links: dict[int, BrowserLink] = {}
        self._seats: dict[str, float] = {}  # when each last had its browser, by member
        self._numbers = itertools.count()
        self._pulsed = monotonic()

    async def serve(self, socket: Link, address: str) -> None:
        """Serves one browser until its link ends, or it sends what no page does."""
        with contextlib.suppress(TimeoutError, *_NOT_FROM_A_PAGE):
            text = await asyncio.wait_for(socket.recv(), _ARRIVAL_SECONDS)
            with self._linked(socket, address, msgspec.json.decode(text, type=Arrival)) as link:
                rate = RateLimit(*_TAPS)
                async for text in socket:
                    if self._room.is_overloaded or not rate.take(monotonic()):
                        return
                    self._send(messages.Tapped(link.number, msgspec.json.decode(text, type=Tap)))

    def deliver(self, readers: list[str], news: str, *, is_last: bool) -> None:
        """Passes the room's letter to those of its readers who have a seat here."""
        members = [each for each in readers if each in self._seats]
        if is_last:
            for member in members:
                self.unseat(member)
        elif members:
            self._send(messages.Told(members, Raw(news)))

    def unseat(self, member: str, reason: Reason | None = None) -> None:
        """The seat then sends whatever work it has left."""
        if self._seats.pop(member, None) is not None:
            self._send(messages.Unseated(member))
        if link := self._link_of(member):
            link.member = ""
            self._sign_in.show(link, reason)

    async def tick(self) -> None:
        if not self._room.room_state.lets_browsers_in:
            await self.stop(is_for_good=True)
        elif (now := monotonic()) - self._pulsed > _PULSE_SECONDS:
            self._pulsed = now
            broadcast([each.socket for each in self._links.values()], "")
            for member in self._left_alone(_SEAT_SECONDS):
                self.unseat(member)
            self._sign_in.follow_register(self._links.values())

    def start(self) -> SeatsProcess:
        """A process that has died is started again by the next browser that comes."""
        self._process = self._process or SeatsProcess(self._hear, self._on_process_end)
        return self._process

    async def stop(self, *, is_for_good: bool) -> None:
        """Unless it is for good, the browsers wait for the room to come back."""
        if self._process:
            reason = Reason.CLOSED if self._room.room_state.lets_browsers_in else Reason.NO_BROWSERS
            for link in self._links.values() if is_for_good else ():
                self._sign_in.turn_away(link, reason)
            await self._process.finish()

    @contextlib.contextmanager
    def _linked(self, socket: Link, address: str, arrival: Arrival) -> Iterator[BrowserLink]:
        link = BrowserLink(next(self._numbers), socket, address, fingerprints.read(arrival.key))
        memo, is_at_home = _memo(arrival), self._room.roster.is_behind_proxy
        self.start().send(messages.Came(link.number, memo, arrival.languages, is_at_home))
        self._links[link.number] = link
        try:
            with self._sign_in.refusing(link):
                self._receive(link, memo)
            yield link
        finally:
            del self._links[link.number]
            self._send(messages.Went(link.number))
            self._sign_in.withdraw(link)
            if member := self._room.roster.members.get(link.member):
                self._room.lose(member, monotonic())
            if link.member in self._seats:
                self._seats[link.member] = monotonic()

    def _receive(self, link: BrowserLink, memo: Memo) -> None:
        member = self._room.roster.with_key(self._room.room_state.key_for(memo.token))
        needs_room = member.id not in self._seats if member else self._sign_in.is_invited(link)
        if needs_room and not self._find_room():
            self._sign_in.turn_away(link, Reason.FULL)
        elif member:
            away = self._room.seconds_away(member)
            self._seat(link, memo.token, was_long_away=away > _LONG_AWAY_SECONDS)
        else:
            self._sign_in.claim(link, memo.claimed)

    def _find_room(self) -> bool:
        """Says whether there is room for the latest link, after making some if it may."""
        if len(self._seats) + sum(e.is_signing_in for e in self._links.values()) <= MOST_BROWSERS:
            return True
        if idle := next(iter(self._left_alone(_SAFE_SEAT_SECONDS)), None):
            self.unseat(idle)
        return idle is not None

    def _hear(self, message: messages.FromSeats) -> None:
        members = self._room.roster.members
        match message:
            case messages.Asked(member, request) if member in self._seats and member in members:
                self._guests.hear(members[member], bytes(request))
            case messages.Left(pupil, work):
                self._room.keep_work(pupil, work)
            case messages.Show(number) if number in self._links:
                self._links[number].show(message)
            case messages.AsGuest(number) | messages.AsPupil(number) if number in self._links:
                if self._links[number].is_signing_in:
                    self._sign_in.hear(self._links[number], message)

    def _seat_anew(self, link: BrowserLink, who: Pupil | Profile) -> None:
        token = secrets.token_hex(16)
        self._room.keep_place(self._room.room_state.key_for(token), who, monotonic())
        self._seat(link, token, was_long_away=False)

    def _seat(self, link: BrowserLink, token: str, *, was_long_away: bool) -> None:
        state = self._room.room_state
        self._sign_in.withdraw(link)
        self._guests.post()  # Nothing that was meant for an old link may come before the welcome.
        hello = Hello(state.key_for(token), "", "", room=state.id)
        member = self._room.enter(hello, link.address, monotonic())
        self._guests.turn_away(member.id, Reason.REPLACED)
        if old := self._link_of(member.id):
            old.member = ""
            self._sign_in.turn_away(old, Reason.REPLACED)
        link.member, self._seats[member.id] = member.id, monotonic()
        who = member.name, member.symbol
        self._send(messages.Seated(link.number, member.id, token, *who, was_long_away))
        self._guests.post()

    def _link_of(self, member: str) -> BrowserLink | None:
        return next((each for each in self._links.values() if each.member == member), None)

    def _left_alone(self, seconds: float) -> list[str]:
        """Lists the seats that have had no browser for so long, the longest first."""
        old = (each for each, since in self._seats.items() if monotonic() - since > seconds)
        return sorted((e for e in old if not self._link_of(e)), key=self._seats.__getitem__)

    def _send(self, message: messages.FromRoom) -> None:
        if self._process:
            self._process.send(message)

    def _on_process_end(self) -> None:
        self._process = None
        self._seats.clear()
        for link in self._links.values():
            link.socket.hang_up()


def _memo(arrival: Arrival) -> Memo:
    try:
        return msgspec.json.decode(arrival.memo, type=Memo)
    except _NOT_FROM_A_PAGE:
        return Memo()

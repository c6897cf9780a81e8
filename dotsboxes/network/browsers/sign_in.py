"""Decides who a browser with no seat is: by a host's word, by a code, or as a guest."""

import asyncio
import contextlib
import hmac
from collections.abc import Callable, Iterable, Iterator
from time import monotonic

from dotsboxes.club.register import Pupil
from dotsboxes.network.browsers.link import BrowserLink
from dotsboxes.network.browsers.messages import AsGuest, AsPupil, FromRoom, SigningIn, SignInState
from dotsboxes.network.host.room import Room
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.sign_in import Register
from dotsboxes.players.profile import Profile


class BrowserSignIn:
    """`offers_players` says whether a room with no class lists this computer's players."""

    def __init__(
        self,
        room: Room,
        send: Callable[[FromRoom], object],
        seat: Callable[[BrowserLink, Pupil | Profile], object],
        *,
        offers_players: bool,
    ) -> None:
        self._room, self._send, self._seat = room, send, seat
        self._has_register = bool(room.room_state.class_id or offers_players)
        self._register = Register("", [])

    def is_invited(self, link: BrowserLink) -> bool:
        return bool(link.key) and hmac.compare_digest(link.key, self._room.room_state.page_key)

    def hear(self, link: BrowserLink, wish: AsGuest | AsPupil) -> None:
        with self.refusing(link):
            if not self.is_invited(link):
                self.show(link)
            elif isinstance(wish, AsGuest) and link.sign_in.takes_guests:
                self._seat(link, Profile(wish.name, wish.symbol))
            elif isinstance(wish, AsPupil) and wish.code:
                self._seat(link, self._by_code(link, wish))
            elif isinstance(wish, AsPupil):
                self.claim(link, wish.pupil)

    def claim(self, link: BrowserLink, pupil_id: str) -> None:
        """Has it wait for a host. With nobody's id, it is only shown the names."""

        def on_decision(agrees: bool) -> None:  # The room is in the middle of the host's request.
            loop.call_soon(self._obey, link, agrees)

        loop = asyncio.get_running_loop()
        self.withdraw(link)
        for pupil in self._read_register().pupils if self.is_invited(link) else ():
            if pupil.id == pupil_id:
                link.claim = self._room.claims.add(pupil, on_decision)
        self.show(link)

    def withdraw(self, link: BrowserLink) -> None:
        if link.claim:
            self._room.claims.withdraw(link.claim)
            link.claim = None

    def show(self, link: BrowserLink, refusal: Reason | None = None, seconds: int = 0) -> None:
        if not self.is_invited(link):
            self.turn_away(link, Reason.NO_HELLO)
            return
        claimed, number = (link.claim.pupil, link.claim.number) if link.claim else ("", 0)
        register, takes_guests = self._read_register(), not self._room.room_state.class_id
        link.sign_in = SignInState(register, takes_guests, claimed, number, refusal, seconds)
        self._send(SigningIn(link.number, link.sign_in))

    def turn_away(self, link: BrowserLink, reason: Reason) -> None:
        self.withdraw(link)
        link.sign_in = SignInState(refusal=reason, is_last=True)
        self._send(SigningIn(link.number, link.sign_in))

    def follow_register(self, links: Iterable[BrowserLink]) -> None:
        """A claim keeps its number for as long as its pupil keeps their name."""
        waiting = [each for each in links if each.is_signing_in]
        register = self._read_register() if waiting else self._register
        names = {each.id: each.name for each in register.pupils}
        for link in waiting:
            if link.claim and names.get(link.claim.pupil) != link.claim.name:
                self.claim(link, link.claim.pupil)
            elif link.sign_in.register != register or not self.is_invited(link):
                self.show(link)

    @contextlib.contextmanager
    def refusing(self, link: BrowserLink) -> Iterator[None]:
        """Shows the browser whatever the room refuses inside the block."""
        try:
            yield
        except RefusalError as error:
            if error.reason in (Reason.PAUSED, Reason.FULL):
                self.turn_away(link, error.reason)
            else:
                self.show(link, error.reason, error.seconds)

    def _by_code(self, link: BrowserLink, wish: AsPupil) -> Pupil:
        self._room.make_sure_of_room(monotonic())  # or the code would be spent for nothing
        check = self._room.roster.pupil_check
        return check.identify_by_code(wish.pupil, wish.code, link.address, monotonic())

    def _obey(self, link: BrowserLink, agrees: bool) -> None:
        claim, link.claim = link.claim, None
        with self.refusing(link):
            if claim and agrees:
                self._seat(link, self._room.roster.pupil_check.vouched_for(claim.pupil))
            elif claim:
                self.show(link, Reason.NOT_NOW)

    def _read_register(self) -> Register:
        """While it cannot be read, it is as it last was."""
        if self._has_register:
            with contextlib.suppress(RefusalError):
                self._register = self._room.roster.pupil_check.register()
        return self._register

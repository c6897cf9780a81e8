"""All the browsers of one room, in the process that the room has started for them."""

from collections.abc import Callable
from functools import partial

from msgspec import Raw
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dotsboxes import i18n
from dotsboxes.model.browsers.browser_page import BrowserPage
from dotsboxes.model.browsers.first_names import FirstNames
from dotsboxes.model.browsers.seat import Seat
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.pool import SharedEngines
from dotsboxes.model.learn.read_ahead import read_ahead
from dotsboxes.network.browsers import messages
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.requests import Request
from dotsboxes.storage.tickets import Ticket
from dotsboxes.system import log


class Seats(QObject):
    """A tap is answered at once. Any other change is shown in its turn, between messages."""

    arrived = Signal(object)  # a message from the room, on any thread
    finished = Signal()

    def __init__(self, send: Callable[[messages.FromSeats], object]) -> None:
        super().__init__()
        self._send = send
        self._analyst = Analyst(SharedEngines(), log.write)
        self._names = FirstNames()
        self._pages: dict[int, BrowserPage] = {}
        self._seats: dict[str, Seat] = {}
        self._stale: dict[BrowserPage, None] = {}  # in the order in which they changed
        self._showing = QTimer(self, singleShot=True, interval=0)
        self._showing.timeout.connect(self._show_next)
        self.arrived.connect(self.hear, Qt.ConnectionType.QueuedConnection)
        read_ahead(self._analyst.engines)
        self._analyst.engines.compile_ahead()

    def hear(self, message: messages.FromRoom) -> None:
        match message:
            case messages.Came(number):
                self._pages[number] = BrowserPage(message, self._names, self._send)
            case messages.Told(members, news):
                for seat in filter(None, map(self._seats.get, members)):
                    with i18n.speaking(seat.model.preferences.language):
                        seat.hear(wire.read_news(bytes(news)))
            case messages.Unseated(member):
                self._close(member)
            case messages.Finish():
                self._finish()
            case _ if page := self._pages.get(message.link):
                self._hear_of(page, message)

    def _hear_of(self, page: BrowserPage, message: messages.FromRoom) -> None:
        match message:
            case messages.SigningIn(state=state):
                self._leave_seat(page)
                page.show_sign_in(state)
                page.show()
            case messages.Seated(member=member, token=token):
                seat = self._seats.get(member) or self._new_seat(message, page)
                page.sit(seat, token)
                seat.set_away(False)
                if message.was_long_away:
                    seat.doubt()
                self._show_soon(seat)
            case messages.Tapped(tap=tap):
                try:
                    page.take(tap)
                finally:
                    self._stale.pop(page, None)
                    page.show()
            case messages.Went(number):
                self._leave_seat(self._pages.pop(number))

    def _new_seat(self, seated: messages.Seated, page: BrowserPage) -> Seat:
        ticket, language = Ticket([], "", seated.name, seated.symbol, ""), page.memo.language
        with i18n.speaking(language):
            seat = Seat(ticket, language, self._analyst, partial(self._ask, seated.member))
        seat.go_back_to(page.memo.page, page.memo.work_put_aside)
        seat.changed.connect(partial(self._show_soon, seat))
        seat.model.navigation.changed.connect(partial(self._turn_page, seat))
        self._seats[seated.member] = seat
        return seat

    def _ask(self, member: str, request: Request) -> None:
        self._send(messages.Asked(member, Raw(wire.write(request))))

    def _pages_at(self, seat: Seat) -> list[BrowserPage]:
        return [each for each in self._pages.values() if each.seat is seat]

    def _turn_page(self, seat: Seat) -> None:
        """The teacher's question or a friend's game must not begin behind the settings."""
        for page in self._pages_at(seat):
            page.leave_settings()

    def _show_soon(self, seat: Seat) -> None:
        self._stale |= dict.fromkeys(self._pages_at(seat))
        self._showing.start()

    def _show_next(self) -> None:
        if page := next(iter(self._stale), None):
            del self._stale[page]
            self._showing.start()
            page.show()

    def _leave_seat(self, page: BrowserPage) -> None:
        seat, page.seat = page.seat, None
        self._stale.pop(page, None)
        if seat:
            seat.set_away(True)

    def _close(self, member: str) -> None:
        if seat := self._seats.pop(member, None):
            for page in self._pages_at(seat):
                self._leave_seat(page)
            if record := seat.rooms.signed_in.record:
                for work in seat.rooms.signed_in.work.unconfirmed():
                    self._send(messages.Left(record.pupil, work))
            seat.close()

    def _finish(self) -> None:
        for member in list(self._seats):
            self._close(member)
        self._analyst.engines.close()
        self.finished.emit()

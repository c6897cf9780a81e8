"""This window's place in a room: whether it is in one, and who else is."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.model.notices import Notices
from dotsboxes.model.play.game_lock import GameLock
from dotsboxes.model.room.relay import Relay
from dotsboxes.network import addresses
from dotsboxes.network.client import Ended, Event, Lost, Reached
from dotsboxes.network.host.hosting import Hosting
from dotsboxes.network.host.kept import Charter
from dotsboxes.network.host.server import ListeningError, listen
from dotsboxes.network.invitation import Invitation
from dotsboxes.network.news import People, Refused, Welcome
from dotsboxes.network.parts import Person, Terms
from dotsboxes.network.refusals import explain
from dotsboxes.network.requests import Hello, Leave, Request
from dotsboxes.network.stay import Stay
from dotsboxes.storage.tickets import Ticket, TicketFile, ticket_ids

_GOODBYE_MILLISECONDS = 2000  # that leaving waits for the room's answer


class Presence(Enum):
    OUTSIDE = auto()
    ENTERING = auto()
    INSIDE = auto()
    LOST = auto()  # The link is down, and is being mended.
    LEAVING = auto()


class Visit(QObject):
    """Its ticket is saved at every change, so a new window can take its place."""

    changed = Signal()
    arrived = Signal()  # before `changed`: the room has let us in, or in again
    heard = Signal(object)  # any news that is not about who is in the room
    ended = Signal()  # before `changed`

    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self.presence = Presence.OUTSIDE
        self.ticket: Ticket | None = None
        self.welcome: Welcome | None = None
        self.people: dict[str, Person] = {}
        self.why_outside = ""  # if it was not our own wish
        self._notices = notices
        self._file: TicketFile | None = None
        self._lock: GameLock | None = None
        self._relay = Relay()
        self._stay: Stay | None = None
        self._hosting: Hosting | None = None
        self._goodbye = QTimer(self, singleShot=True, interval=_GOODBYE_MILLISECONDS)
        self._goodbye.timeout.connect(self.end)

    @property
    def is_in_a_room(self) -> bool:
        return self.presence not in (Presence.OUTSIDE, Presence.ENTERING)

    @property
    def is_linked(self) -> bool:
        return self.presence is Presence.INSIDE

    @property
    def holds_the_room(self) -> bool:
        """Whether the room closes when this window leaves it. A server's host does not hold it."""
        return self._hosting is not None

    @property
    def is_host(self) -> bool:
        return bool(self.me and self.me.is_host)

    @property
    def me(self) -> Person | None:
        return self.people.get(self.welcome.you) if self.welcome else None

    @property
    def others(self) -> list[Person]:
        others = (each for each in self.people.values() if each != self.me)
        return sorted(others, key=lambda each: each.name.casefold())

    @property
    def invitations(self) -> list[Invitation]:
        """For a host to give to guests, the likeliest to work first."""
        if not (self.welcome and self.welcome.code and self.ticket):
            return []
        urls = self._hosting.urls if self._hosting else self.ticket.urls[:1]
        return [Invitation(url, self.welcome.code) for url in urls]

    def host(self, ticket: Ticket, port: int | None, first_game: Terms | None) -> None:
        """The ticket need only say who this is."""
        self._start(self._fresh_file(), ticket, partial(self._open_room, port, first_game))

    def join(self, ticket: Ticket) -> None:
        self._start(self._fresh_file(), ticket)

    def resume(self, is_wanted: Callable[[Ticket], bool]) -> bool:
        """Takes the place of a window that has gone. Says whether there was such a place."""
        for file in self._unused_files():
            if not (ticket := file.get()):
                file.remove()
            elif is_wanted(ticket):
                reopen = partial(self._open_room, ticket.port, None) if ticket.port else None
                self._start(file, ticket, reopen)
                return True
        return False

    def send(self, request: Request) -> None:
        if self._stay:
            self._relay.to_network(partial(self._stay.client.send, request))

    def keep(self, ticket: Ticket) -> None:
        if ticket != self.ticket and self._file:
            self.ticket = ticket
            self._file.put(ticket)

    def leave(self) -> None:
        if self.is_linked:
            self.send(Leave())
            self._goodbye.start()
            self._become(Presence.LEAVING)
        else:
            self.end()

    def end(self, why: str = "") -> None:
        self._goodbye.stop()
        self._relay.stop()
        if self._file:
            self._file.remove()
        self._let_go()
        self.why_outside = why
        self.presence = Presence.OUTSIDE
        self.ended.emit()
        self.changed.emit()

    def close(self, *, will_be_back: bool) -> None:
        """The window is going. If it will be back, the room keeps its place."""
        if self._file and self.ticket and will_be_back and self.presence is not Presence.LEAVING:
            self._relay.stop()
            self._file.put(self.ticket)
            self._let_go()
        elif self._file:
            if self.presence in (Presence.INSIDE, Presence.LEAVING):
                self.send(Leave())
                self._relay.wait()
            self.end()

    def _let_go(self) -> None:
        if self._lock:
            self._lock.release()
        self._file = self._lock = self._stay = self._hosting = self.ticket = self.welcome = None
        self.people = {}

    def _unused_files(self) -> Iterator[TicketFile]:
        for ticket_id in ticket_ids():
            lock = GameLock(ticket_id)
            lock.release()
            if lock.is_ours:
                yield TicketFile(ticket_id, self._notices.report)

    def _fresh_file(self) -> TicketFile:
        """Whoever chooses another room does not want the next start to go back to an older one."""
        for file in self._unused_files():
            file.remove()
        return TicketFile.new(self._notices.report)

    def _start(
        self, file: TicketFile, ticket: Ticket, open_room: Callable[[Ticket], Ticket] | None = None
    ) -> None:
        self._file, self._lock, self._relay = file, GameLock(file.id), Relay()
        self.why_outside = ""
        try:
            ticket = open_room(ticket) if open_room else ticket
        except ListeningError as error:
            self.end(str(error))
            return
        self.keep(ticket)
        hello = Hello(ticket.key, ticket.code, ticket.name, ticket.symbol, ticket.room or None)
        hear = self._relay.to_window(self._hear)
        self._stay = Stay(ticket.urls, hello, hear, self._hosting, is_nearby=ticket.is_nearby)
        self._relay.start(self._stay.run())
        self._become(Presence.LOST if ticket.room else Presence.ENTERING)

    def _open_room(self, port: int | None, first_game: Terms | None, ticket: Ticket) -> Ticket:
        """A room whose old port has been taken opens on another, where the list will find it."""
        assert self._file
        try:
            listener = listen(addresses.EVERYWHERE, port)
        except ListeningError:
            if not ticket.port:
                raise
            listener = listen(addresses.EVERYWHERE, 0)
        self._hosting = hosting = Hosting(
            listener,
            self._file.room_file,
            Charter.new(first_game=first_game),
            self._relay.to_window(self._notices.report),
        )
        own_url = addresses.url(addresses.LOOPBACK, hosting.port)
        return replace(ticket, urls=[own_url], code=hosting.charter.hosts_code, port=hosting.port)

    def _hear(self, event: Event) -> None:
        assert self.ticket
        match event:
            case Reached(url):
                self.keep(replace(self.ticket, urls=list(dict.fromkeys([url, *self.ticket.urls]))))
            case Welcome():
                self.welcome = event
                self.keep(replace(self.ticket, room=event.room))
                self.changed.emit()
            case People():
                self._note_people(event)
            case Lost() if self.presence is not Presence.LEAVING:
                self._become(Presence.LOST)
            case Lost():
                self.end()
            case Ended(reason, seconds):
                self.end(explain(reason, seconds) if reason else "")
            case _:
                if isinstance(event, Refused):
                    self._notices.answer(explain(event.reason, event.seconds))
                self.heard.emit(event)

    def _note_people(self, news: People) -> None:
        known = {} if news.is_everyone else self.people
        known |= {each.id: each for each in news.people}
        self.people = {key: each for key, each in known.items() if key not in news.left}
        if news.is_everyone and self.presence is not Presence.LEAVING:
            self.presence = Presence.INSIDE
            self.arrived.emit()
        self.changed.emit()

    def _become(self, presence: Presence) -> None:
        self.presence = presence
        self.changed.emit()

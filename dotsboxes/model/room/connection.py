"""This window's place in a room: whether it is in one, and who else is."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.model.notices import Notices
from dotsboxes.model.room.current_ticket import CurrentTicket
from dotsboxes.model.room.relay import Relay
from dotsboxes.network import addresses
from dotsboxes.network.client.link import Ended, Event, Lost, Reached
from dotsboxes.network.client.runner import RoomRunner
from dotsboxes.network.host.errors import HostingError
from dotsboxes.network.host.hosting import Hosting
from dotsboxes.network.host.listener import listen
from dotsboxes.network.host.saved_room import SavedRoom
from dotsboxes.network.host.state import RoomState
from dotsboxes.network.protocol.game_state import GameState
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.news import People, Refused, Welcome
from dotsboxes.network.protocol.parts import Person, Terms
from dotsboxes.network.protocol.refusals import Reason, explain
from dotsboxes.network.protocol.requests import Hello, Leave, Request
from dotsboxes.network.protocol.sign_in import Credentials, Register
from dotsboxes.records.record import Record
from dotsboxes.storage.store import Store
from dotsboxes.storage.tickets import Ticket

_GOODBYE_MILLISECONDS = 2000  # that leaving waits for the room's answer


class Presence(Enum):
    OUTSIDE = auto()
    ENTERING = auto()
    INSIDE = auto()
    LOST = auto()  # The link is down, and is being mended.
    LEAVING = auto()


class RoomConnection(QObject):
    changed = Signal()
    arrived = Signal()  # before `changed`: the room has let us in, or in again
    heard = Signal(object)  # any news but the welcome
    leaving = Signal()  # while a last request can still be sent
    ended = Signal()  # before `changed`

    def __init__(self, store: Store, notices: Notices) -> None:
        super().__init__()
        self.presence = Presence.OUTSIDE
        self.welcome: Welcome | None = None
        self.people: dict[str, Person] = {}
        self.is_paused = False  # The room cannot save, so nothing happens in it.
        self.why_outside = ""  # if it was not our own wish
        self._notices = notices
        self._current_ticket = CurrentTicket(store.tickets)
        self._store = store
        self._relay = Relay()
        self._send: Callable[[Request], object] | None = None
        self._hosting: Hosting | None = None
        self._goodbye = QTimer(self, singleShot=True, interval=_GOODBYE_MILLISECONDS)
        self._goodbye.timeout.connect(self.end)

    @property
    def ticket(self) -> Ticket | None:
        return self._current_ticket.ticket

    @property
    def is_in_a_room(self) -> bool:
        return self.presence not in (Presence.OUTSIDE, Presence.ENTERING)

    @property
    def is_linked(self) -> bool:
        return self.presence is Presence.INSIDE

    @property
    def holds_the_room(self) -> bool:
        """Says whether the room closes when this window leaves, as a server's does not."""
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
        """Returns what a host can give to guests, the likeliest to work first."""
        if not (self.welcome and self.welcome.code and self.ticket):
            return []
        urls = self._hosting.urls if self._hosting else self.ticket.urls[:1]
        return [Invitation(url, self.welcome.code) for url in urls]

    @property
    def page_url(self) -> str:
        """Returns where browsers come in. It is empty unless they may, and this is a host."""
        key, invitations = self.welcome.page_key if self.welcome else "", self.invitations
        return addresses.page_url(invitations[0].url, key) if key and invitations else ""

    @property
    def class_id(self) -> str:
        """It is empty unless this is a class's room, and has let us in."""
        return self.welcome.class_id if self.welcome else ""

    @property
    def held_class(self) -> str:
        """Gives the class whose room this window holds, from the moment that it opens."""
        return self._hosting.room_state.class_id if self._hosting else ""

    def host(
        self, ticket: Ticket, port: int | None, first_game: Terms | None, class_id: str = ""
    ) -> None:
        """Opens a new room. The ticket need only say who this is."""
        self._current_ticket.take_new(ticket)
        try:
            self._start(self._open_room(ticket, port, first_game, class_id))
        except HostingError as error:
            self.end(str(error))

    def join(self, ticket: Ticket, credentials: Credentials | None = None) -> None:
        """Uses the child's last key for that address, in case the room has kept their place."""

        def is_ours(old: Ticket) -> bool:
            is_same_room = bool({*old.urls} & {*ticket.urls}) and not old.port
            return is_same_room and old.player == ticket.player

        if old := self._current_ticket.take_up(is_ours):
            ticket = replace(ticket, id=old.id, key=old.key, secret=old.secret, has_left=True)
        else:
            self._current_ticket.take_new(ticket)
        self._start(ticket, credentials)

    def resume(self, is_wanted: Callable[[Ticket], bool]) -> bool:
        """Takes the place of a window that has gone. Says whether it could."""
        if not (
            ticket := self._current_ticket.take_up(lambda each: each.is_waiting and is_wanted(each))
        ):
            return False
        try:
            self._start(self._open_room(ticket, ticket.port, None) if ticket.port else ticket)
        except HostingError as error:
            self._notices.report(str(error))
            self._current_ticket.put_down()
            return False
        return True

    def take_seat(self, ticket: Ticket, send: Callable[[Request], object]) -> None:
        """Takes a place that the room has made for a browser. The caller passes news to `hear`."""
        self._current_ticket.take_new(ticket)
        self._send = send
        self._become(Presence.ENTERING)

    def let_browsers_in(self, is_wanted: bool) -> None:
        """Only the window that holds the room can."""
        if self._hosting:
            self._relay.to_network(partial(self._hosting.let_browsers_in, is_wanted))

    def send(self, request: Request) -> None:
        if self._send:
            self._send(request)

    def keep(self, ticket: Ticket) -> None:
        if ticket != self.ticket:
            self._current_ticket.keep(ticket)

    def record_of(self, state: GameState) -> Record | None:
        """A state that is no game gives None, and ends the connection."""
        try:
            return state.record()
        except ValueError:
            self.end(explain(Reason.NOT_A_ROOM))
            return None

    def leave(self) -> None:
        if self.is_linked:
            self.leaving.emit()
            self.send(Leave())
            self._goodbye.start()
            self._become(Presence.LEAVING)
        else:
            self.end()

    def end(self, why: str = "", *, is_forgotten: bool = False) -> None:
        """Goes out of the room. `is_forgotten` means that it is known to have no place for us."""
        self._relay.stop()
        ticket = self.ticket
        if ticket and (ticket.room or ticket.has_left) and not (is_forgotten or ticket.port):
            self._current_ticket.retire()
        else:
            self._current_ticket.discard()
        self._go_outside(why)

    def close(self, *, will_be_back: bool) -> None:
        """The window is going. If it will be back, the room keeps its place."""
        if will_be_back and self.presence is not Presence.LEAVING:
            self._relay.stop()
            self._current_ticket.put_down()
        elif self.ticket:
            if self.presence in (Presence.INSIDE, Presence.LEAVING):
                self.leaving.emit()
                self.send(Leave())
                self._relay.wait()
                self._relay.deliver_waiting()
            if self.ticket:
                self.end()

    def _start(self, ticket: Ticket, credentials: Credentials | None = None) -> None:
        self.why_outside = ""
        self._current_ticket.keep(ticket)
        hello = Hello(
            ticket.key, ticket.code, ticket.name, ticket.symbol, ticket.room or None, ticket.player
        )
        hello.credentials = credentials
        hear = self._relay.to_window(self.hear)
        runner = RoomRunner(
            ticket.urls, hello, hear, self._hosting, is_nearby=ticket.is_nearby, title=self._title()
        )
        self._send = lambda request: self._relay.to_network(partial(runner.client.send, request))
        self._relay.start(runner.run(), self._on_bug)
        self._become(Presence.LOST if ticket.room else Presence.ENTERING)

    def _title(self) -> str:
        """A class's room goes by the class's name, whoever is at the teacher's computer today."""
        class_id = self._hosting.room_state.class_id if self._hosting else ""
        return clean_name(self._store.classes.titles().get(class_id, "")) if class_id else ""

    def _on_bug(self) -> None:
        """Nothing is deleted, so joining or starting again goes on from here."""
        self._relay.stop()
        self._current_ticket.put_down()
        self._go_outside("")

    def _go_outside(self, why: str) -> None:
        self._goodbye.stop()
        self._notices.disk.warn(SavedRoom, "")
        self._note_pause(False)
        self._relay, self.people = Relay(), {}
        self._send = self._hosting = self.welcome = None
        self.why_outside, self.presence = why, Presence.OUTSIDE
        self.ended.emit()
        self.changed.emit()

    def _open_room(
        self, ticket: Ticket, port: int | None, first_game: Terms | None, class_id: str = ""
    ) -> Ticket:
        """A room whose old port has been taken opens on another, where the list will find it."""
        try:
            listener = listen(addresses.EVERYWHERE, port)
        except HostingError:
            if not ticket.port:
                raise
            listener = listen(addresses.EVERYWHERE, 0)
        report = self._relay.to_window(self._notices.report)
        warn = self._relay.to_window(partial(self._notices.disk.warn, SavedRoom))
        saved_room = SavedRoom(self._store.database.file.path, {"ticket": ticket.id}, report, warn)
        fresh = RoomState.new(first_game=first_game, class_id=class_id)
        self._hosting = hosting = Hosting(listener, saved_room, fresh, offers_players=True)
        own_url = addresses.url(addresses.LOOPBACK, hosting.port)
        return replace(
            ticket, urls=[own_url], code=hosting.room_state.hosts_code, port=hosting.port
        )

    def hear(self, event: Event) -> None:
        assert self.ticket
        match event:
            case Reached(url):
                self.keep(
                    replace(self.ticket, urls=addresses.beginning_with(url, self.ticket.urls))
                )
            case Welcome():
                self.welcome = event
                self.keep(replace(self.ticket, room=event.room, has_left=False))
                self.changed.emit()
            case People():
                self._note_pause(event.is_paused)
                self._note_people(event)
                self.heard.emit(event)
            case Refused(is_paused=True):
                self._note_pause(True)
                if not self.ticket.room:  # The room may have made a place for us all the same.
                    self.keep(replace(self.ticket, has_left=True))
            case Refused(register=Register()):
                self.heard.emit(event)
                self.end(is_forgotten=True)
            case Lost() if self.presence is not Presence.LEAVING:
                self._note_pause(False)
                self._become(Presence.LOST)
            case Lost():
                self.end()
            case Ended(reason, seconds):
                is_forgotten = reason in (Reason.CLOSED, Reason.REMOVED, Reason.REPLACED)
                self.end(explain(reason, seconds) if reason else "", is_forgotten=is_forgotten)
            case _:
                if isinstance(event, Refused):
                    self._notices.answer(explain(event.reason, event.seconds))
                self.heard.emit(event)

    def _note_pause(self, is_paused: bool) -> None:
        """A window that holds the room has a notice of its own, which says what is wrong."""
        if is_paused != self.is_paused and not self._hosting:
            self._notices.disk.warn(self, explain(Reason.PAUSED) if is_paused else "")
        self.is_paused = is_paused

    def _note_people(self, news: People) -> None:
        known = {} if news.is_everyone else self.people
        known |= {each.id: each for each in news.people}
        self.people = {key: each for key, each in known.items() if key not in news.left}
        if news.is_everyone and self.presence in (Presence.ENTERING, Presence.LOST):
            self.presence = Presence.INSIDE
            self.arrived.emit()
        self.changed.emit()

    def _become(self, presence: Presence) -> None:
        self.presence = presence
        self.changed.emit()

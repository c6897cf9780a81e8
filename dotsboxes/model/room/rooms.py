"""All the parts of being in a room, put together, and the ways into one."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _
from dotsboxes.model.activities import Activities
from dotsboxes.model.club.tournament_list import TournamentList
from dotsboxes.model.navigation import Page
from dotsboxes.model.notices import Notices
from dotsboxes.model.room.claim_words import public_summary
from dotsboxes.model.room.claims import WaitingClaims
from dotsboxes.model.room.connection import Presence, RoomConnection
from dotsboxes.model.room.finder import RoomFinder
from dotsboxes.model.room.firewall_notice import FirewallNotice
from dotsboxes.model.room.following import Following
from dotsboxes.model.room.game import RoomGame
from dotsboxes.model.room.known_rooms import KnownRooms
from dotsboxes.model.room.lead import CurrentLead
from dotsboxes.model.room.lobby import Lobby
from dotsboxes.model.room.sign_in import SignIn
from dotsboxes.model.room.signed_in import SignedIn
from dotsboxes.model.room.tournament import RoomTournament
from dotsboxes.model.room.typed_name import TypedName
from dotsboxes.model.room.watched_game import WatchedGame
from dotsboxes.model.speech.reader import Reader
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.news import News
from dotsboxes.network.protocol.parts import Terms
from dotsboxes.network.protocol.work import Worked
from dotsboxes.records.record import ORANGE
from dotsboxes.rules import Grid
from dotsboxes.storage import classes
from dotsboxes.storage.known_rooms import KnownRoomStore
from dotsboxes.storage.tickets import Ticket
from dotsboxes.teaching.voice import sentences


class Rooms(QObject):
    changed = Signal()
    work_arrived = Signal(str)  # for a host: the store has more work of the pupil with this id

    def __init__(
        self,
        activities: Activities,
        tournaments: TournamentList,
        reader: Reader,
        notices: Notices,
    ) -> None:
        super().__init__()
        current_game, navigation = activities.current_game, activities.viewer.navigation
        self.connection = connection = RoomConnection(current_game.store, notices)
        self._firewall_notice = FirewallNotice(connection, notices)
        self.finder = RoomFinder()
        self.known = KnownRooms(connection, KnownRoomStore(current_game.store.database))
        self.sign_in = SignIn(connection)
        self.signed_in = SignedIn(connection, current_game, navigation)
        self._typed_name = TypedName(connection, current_game.seating, current_game.store.players)
        self.lobby = Lobby(connection)
        self.claims = WaitingClaims(connection)
        self.playing = RoomGame(connection, current_game, notices)
        self.lead = CurrentLead(connection, notices)
        self.following = Following(self.lead, self.signed_in.work, activities, reader)
        self.lead.changed.connect(self.changed)
        self.watcher = WatchedGame(connection, navigation)
        self.rounds = RoomTournament(connection, tournaments)
        self._current_game = current_game
        self._navigation = navigation
        self._notices = notices
        self._was_in_a_room = False
        self._news: list[str] = []  # as it last stood
        for part in (connection, self.lobby, self.claims, self.playing, self.rounds):
            part.changed.connect(self.changed)
        connection.heard.connect(self._hear)
        self.sign_in.changed.connect(self.changed)
        self.signed_in.changed.connect(self.changed)
        self.signed_in.signed_out.connect(self._say_goodbye)
        for signal in (connection.changed, navigation.changed, self.sign_in.changed):
            signal.connect(self._look_around)
        self.changed.connect(self._tell_news)
        self.playing.called_off.connect(self._on_called_off)
        self.lobby.turned_down.connect(self._on_turned_down)
        self._look_around()  # It is made when its page has just been chosen.

    @property
    def has_a_question(self) -> bool:
        """Says whether someone in the room is waiting for our answer."""
        return bool(self.lobby.askers or self.signed_in.lookalike)

    @property
    def news(self) -> str:
        """Says why the Room page is worth a look, if it is."""
        if self.has_a_question:
            return _("Someone is asking for a game")
        return public_summary(self.claims).words

    @property
    def others_depend_on_us(self) -> bool:
        """Says whether anyone else's game would stand still without this window."""
        return self.connection.holds_the_room and any(each.game for each in self.connection.others)

    @property
    def childrens_names(self) -> list[str]:
        """Lists the pupils of the room that we hold, or with no class, this computer's players."""
        database, class_id = self._current_game.store.database, self.connection.held_class
        found = database.read(lambda db: classes.of_a_room(db, class_id))
        return [each.label for each in found.pupils]

    @property
    def how_to_leave(self) -> str:
        """Names the button, for a command that cannot be given from inside a room."""
        if self.connection.held_class:
            return _("First press “Close the room” on the Today tab.")
        if self.connection.holds_the_room:
            return _("First press “Close the room” on the Room page.")
        if self.signed_in.record:
            return _("First press “Sign out” on the Room page.")
        return _("First press “Leave the room” on the Room page.")

    def host(self, port: int | None = None, grid: Grid | None = None) -> None:
        """With a grid, a game on it starts when the first guest comes.

        Otherwise it is the room that a crash left behind, if there is one on that port.
        """

        def is_the_same(ticket: Ticket) -> bool:
            if self._current_game.store.tickets.class_held_by(ticket.id):
                return False
            return bool(ticket.port and port in (None, ticket.port) and (ticket.game or not grid))

        if not self.connection.resume(is_the_same):
            self.connection.host(self._ticket(), port, Terms(str(grid)) if grid else None)
        self._show()

    def host_class(self, class_id: str, port: int | None = None) -> None:
        """Opens that class's room, or the one that a crash left, and stays on the page on show.

        Whatever other room this window is in is left or closed first.
        """
        connection = self.connection
        if connection.class_id == class_id and connection.holds_the_room:
            return
        connection.close(will_be_back=False)
        tickets = self._current_game.store.tickets
        if not connection.resume(lambda old: tickets.class_held_by(old.id) == class_id):
            connection.host(self._ticket(_("Teacher")), port, None, class_id)

    def join(self, urls: list[str], code: str, *, is_nearby: bool = False, name: str = "") -> None:
        """A child who joins again after a crash has their old place. Another child does not."""
        ticket = (self._typed_name.ticket_for(name) if name else None) or self._ticket()
        new = replace(ticket, urls=urls, code=code, is_nearby=is_nearby)
        if not self.connection.resume(
            lambda old: (old.player, old.code) == (new.player, code) and urls[0] in old.urls
        ):
            self.connection.join(new)
        self._show()

    def accept(self, invitation: Invitation, name: str = "") -> None:
        self.join([invitation.url], invitation.code, name=name)

    def leave(self) -> None:
        """After a pupil, the class's names come up again for the next child."""
        if self.signed_in.record and self.connection.is_linked:
            self._navigation.go(Page.ROOM)
            self.sign_in.offer_next()
        self.connection.leave()

    def resume(self) -> None:
        """A teacher comes back to her class."""
        if self.connection.resume(lambda _ticket: True):
            self._show(Page.CLASS if self.connection.held_class else Page.ROOM)

    def close(self) -> None:
        """A window that is closed in the middle of anything comes back to it."""
        is_busy = (
            self._current_game.session.is_bound
            or self.others_depend_on_us
            or self.lead.is_class_waiting
            or self.rounds.tournament_id
        )
        self.blockSignals(True)
        self.sign_in.cancel()
        self.connection.close(will_be_back=bool(is_busy))
        self.finder.look(False)

    def _ticket(self, if_nameless: str = "") -> Ticket:
        """Makes a ticket for whoever is using this computer."""
        player = self._current_game.seating.learner
        name = clean_name(player.name if player else "") or if_nameless or _("Player")
        symbol = player.symbol if player else ORANGE.symbol
        player_id = self._current_game.store.players.share_id(player.id) if player else ""
        self._current_game.seating.players.reload()  # A nameless player may now have a new id.
        return Ticket([], "", name, symbol, player_id)

    def _hear(self, news: News) -> None:
        if isinstance(news, Worked):
            self.work_arrived.emit(news.pupil)

    def _show(self, page: Page = Page.ROOM) -> None:
        self._navigation.go(page)
        self.playing.resume()

    def _look_around(self) -> None:
        is_busy = self.connection.is_in_a_room or self.sign_in.register
        self.finder.look(self._navigation.page is Page.ROOM and not is_busy)

    def _tell_news(self) -> None:
        """Gives the room's news as a notice, while another page is on show."""
        connection, is_elsewhere = self.connection, self._navigation.page is not Page.ROOM
        before, self._news = self._news, self._standing_news()
        if self._notices.last_answer in set(before).difference(self._news):
            self._notices.answer("")
        was_in, self._was_in_a_room = self._was_in_a_room, connection.is_in_a_room
        if not is_elsewhere or (self._current_game.session.is_bound and connection.is_in_a_room):
            return
        if was_in and connection.presence is Presence.OUTSIDE:
            self._notices.answer(sentences(connection.why_outside, self.playing.where_the_game_is))
        elif new := [each for each in self._news if each not in before]:
            self._notices.answer(new[0])

    def _standing_news(self) -> list[str]:
        """Lists the notices that are true just now."""
        asking = _("{name} wants to play with you. Press “Room”.")
        news = [asking.format(name=each.name) for each in self.lobby.askers]
        if self.lobby.round.rests:
            news.append(
                sentences(_("You rest in this round."), _("Your next game starts by itself."))
            )
        return news

    def _say_goodbye(self, is_all_sent: bool) -> None:
        if is_all_sent:
            words = _("You are signed out. Your teacher has your work.")
        else:
            words = _("You are signed out. Your work is safe, and will go to your teacher later.")
        self._notices.answer(sentences(self.connection.why_outside, words))

    def _on_turned_down(self, name: str) -> None:
        self._notices.answer(_("{name} cannot play just now.").format(name=name))

    def _on_called_off(self) -> None:
        self._navigation.go(Page.ROOM)
        self._notices.answer(_("The game was stopped before its end."))

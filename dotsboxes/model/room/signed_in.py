"""The pupil who is signed in at this window, and who is its learner until they sign out."""

import time
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dotsboxes.i18n import _
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.play.game_lock import GameLock
from dotsboxes.model.room.connection import Presence, RoomConnection
from dotsboxes.model.room.work_exchange import WorkExchange
from dotsboxes.network import sealed_work
from dotsboxes.network.protocol.sign_in import Admission
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import Profile, may_be_one_name
from dotsboxes.records.record import Colour
from dotsboxes.storage import sign_ins, signing_out
from dotsboxes.storage.known_work import KnownWork
from dotsboxes.storage.sign_ins import SignInRecord
from dotsboxes.storage.tickets import Ticket

_RESUMED_SECONDS = 15 * 60  # After that, whoever starts the game may well be another child.
SEARCH_MILLISECONDS = 8000  # that a start looks for the room before it signs its pupil out


class SignedIn(QObject):
    """A pupil is a visitor here, unless they say that they are one of this computer's players.

    Going out of the room, for whatever reason, signs them out.
    """

    changed = Signal()
    signed_out = Signal(bool)  # after `changed`: whether the teacher has all of their work

    def __init__(
        self, connection: RoomConnection, current_game: CurrentGame, navigation: Navigation
    ) -> None:
        super().__init__()
        self.record: SignInRecord | None = None
        self.work = WorkExchange(connection, current_game.store.database)
        self.lookalike: Profile | None = None  # a player here, who may be the same child
        self._connection, self._navigation = connection, navigation
        self._current_game, self._seating = current_game, current_game.seating
        self._store, self._players = current_game.store, current_game.seating.players
        self._earlier_learner: Occupant | None = None
        self._denied: set[str] = set()  # the players whom the visitor has said they are not
        self._ticket_id = ""
        self._search = QTimer(self, singleShot=True)
        self._search.timeout.connect(self._give_up)
        connection.arrived.connect(self._search.stop)
        connection.ended.connect(self._search.stop)
        connection.changed.connect(self._follow)
        connection.arrived.connect(self.sign_out_left_behind)
        self.work.caught_up.connect(self._bring_their_game)
        self._players.changed.connect(self._find_lookalike)
        # A change of seats may take several steps, so this waits for its end.
        self._seating.changed.connect(self._leave_if_unseated, Qt.ConnectionType.QueuedConnection)

    @property
    def pupil(self) -> Profile | None:
        return self._players.find(self.record.player) if self.record else None

    def answer(self, *, is_the_same: bool) -> None:
        """Says whether the visitor is the `lookalike`."""
        visitor, player, ticket = self.record, self.lookalike, self._connection.ticket
        if not (visitor and player and ticket) or self._current_game.session.is_bound:
            return
        self._denied.add(player.id)
        if is_the_same:
            self.record = None
            self._connection.keep(replace(ticket, player=player.id))
            self._unseat(visitor.player, Occupant(profile_id=player.id))
            self._players.let_visit("")
            self._take(signing_out.join_up(self._store.database, visitor, player.id))
            self.work.received.emit()
        self._find_lookalike()

    @property
    def own_player(self) -> Profile | None:
        """This computer's player, whom the pupil has said that they are."""
        return self.pupil if self.record and self.record.player != self.record.pupil else None

    def part_from_own_player(self) -> None:
        """Call it before leaving. The pupil next signs in as a visitor, and is asked again."""
        if record := self.record:
            self._store.database.change(lambda db: sign_ins.remove(db, record))

    def sign_out_left_behind(self, *, but_recent: bool = False) -> None:
        """Signs out the pupils of windows that have gone."""
        tickets = self._store.tickets.listed()
        recent = {e.id for e in tickets if e.is_waiting and time.time() - e.used < _RESUMED_SECONDS}
        for record in self._store.database.read(sign_ins.listed):
            if record.ticket in ("", self._ticket_id) or (but_recent and record.ticket in recent):
                continue
            if (lock := GameLock(record.ticket)).is_ours:
                self._remove(record, KnownWork(), None)
                lock.release()

    def _follow(self) -> None:
        welcome, ticket = self._connection.welcome, self._connection.ticket
        is_new = bool(ticket and ticket.id != self._ticket_id)
        self._ticket_id = ticket.id if ticket else ""
        if self.record and not ticket:
            self._sign_out(self.record)
        elif ticket and welcome and welcome.admission:
            self._admit(ticket, welcome.class_id, welcome.admission)
        elif is_new:  # A window that starts again has its pupil before the room has answered.
            for record in self._store.database.read(sign_ins.listed):
                if record.ticket == self._ticket_id:
                    self._take(record)
                    self._search.start(SEARCH_MILLISECONDS)

    def _give_up(self) -> None:
        """A room that cannot save has answered all the same, so it is waited for."""
        if self._connection.is_paused:
            self._search.start()
        else:
            self._connection.end(_("The room does not answer."))

    def _admit(self, ticket: Ticket, class_id: str, admission: Admission) -> None:
        if self.record and self.record.key == admission.key:
            return
        pupil, key = admission.pupil, admission.key
        new = SignInRecord(pupil.id, class_id, pupil.id, key, True, ticket.id, time.time())
        profile = Profile(pupil.name, pupil.symbol, pupil.id)
        self._take(self._store.database.change(lambda db: sign_ins.begin(db, new, profile)))

    def _take(self, record: SignInRecord) -> None:
        if not (self.record or self._earlier_learner):
            self._earlier_learner = self._learner
        if ticket := self._connection.ticket:
            self._connection.keep(replace(ticket, player=record.player))
        self._players.let_visit(record.player)
        self._current_game.change_learner(Occupant(profile_id=record.player))
        self.record = record
        self.work.follow(record)
        self._find_lookalike()
        self.changed.emit()

    def _sign_out(self, record: SignInRecord) -> None:
        known, learner = self.work.known, self._earlier_learner
        self.record = self.lookalike = self._earlier_learner = None
        self._denied.clear()
        self.work.follow(None)
        if record.is_visitor and self._navigation.page is not Page.ROOM:
            self._current_game.take_over()
            self._navigation.go(Page.PLAY)
        is_all_sent = not self._store.database.read(lambda db: any(known.rest(db, record.player)))
        self._remove(record, known, learner)
        self._players.let_visit("")
        self.changed.emit()
        self.signed_out.emit(is_all_sent)

    def _remove(self, record: SignInRecord, known: KnownWork, learner: Occupant | None) -> None:
        if record.player not in {each.id for each in self._store.players.profiles()}:
            self._unseat(record.player, learner)
        if record.is_visitor:
            self._store.analyses.forget_since(record.since)
        signing_out.sign_out(self._store.database, record, known, sealed_work.seal)

    def _unseat(self, visitor: str, learner: Occupant | None) -> None:
        """Takes them off the board and out of the settings."""
        if self._learner.profile_id == visitor:
            if not learner or learner.profile_id == visitor:
                learner = Occupant(profile_id=self._players.profiles[0].id)
            self._current_game.change_learner(learner)
        settings = self._seating.preferences.settings
        self._seating.preferences.change(
            read_to=tuple(each for each in settings.read_to if each != visitor),
            **{f"{each}_player": "" for each in Colour if settings.player(each) == visitor},
        )
        seats = self._current_game.session.board.whole.seats
        if any(seat.profile_id == visitor for seat in seats):
            self._current_game.let_go_of(self._current_game.game_id or "")

    @property
    def _learner(self) -> Occupant:
        return self._seating.as_person(self._seating.preferences.settings.home_colour)

    def _bring_their_game(self) -> None:
        """A pupil goes on where they stopped, unless they have begun something else."""
        game, record = self._current_game, self.record
        if not record or game.session.is_bound:
            return
        stored = self._store.games.get(game.game_id or "")
        if stored and game.saved and not stored.is_played_as(game.saved):
            game.reload()
        elif record.is_visitor and not game.session.board.whole.game.moves:
            self._store.games.discard_if_blank(game.game_id or "")
            game.bring_own_game(Occupant(profile_id=record.player))

    def _find_lookalike(self) -> None:
        """Only the name can tell, so nobody is offered another child's player."""
        record, pupil, found = self.record, self.pupil, None
        if record and pupil and record.is_visitor:
            links = self._store.database.read(sign_ins.listed)
            taken = self._denied | {e.player for e in links if e.class_id == record.class_id}
            free = (each for each in self._players.profiles if each.id not in taken)
            found = next((each for each in free if may_be_one_name(each.name, pupil.name)), None)
        if found != self.lookalike:
            self.lookalike = found
            self.changed.emit()

    def _leave_if_unseated(self) -> None:
        """Someone else has been chosen to play here, so the pupil has gone."""
        is_seated = self.record and self.pupil and self.pupil in map(self._seating.person, Colour)
        if self.record and not is_seated and self._connection.presence is not Presence.LEAVING:
            self._connection.leave()

"""Keeps the session's game in the store move by move, and its results when it ends."""

from dataclasses import replace

from PySide6.QtCore import QObject

from dotsboxes.model.play.controller import Remote
from dotsboxes.model.play.game_lock import GameLock
from dotsboxes.model.play.scoring import results_of
from dotsboxes.model.play.session import Hold, Session
from dotsboxes.records.credit import NO_CREDIT
from dotsboxes.records.record import Record
from dotsboxes.storage.saved_game import SavedGame, new_id, place_in_a_room
from dotsboxes.storage.store import Store

_CLOCK_SECONDS = 3  # that a clock may run between two saves, and so the most that a kill gives back


class Autosave(QObject):
    """A window plays on only in a game whose lock it holds. Notes can be made in any.

    A game that another window holds is shown all the same. It becomes a copy at its first move,
    and so does a finished game that is played on differently. So does a room's unfinished game away
    from its room, which may yet go on; that copy counts for nobody.
    """

    def __init__(self, session: Session, store: Store) -> None:
        super().__init__(session)
        self.saved: SavedGame | None = None  # as it was last stored
        self._session = session
        self._store = store
        self._lock: GameLock | None = None
        self._is_a_rooms = False
        session.ended.connect(self._save_with_results)
        session.changed.connect(self._save_changes)
        session.clock.ticked.connect(self._save_clock)

    def follow(self, saved: SavedGame, remote: Remote | None) -> None:
        """Puts a game into the session, and saves that one from now on."""
        self._save_changes()
        self.saved = None
        self._claim(saved.id)
        if place_in_a_room(saved.id) and not (remote or saved.whole.is_over):
            whole, credit = replace(saved.whole, clock=None), saved.credit.lesser(NO_CREDIT)
            saved = replace(saved, whole=whole, credit=credit)
            self._is_a_rooms = True
        if self._store.games.has(saved.id):
            self._store.games.mark_opened(saved.id)
        else:
            self._store.games.put(saved)
        self._session.hold(Hold.SHARED, not self.is_ours)
        self._session.begin(saved.whole, saved.shown, saved.credit, remote)
        self.saved = saved
        self._save_changes()

    @property
    def is_ours(self) -> bool:
        return bool(self._lock and self._lock.is_ours)

    def catch_up(self) -> None:
        """Takes in the notes, names and event that were changed in the store behind our back."""
        ours = self.saved
        if ours and (stored := self._store.games.get(ours.id)) and stored.is_played_as(ours):
            whole = replace(stored.whole, clock=ours.whole.clock)
            if whole != ours.whole:
                self.saved = replace(ours, whole=whole)
                self._session.board.load(whole, ours.shown)

    def close(self) -> None:
        self._session.hold(Hold.CLOSED, True)
        self.saved = None
        self._release()

    def _save_changes(self) -> None:
        self._save(with_results=False)

    def _save_clock(self) -> None:
        old, new = self.saved and self.saved.whole.clock, self._session.clock.reading
        if old and new and sum(old.left) - sum(new.left) >= _CLOCK_SECONDS:
            self._save_changes()

    def _save_with_results(self) -> None:
        if self.saved and self._store.results.has(self.saved.result_id):
            self._session.leave_uncounted()  # A copy of it has finished first.
        self._save(with_results=True)

    def _save(self, *, with_results: bool) -> None:
        old, session, games = self.saved, self._session, self._store.games
        if not old:
            return
        new = replace(old, whole=session.whole, shown=session.board.shown, credit=session.credit)
        if new == old:
            return
        if new.is_played_as(old) and self._play_in(new) == self._play_in(old):
            if new.credit != old.credit:
                counts = new.credit.counts or self._is_a_rooms  # It still does in its room.
                games.lessen_credit(old.id, new.credit._replace(counts=counts))
            self.saved = new
            return
        if (
            not self.is_ours
            or self._is_a_rooms
            or (old.whole.is_over and not new.is_played_as(old))
        ):
            if self.is_ours and old.whole.is_over:
                games.redo_all(old.id)
            # Two games that share only an empty board are two games.
            new, old = new.copy() if old.whole.game.moves else replace(new, id=new_id()), None
        results = results_of(new, self._store.results) if with_results else None
        stored = games.put(new, old, results)
        if not old or stored.id != old.id:
            self._claim(stored.id)
        self.saved = stored

    def _play_in(self, saved: SavedGame) -> tuple[Record, int]:
        """Leaves out its notes, and players' names and ids, which the store follows by itself."""
        whole = replace(saved.whole, comments={}, variations=())
        for seat in whole.seats:
            if seat.profile_id:
                player = self._store.players.current_id(seat.profile_id)
                whole = whole.with_seat(replace(seat, name="", profile_id=player))
        return whole, saved.shown

    def _claim(self, game_id: str) -> None:
        self._release()
        self._lock, self._is_a_rooms = GameLock(game_id), False

    def _release(self) -> None:
        if self._lock:
            self._lock.release()

"""Keeps the session's game in the store move by move, and its results when it ends."""

from dataclasses import replace

from PySide6.QtCore import QObject

from dotsboxes.model.play.controller import Remote
from dotsboxes.model.play.game_lock import GameLock
from dotsboxes.model.play.scoring import results_of
from dotsboxes.model.play.session import Hold, Session
from dotsboxes.records.credit import NO_CREDIT
from dotsboxes.storage.games import SavedGame, new_id, place_in_a_room
from dotsboxes.storage.results import recording
from dotsboxes.storage.store import Store

_CLOCK_SECONDS = 3  # that a clock may run between two saves, and so the most that a kill gives back


class Autosave(QObject):
    """A window writes only to a game whose lock it holds, so two never overwrite each other.

    A game that another window holds is shown all the same. It becomes a copy at its first change,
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
        session.finished.connect(self._save_with_results)
        session.changed.connect(self._save_changes)
        session.clock.ticked.connect(self._save_clock)

    def follow(self, saved: SavedGame, remote: Remote | None) -> None:
        """Puts a game into the session, and saves that one from now on."""
        self._save_changes()
        self.saved = None
        self._claim(saved.id)
        if place_in_a_room(saved.id) and not (remote or saved.whole.is_over):
            saved = replace(saved, credit=NO_CREDIT, whole=replace(saved.whole, clock=None))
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

    def close(self) -> None:
        self._session.hold(Hold.CLOSED, True)
        self.saved = None
        self._release()

    def _save_changes(self) -> None:
        if saved := self._changed_game():
            self._store.games.put(saved)

    def _save_clock(self) -> None:
        old, new = self.saved and self.saved.whole.clock, self._session.clock.reading
        if old and new and sum(old.left) - sum(new.left) >= _CLOCK_SECONDS:
            self._save_changes()

    def _save_with_results(self) -> None:
        if self.saved and self._store.results.has(self.saved.result_id):
            self._session.leave_uncounted()  # A copy of it has finished first.
        if saved := self._changed_game():
            results = results_of(saved, self._store.results)
            self._store.games.put(saved, *(recording(*each) for each in results.items()))

    def _changed_game(self) -> SavedGame | None:
        """What there is to store, under an id that we may write to."""
        old, session = self.saved, self._session
        if not old:
            return None
        new = replace(old, whole=session.whole, shown=session.board.shown, credit=session.credit)
        if new == old or _without_players_names(new) == _without_players_names(old):
            return None
        if self._lock:
            self._lock.renew()
        is_replayed = (old.whole.game, old.whole.outcome) != (new.whole.game, new.whole.outcome)
        if not self.is_ours or self._is_a_rooms or (old.whole.is_over and is_replayed):
            if self.is_ours and old.whole.is_over:
                self._store.games.redo_all(old)
            # Two games that share only an empty board are two games.
            new = new.copy() if old.whole.game.moves else replace(new, id=new_id())
            self._claim(new.id)
        self.saved = new
        return new

    def _claim(self, game_id: str) -> None:
        self._release()
        self._lock, self._is_a_rooms = GameLock(game_id), False

    def _release(self) -> None:
        if self._lock:
            self._lock.release()


def _without_players_names(saved: SavedGame) -> SavedGame:
    """The store looks those up, so a new one is no change to the game."""
    whole = saved.whole
    for seat in whole.seats:
        whole = whole.with_seat(replace(seat, name="") if seat.profile_id else seat)
    return replace(saved, whole=whole)

"""Keeps the board's game in the store, move by move."""

from dataclasses import replace

from PySide6.QtCore import QLockFile, QObject

from dotsboxes.model.board import BoardModel
from dotsboxes.records.record import Record
from dotsboxes.storage.games import GameStore, SavedGame, new_id
from dotsboxes.system import folders


class Autosave(QObject):
    """A window writes only to a game whose lock it holds, so two never overwrite each other.

    A game that another window holds is shown all the same. It becomes a copy at its first change.
    """

    def __init__(self, board: BoardModel, store: GameStore) -> None:
        super().__init__(board)
        self._board = board
        self._store = store
        self._saved: SavedGame | None = None
        self._lock: QLockFile | None = None
        self._is_ours = self._is_dealt = False
        board.changed.connect(self._save_changes)

    @property
    def game_id(self) -> str | None:
        return self._saved.id if self._saved else None

    def switch_to(self, saved: SavedGame, *, is_dealt: bool = False) -> None:
        """Puts a game on the board. The one it replaces is kept, unless nobody drew in it.

        A start position counts as drawn, unless it `is_dealt` by New game.
        """
        old, was_ours, was_dealt = self._saved, self._is_ours, self._is_dealt
        self._is_dealt = is_dealt
        self._claim(saved.id)
        self._saved = saved
        if self._is_ours:
            self._store.put(saved)
        if old and was_ours and old.id != saved.id:
            game = old.whole.game
            if not game.moves and (was_dealt or not game.start.drawn):
                self._store.delete(old.id)
        self._board.load(saved.whole, saved.shown)

    def leave_uncounted(self) -> None:
        """From its next move on, no tally counts this game."""
        if self._saved:
            self._saved = replace(self._saved, imported=True)

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _save_changes(self) -> None:
        old, whole, shown = self._saved, self._board.whole, self._board.shown
        if old is None or (old.whole, old.shown) == (whole, shown):
            return
        self._saved = replace(old, whole=whole, shown=shown)
        if _is_taken_over(old.whole, whole):
            self._saved = replace(self._saved, imported=True)
        if self._lock and not self._lock.isLocked() and self._is_ours:
            self._claim(old.id)  # The disk took no lock before. Someone may have one by now.
        if not self._is_ours or _rewrites_history(old.whole, whole):
            # With only other names on it, the copy is not another result for the tally.
            is_rerun = self._saved.imported or (whole.game.is_over and whole.game == old.whole.game)
            self._saved = replace(self._saved, id=new_id(), imported=is_rerun)
            self._claim(self._saved.id)
        self._store.put(self._saved)

    def _claim(self, game_id: str) -> None:
        self.release()
        self._lock = QLockFile(str(folders.locks_folder() / game_id))
        self._lock.setStaleLockTime(0)  # A lock is stale when its process is gone, not when old.
        try:
            folders.locks_folder().mkdir(parents=True, exist_ok=True)
        except OSError:
            self._is_ours = True  # On a disk that takes no lock, nobody else can be holding one.
            return
        self._is_ours = (
            self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError
        )


def _is_taken_over(old: Record, new: Record) -> bool:
    has_begun = len(old.game.moves) > 1
    return has_begun and any(seat.level != new.seat(seat.colour).level for seat in old.seats)


def _rewrites_history(old: Record, new: Record) -> bool:
    """A finished game is kept as it was played, and by whom. A change makes a copy."""
    renamed = any(seat.name and seat.name != new.seat(seat.colour).name for seat in old.seats)
    return old.game.is_over and (renamed or _is_taken_over(old, new) or old.game != new.game)

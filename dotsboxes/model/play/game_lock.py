"""Says which window may write to a stored game."""

import os
import sys

from PySide6.QtCore import QLockFile

from dotsboxes.system import folders


class GameLock:
    """It tries to take the lock as it is made."""

    def __init__(self, game_id: str) -> None:
        self._file = QLockFile(str(folders.locks_folder() / game_id))
        self._file.setStaleLockTime(0)  # A lock is stale when its process is gone, not when old.
        self.is_ours = True  # On a disk that takes no lock, nobody else can be holding one.
        self.renew()

    def renew(self) -> None:
        """If the disk took no lock before, someone else may have one by now."""
        if not self.is_ours or self._file.isLocked():
            return
        try:
            folders.locks_folder().mkdir(parents=True, exist_ok=True)
        except OSError:
            return
        self.is_ours = self._try() or (self._remove_if_left_behind() and self._try())

    def release(self) -> None:
        self._file.unlock()

    def _try(self) -> bool:
        return self._file.tryLock(0) or self._file.error() != QLockFile.LockError.LockFailedError

    def _remove_if_left_behind(self) -> bool:
        """After a restart, its process's id can be in use again, and Qt then takes it for alive.

        The system refuses this while the lock is held. Only Windows does so across computers too.
        """
        is_safe = sys.platform == "win32" or self._file.getLockInfo()[0] == os.getpid()
        return is_safe and self._file.removeStaleLockFile()


def is_on_a_board(game_id: str) -> bool:
    """In any window, which would then overwrite a change that was made behind its back."""
    lock = GameLock(game_id)
    lock.release()
    return not lock.is_ours

"""Says which process is using something, so that no other does."""

import contextlib

from filelock import FileLock, Timeout

from dotsboxes.system import folders


class Lock:
    """It tries to take the lock as it is made. The system lets go of it if the process dies.

    On a disk that takes no locks, it is ours.
    """

    def __init__(self, name: str) -> None:
        self._path = folders.locks_folder() / name
        self._lock = FileLock(self._path)
        self.is_ours = True
        try:
            self._lock.acquire(blocking=False)
        except OSError as error:
            self.is_ours = not isinstance(error, Timeout)

    def release(self) -> None:
        if self._lock.is_locked:
            self._lock.release()
            with contextlib.suppress(OSError):
                self._path.unlink()

"""Makes a backup now and then while the store changes, without holding anybody up."""

import contextlib
import math
import threading
import time
from pathlib import Path

from dotsboxes.storage import backups, schema, sqlite
from dotsboxes.storage.database_file import DatabaseFile, is_damage

_SECONDS_BETWEEN = 600


class BackupMaker:
    """A backup that fails is no news: the store itself says when the disk does."""

    def __init__(self, file: DatabaseFile) -> None:
        self._file = file
        self._thread: threading.Thread | None = None
        self._begun = -math.inf
        self._state: object = None  # of the file, at the last backup

    @property
    def seconds_until_due(self) -> float:
        return max(0, self._begun + _SECONDS_BETWEEN - time.monotonic())

    def make_if_due(self) -> None:
        if not self.seconds_until_due:
            self.wait()
            self._begun = time.monotonic()
            self._thread = threading.Thread(target=self.make_if_changed)
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def make_if_changed(self) -> None:
        """It reads the whole file, and so finds damage that no window has met yet."""
        path = self._file.path
        try:
            with backups.lock(), contextlib.closing(sqlite.connect(path, "mode=rw")) as db:
                files = filter(Path.exists, (path, Path(f"{path}-wal")))
                state = [each.stat().st_mtime_ns for each in files]
                if state == self._state or not backups.has_room_for(path):
                    return
                if not sqlite.is_sound(db):
                    self._file.is_damaged = True
                elif sqlite.version_of(db) == schema.VERSION:
                    backups.add(db)
                    backups.thin()
                    self._state = state
        except (OSError, *sqlite.Unreadable) as error:
            self._file.is_damaged |= is_damage(error)

"""The one place that meets a full or failing disk."""

import sqlite3
from collections import defaultdict, deque
from collections.abc import Callable
from pathlib import Path

from dotsboxes.i18n import _
from dotsboxes.storage import Report
from dotsboxes.system import files


class DiskError(Exception):
    """A file cannot be read or written now. Its text is the notice for the user."""

    def __init__(self, notice: str, reason: str = "") -> None:
        super().__init__(notice)
        self.reason = reason or notice

    @classmethod
    def caused_by(cls, error: Exception) -> "DiskError":
        message = _("Saving does not work right now, but you can keep playing. {reason}")
        return cls(message.format(reason=reason(error)), reason(error))

    @classmethod
    def newer(cls, path: Path) -> "DiskError":
        text = _("{name} is from a newer Dots and Boxes, so nothing is saved in it. Please update.")
        return cls(text.format(name=path.name))


class Disk:
    """Holds the writes that failed, in order, and keeps a notice up until they are saved."""

    def __init__(
        self, report: Report, warn: Report | None = None, withdraw: Report = lambda _text: None
    ) -> None:
        """`report` is for news of damage. `warn` is told each failure, and `withdraw` its end."""
        self.report = report
        self._warn = warn or report
        self._withdraw = withdraw
        self._waiting = defaultdict[Path, deque[Callable[[], object]]](deque)
        self._notices: dict[object, str] = {}
        self.on_save: Callable[[], object] = lambda: None

    @property
    def has_unsaved(self) -> bool:
        return any(self._waiting.values())

    def is_behind(self, path: Path) -> bool:
        return bool(self._waiting[path])

    def save(self, path: Path, write: Callable[[], object]) -> None:
        """Runs `write` after those that wait for this file. If it raises `DiskError`, it waits."""
        self._waiting[path].append(write)
        self.on_save()
        if notice := self._catch_up(path):
            self.warn(self, notice)

    def retry(self) -> None:
        """Tries the waiting writes again. Failing once more is no news, so it says nothing."""
        for path in filter(self.is_behind, list(self._waiting)):
            self._catch_up(path)

    def warn(self, writer: object, notice: str) -> None:
        """Puts up this writer's notice, even if it was dismissed. An empty one takes it down."""
        before, self._notices[writer] = self._notices.get(writer), notice
        if before and before not in self._notices.values():
            self._withdraw(before)
        if notice:
            self._warn(notice)

    def _catch_up(self, path: Path) -> str:
        """Returns the notice of the first write that fails, or nothing once all are saved."""
        waiting = self._waiting[path]
        while waiting:
            write = waiting.popleft()
            try:
                write()
            except DiskError as error:
                waiting.appendleft(write)
                return str(error)
        if not self.has_unsaved:
            self.warn(self, "")
        return ""


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def reason(error: Exception) -> str:
    if isinstance(error, OSError):
        return files.reason(error)
    if error_code(error) == sqlite3.SQLITE_FULL:
        return _("The disk is full.")
    if error_code(error) == sqlite3.SQLITE_BUSY:
        return _("Another program is using the saved games.")
    return _("The disk may be full or read-only.")

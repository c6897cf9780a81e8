"""The SQLite file of games and players, with a stand-in in memory for as long as the disk fails."""

import contextlib
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from dotsboxes.i18n import _
from dotsboxes.storage import Report, connection, salvage, schema
from dotsboxes.storage.connection import ForeignFileError, NewerFileError, no_legacy
from dotsboxes.storage.schema import Legacy
from dotsboxes.storage.trouble import cannot_save, from_newer_version, was_set_aside
from dotsboxes.system.files import aside, reason

Row = Mapping[str, Any]

_Trouble = (sqlite3.DatabaseError, OSError, NewerFileError, ForeignFileError)


class Statement(NamedTuple):
    sql: str
    values: Sequence[object] = ()


def insertion(table: str, row: Row, on_clash: str = "REPLACE") -> Statement:
    names = list(row.keys())
    marks = ", ".join("?" * len(names))
    sql = f"INSERT OR {on_clash} INTO {table} ({', '.join(names)}) VALUES ({marks})"
    return Statement(sql, [row[name] for name in names])


class Database:
    """Trouble with the disk goes to `report`, and to `withdraw` once it is over."""

    def __init__(
        self,
        path: Path,
        report: Report,
        withdraw: Report = lambda _text: None,
        legacy: Legacy = no_legacy,
    ) -> None:
        self.path = path
        self.report = report
        self._withdraw = withdraw
        self._legacy = legacy
        self._unsaved: list[Statement] | None = None  # since the disk failed; None while it works
        self._warning = ""
        self._connect()

    def query(self, sql: str, *values: object) -> list[Row]:
        with self._surviving():
            return self._connection.execute(sql, values).fetchall()
        return self._connection.execute(sql, values).fetchall()

    def write(self, *statements: Statement) -> None:
        """All of them or none. They may be run again on the disk, if they had to wait in memory."""
        if self._unsaved is None and _identity(self.path) != self._file:
            self._connection.close()  # Another window has set the file aside, or it was deleted.
            self._connect()
        if self._unsaved is None:
            with self._surviving():
                _run(self._connection, statements)
        if self._unsaved is not None:
            _run(self._connection, statements)
            self._unsaved += statements
            self._return_to_disk()

    def close(self) -> None:
        self._return_to_disk()
        self._connection.close()

    def _connect(self) -> None:
        try:
            self._connection = connection.open_file(self.path, self._legacy)
            self._file = _identity(self.path)
        except _Trouble as error:
            if _is_our_fault(error):
                raise
            self._fall_back(error)

    @contextlib.contextmanager
    def _surviving(self) -> Iterator[None]:
        """If the disk fails in the block, what follows the block runs on the stand-in."""
        try:
            yield
        except sqlite3.DatabaseError as error:
            if self._unsaved is not None or _is_our_fault(error):
                raise
            self._connection.close()
            self._fall_back(error)

    def _fall_back(self, error: Exception) -> None:
        """Carries on in memory, with all that can still be read."""
        is_newer = isinstance(error, NewerFileError)
        rows = (
            []
            if is_newer or isinstance(error, ForeignFileError)
            else salvage.readable_rows(self.path)
        )
        self._connection = connection.rebuild_in_memory(rows, self._legacy)
        self._unsaved = []
        if is_newer:
            self._warn(from_newer_version(self.path))
        elif not _is_damage(error):
            self._warn(cannot_save(_reason(error)))
        elif self._set_aside():
            self._legacy = no_legacy  # It is among these rows already.
            self._unsaved = [
                insertion(table, row, "IGNORE")
                for table in schema.TABLES
                for row in self.query(f"SELECT * FROM {table}")
            ]
            self._return_to_disk()

    def _warn(self, text: str) -> None:
        self._warning = text
        self.report(text)

    def _set_aside(self) -> bool:
        kept = aside(self.path)
        try:
            for suffix in ("", "-wal", "-shm", "-journal"):
                with contextlib.suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{kept}{suffix}")
        except OSError as error:
            self._warn(cannot_save(reason(error)))
            return False
        self.report(was_set_aside(self.path, kept))
        return True

    def _return_to_disk(self) -> None:
        if self._unsaved is None:
            return
        try:
            with contextlib.ExitStack() as on_failure:
                disk = connection.open_file(self.path, self._legacy, patience=0)
                on_failure.callback(disk.close)
                _run(disk, self._unsaved)
                disk.execute(f"PRAGMA busy_timeout = {connection.PATIENCE_SECONDS * 1000}")
                on_failure.pop_all()
        except _Trouble as error:
            if not self._warning:
                self._warn(cannot_save(_reason(error)))
            return
        self._connection.close()
        self._connection, self._unsaved, self._file = disk, None, _identity(self.path)
        if self._warning:
            self._withdraw(self._warning)
            self._warning = ""


def _run(on: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection.transaction(on):
        for sql, values in statements:
            on.execute(sql, values)


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_our_fault(error: Exception) -> bool:
    """A statement that this SQLite cannot run. A header that it cannot read has the same code."""
    is_plain = _code(error) == sqlite3.SQLITE_ERROR and "file format" not in str(error)
    return is_plain or isinstance(error, sqlite3.ProgrammingError | sqlite3.IntegrityError)


def _is_damage(error: Exception) -> bool:
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, ForeignFileError) or _code(error) in codes


def _reason(error: Exception) -> str:
    if isinstance(error, OSError):
        return reason(error)
    if _code(error) == sqlite3.SQLITE_FULL:
        return _("The disk is full.")
    if _code(error) == sqlite3.SQLITE_BUSY:
        return _("Another program is using the saved games.")
    return _("The disk may be full or read-only.")

"""The SQLite file of games, with a stand-in in memory for as long as the disk fails."""

import contextlib
import sqlite3
from pathlib import Path
from typing import Any

from dotsboxes.i18n import _
from dotsboxes.storage import Report
from dotsboxes.storage.salvage import Row, read_leniently, readable_rows
from dotsboxes.storage.trouble import cannot_save, from_newer_version, was_set_aside
from dotsboxes.system import drives
from dotsboxes.system.files import aside, reason

VERSION = 1

# `record` and `shown` are the game. The other columns repeat parts of it, for lists and tallies.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    record TEXT NOT NULL,
    shown INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    updated REAL NOT NULL,
    size TEXT NOT NULL,
    finished INTEGER NOT NULL,
    orange_name TEXT NOT NULL, orange_level INTEGER, orange_score INTEGER NOT NULL,
    green_name TEXT NOT NULL, green_level INTEGER, green_score INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS by_time ON games (updated);
CREATE INDEX IF NOT EXISTS results
    ON games (orange_name, orange_level, green_name, green_level, orange_score, green_score)
    WHERE finished AND NOT imported;
PRAGMA user_version = {VERSION};
COMMIT;
"""
_COLUMNS = """id, record, shown, imported, updated, size, finished,
    orange_name, orange_level, orange_score, green_name, green_level, green_score"""


class _NewerVersionError(Exception):
    pass


class _ForeignFileError(Exception):
    """A sound database, but its table is not the one that we wrote."""


_Trouble = (sqlite3.DatabaseError, OSError, _NewerVersionError, _ForeignFileError)


class Database:
    def __init__(self, path: Path, report: Report) -> None:
        self._path = path
        self._report = report
        # The ids changed since the disk failed; None while it works.
        self._unsaved: set[str] | None = None
        self._connect()

    def _connect(self) -> None:
        try:
            self._connection = _open(self._path)
            self._file = _identity(self._path)
        except _Trouble as error:
            self._fall_back(error)

    def query(self, sql: str, *values: object) -> list[Row]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            is_our_fault = _code(error) == sqlite3.SQLITE_ERROR and _has_our_table(self._connection)
            if self._unsaved is not None or is_our_fault:
                raise
            self._connection.close()
            self._fall_back(_ForeignFileError() if _code(error) == sqlite3.SQLITE_ERROR else error)
            return self._connection.execute(sql, values).fetchall()

    def put(self, row: Row) -> None:
        if self._unsaved is None and _identity(self._path) != self._file:
            self._connection.close()  # Another window has set the file aside, or it was deleted.
            self._connect()
        self.query(*_insertion(row))
        self._changed(row["id"])

    def delete(self, game_id: str) -> None:
        self.query("DELETE FROM games WHERE id = ?", game_id)
        self._changed(game_id)

    def close(self) -> None:
        self._return_to_disk()
        self._connection.close()

    def _changed(self, game_id: str) -> None:
        if self._unsaved is not None:
            self._unsaved.add(game_id)
            self._return_to_disk()

    def _fall_back(self, error: Exception) -> None:
        """Carries on in memory, with every game that can still be read."""
        self._connection = _prepare(sqlite3.connect(":memory:", isolation_level=None))
        self._unsaved = set()
        if isinstance(error, _NewerVersionError):
            self._report(from_newer_version(self._path))
            return
        rows = readable_rows(self._path)
        for row in rows:
            with contextlib.suppress(sqlite3.Error):
                _put(self._connection, row)
        if not _is_damage(error):
            self._report(cannot_save(_reason(error)))
        elif self._set_aside():
            self._unsaved = {row["id"] for row in rows}
            self._return_to_disk()

    def _set_aside(self) -> bool:
        kept = aside(self._path)
        try:
            for suffix in ("", "-wal", "-shm"):
                with contextlib.suppress(FileNotFoundError):
                    Path(f"{self._path}{suffix}").rename(f"{kept}{suffix}")
        except OSError as error:
            self._report(cannot_save(reason(error)))
            return False
        self._report(was_set_aside(self._path, kept))
        return True

    def _return_to_disk(self) -> None:
        if self._unsaved is None:
            return
        with contextlib.suppress(*_Trouble), contextlib.ExitStack() as on_failure:
            disk = on_failure.enter_context(contextlib.closing(_open(self._path, patience=0)))
            disk.execute("BEGIN IMMEDIATE")
            for game_id in self._unsaved:
                disk.execute("DELETE FROM games WHERE id = ?", (game_id,))
                for row in self.query("SELECT * FROM games WHERE id = ?", game_id):
                    _put(disk, row)
            disk.execute("COMMIT")
            disk.execute("PRAGMA busy_timeout = 2000")
            on_failure.pop_all()
            self._connection.close()
            self._connection, self._unsaved = disk, None
            self._file = _identity(self._path)


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _open(path: Path, patience: float = 2) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        if drives.is_on_network(path.parent):
            _leave_write_ahead_log(connection)
            return _prepare(connection)
        return _prepare(connection, has_log=True)
    except _Trouble:
        connection.close()
        raise


def _prepare(connection: sqlite3.Connection, *, has_log: bool = False) -> sqlite3.Connection:
    read_leniently(connection)
    version = _version(connection)
    # With a write-ahead log a commit is atomic, and outlives a kill, without waiting for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    if has_log:
        connection.execute("PRAGMA journal_mode = WAL")
    if version < VERSION:
        try:
            connection.executescript(_SCHEMA)
        except sqlite3.OperationalError as error:
            is_clash = _code(error) == sqlite3.SQLITE_ERROR and not _has_our_table(connection)
            raise _ForeignFileError if is_clash else error from None
    return connection


def _leave_write_ahead_log(connection: sqlite3.Connection) -> None:
    """The log needs shared memory, which a network drive lacks, unless the file is ours alone."""
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    _version(connection)
    connection.execute("PRAGMA journal_mode = TRUNCATE")
    connection.execute("PRAGMA locking_mode = NORMAL")


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise _NewerVersionError
    return version


def _has_our_table(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute(f"SELECT {_COLUMNS} FROM games LIMIT 0")
    except sqlite3.Error:
        return False
    return True


def _insertion(row: Row) -> tuple[Any, ...]:
    columns = list(row.keys())
    marks = ", ".join("?" * len(columns))
    sql = f"INSERT OR REPLACE INTO games ({', '.join(columns)}) VALUES ({marks})"
    return sql, *(row[column] for column in columns)


def _put(connection: sqlite3.Connection, row: Row) -> None:
    sql, *values = _insertion(row)
    connection.execute(sql, values)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    is_foreign = isinstance(error, _ForeignFileError)
    return is_foreign or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _reason(error: Exception) -> str:
    if isinstance(error, OSError):
        return reason(error)
    if _code(error) == sqlite3.SQLITE_FULL:
        return _("The disk is full.")
    if _code(error) == sqlite3.SQLITE_BUSY:
        return _("Another program is using the saved games.")
    return _("The disk may be full or read-only.")

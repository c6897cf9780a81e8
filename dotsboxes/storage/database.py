"""The SQLite file of games, with a stand-in in memory for as long as the disk fails."""

import contextlib
import sqlite3
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dotsboxes.i18n import _
from dotsboxes.storage import Report
from dotsboxes.storage.trouble import cannot_save, from_newer_version, was_set_aside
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

Row = Mapping[str, Any]


class _NewerVersionError(Exception):
    pass


_Trouble = (sqlite3.DatabaseError, OSError, _NewerVersionError)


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
            if self._unsaved is not None:
                raise
            self._connection.close()
            self._fall_back(error)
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
        rows = _salvage(self._path)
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
        return _prepare(connection)
    except _Trouble:
        connection.close()
        raise


def _prepare(connection: sqlite3.Connection) -> sqlite3.Connection:
    _read_leniently(connection)
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise _NewerVersionError
    # With a write-ahead log a commit is atomic, and outlives a kill, without waiting for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    if version < VERSION:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript(_SCHEMA)
    return connection


def _read_leniently(connection: sqlite3.Connection) -> None:
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")


def _insertion(row: Row) -> tuple[Any, ...]:
    columns = list(row.keys())
    marks = ", ".join("?" * len(columns))
    sql = f"INSERT OR REPLACE INTO games ({', '.join(columns)}) VALUES ({marks})"
    return sql, *(row[column] for column in columns)


def _put(connection: sqlite3.Connection, row: Row) -> None:
    sql, *values = _insertion(row)
    connection.execute(sql, values)


def _salvage(path: Path) -> list[Row]:
    """Every row that can still be read."""
    # Sharing needs a file of its own, which a full disk refuses; locking needs leave to write.
    for mode, locking in (
        ("mode=ro", "NORMAL"),
        ("mode=rw", "EXCLUSIVE"),
        ("immutable=1", "NORMAL"),
    ):
        with (
            contextlib.suppress(sqlite3.Error),
            contextlib.closing(sqlite3.connect(f"{path.as_uri()}?{mode}", 0, uri=True)) as source,
        ):
            _read_leniently(source)
            source.execute(f"PRAGMA locking_mode = {locking}")
            source.execute("PRAGMA writable_schema = ON")  # Also reads a file that was cut short.
            source.execute("SELECT * FROM games LIMIT 0")
            return _rows_around_damage(source)
    return []


def _rows_around_damage(source: sqlite3.Connection) -> list[Row]:
    """One at a time, stepping ever further over what cannot be read."""
    rows: list[Row] = []
    position, step = 0, 1
    while step < 3000:
        sql = "SELECT rowid AS _rowid, * FROM games WHERE rowid >= ? ORDER BY rowid LIMIT 1"
        try:
            row = source.execute(sql, (position,)).fetchone()
        except sqlite3.Error:
            position, step = position + 1 + step * step // 10_000, step + 1
            continue
        if row is None:
            break
        position, step = max(row["_rowid"], position) + 1, 1
        rows.append({column: row[column] for column in row.keys()[1:]})
    return rows


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    # Our statements are fixed, so a plain SQL error means that the table itself is not ours.
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _reason(error: Exception) -> str:
    if isinstance(error, OSError):
        return reason(error)
    if _code(error) == sqlite3.SQLITE_FULL:
        return _("The disk is full.")
    if _code(error) == sqlite3.SQLITE_BUSY:
        return _("Another program is using the saved games.")
    return _("The disk may be full or read-only.")

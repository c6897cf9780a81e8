"""Opens `games.db` and brings it up to date, or builds what is left of it in memory."""

import contextlib
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path

from dotsboxes.storage import first_release, schema
from dotsboxes.storage.salvage import Values
from dotsboxes.storage.schema import Legacy
from dotsboxes.system import drives

PATIENCE_SECONDS = 2  # with another window that is writing


class NewerFileError(Exception):
    """The file is from a later release, and must be left alone."""


class ForeignFileError(Exception):
    """A sound database, but its tables are not the ones that we wrote."""


def no_legacy() -> first_release.FirstRelease:
    return first_release.NOTHING


@contextlib.contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def open_file(path: Path, legacy: Legacy, patience: float = PATIENCE_SECONDS) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as on_failure:
        connection = on_failure.enter_context(contextlib.closing(_connect(path, patience)))
        _choose_journal(connection, drives.is_on_network(path.parent))
        if schema.version_of(connection) < schema.VERSION:
            with transaction(connection):  # Another window may be first, so all is read again.
                _check_tables(connection)
                _keep_copy(path, schema.version_of(connection))
                schema.migrate(connection, legacy)
        else:
            _check_tables(connection)
        on_failure.pop_all()
    return connection


def rebuild_in_memory(rows: list[Values], legacy: Legacy) -> sqlite3.Connection:
    """From salvaged rows, of any version."""
    connection = _connect(":memory:", 0)
    schema.migrate(connection, legacy, until=1)
    first_width = len(schema.columns(connection, "games"))
    if all(len(row) == first_width for row in rows):
        _insert_all(connection, ["games"], rows)
        schema.migrate(connection, legacy)
    else:
        schema.migrate(connection, no_legacy)
        _insert_all(connection, schema.TABLES, rows)
        _restore_lost_players(connection)
    return connection


def _connect(path: Path | str, patience: float) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _choose_journal(connection: sqlite3.Connection, is_on_network: bool) -> None:
    """With a write-ahead log, a commit is atomic and outlives a kill without waiting for the disk.

    It needs shared memory, which a network drive lacks. Even to leave it, we need the file alone.
    """
    if is_on_network:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    if schema.version_of(connection) > schema.VERSION:
        raise NewerFileError
    connection.execute(f"PRAGMA journal_mode = {'TRUNCATE' if is_on_network else 'WAL'}")
    connection.execute("PRAGMA locking_mode = NORMAL")
    connection.execute("PRAGMA synchronous = NORMAL")


def _check_tables(connection: sqlite3.Connection) -> None:
    """After this, an SQL error is a fault of ours or of an old SQLite, and never damage."""
    version = schema.version_of(connection)
    widths = tuple(len(schema.columns(connection, table)) for table in schema.TABLES)
    if version > schema.VERSION:
        raise NewerFileError
    if version < 0 or widths != schema.WIDTHS[version]:
        raise ForeignFileError


def _keep_copy(path: Path, version: int) -> None:
    """As the older release left it, so that it could be put back."""
    if 0 < version < schema.VERSION:
        draft = path.with_name(f"{path.name}.copying")
        for leftover in path.parent.glob(f"{draft.name}*"):
            leftover.unlink()
        with (
            contextlib.closing(_connect(path, PATIENCE_SECONDS)) as source,
            contextlib.closing(_connect(draft, 0)) as copy,
        ):
            source.backup(copy)
        draft.replace(path.with_name(f"{path.name}.version-{version}"))


def _insert_all(connection: sqlite3.Connection, tables: Sequence[str], rows: list[Values]) -> None:
    """Of two copies of a game, the one that was updated later stays."""
    by_width = {len(schema.columns(connection, table)): table for table in tables}
    updated = schema.columns(connection, "games").index("updated")
    for row in sorted(rows, key=lambda row: _time(row[updated : updated + 1])):
        if table := by_width.get(len(row)):
            with contextlib.suppress(sqlite3.Error):
                marks = ", ".join("?" * len(row))
                connection.execute(f"INSERT OR REPLACE INTO {table} VALUES ({marks})", row)


def _time(values: Values) -> float:
    return next((value for value in values if isinstance(value, int | float)), 0)


def _restore_lost_players(connection: sqlite3.Connection) -> None:
    """Their games still have their names, and what they have earned must not be left ownerless."""
    connection.execute(
        """INSERT OR IGNORE INTO players
           SELECT player, IFNULL(
               (SELECT CASE player WHEN orange_player THEN orange_name ELSE green_name END
                FROM games WHERE player IN (orange_player, green_player) ORDER BY updated DESC),
               ''), 'star', 0, 0, 0
           FROM (SELECT player FROM results UNION SELECT player FROM progress)
           WHERE player != 'guest' AND player NOT IN (SELECT id FROM players)"""
    )

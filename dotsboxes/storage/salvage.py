"""Reads what can still be read of a games file that is damaged, or on a disk that fails."""

import contextlib
import sqlite3
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any

Row = Mapping[str, Any]


def read_leniently(connection: sqlite3.Connection) -> None:
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")


def uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a network path keeps its server in the path part."""
    from urllib.parse import quote

    name = path.as_posix()
    return (
        f"file://{'' if name.startswith('/') else '/'}{quote(name, '/:', errors='surrogateescape')}"
    )


def readable_rows(path: Path) -> list[Row]:
    """Every row that can still be read."""
    # Sharing needs a file of its own, which a full disk refuses; locking needs leave to write.
    for mode, locking in (
        ("mode=ro", "NORMAL"),
        ("mode=rw", "EXCLUSIVE"),
        ("immutable=1", "NORMAL"),
    ):
        with (
            contextlib.suppress(sqlite3.Error),
            contextlib.closing(
                sqlite3.connect(f"{uri(path)}?{mode}", timeout=0, uri=True)
            ) as source,
        ):
            read_leniently(source)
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

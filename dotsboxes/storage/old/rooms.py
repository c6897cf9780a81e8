"""Reads release 0.2.0's `rooms` folder: tickets as JSON, and an SQLite file for each room."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import msgspec

from dotsboxes.i18n import _
from dotsboxes.rules import Game
from dotsboxes.storage import Report, backups, rooms, rows, sqlite, tickets
from dotsboxes.storage.sqlite import Db


def _put_game(db: Db, room: str, game: rooms.Entry) -> None:
    """Raises `ValueError` if its lines are no game."""
    played = Game.new(game["terms"]["size"]).play(*game["lines"])
    rooms.put_game(db, room, game | {"lines": list(map(str, played.lines))})


_WRITERS = {"member": rooms.put_member, "game": _put_game}
# What a damaged file can cause. A failure of `games.db` itself is none of these.
_DAMAGE = (
    *(OSError, ValueError, TypeError, LookupError, AttributeError, OverflowError),
    *(msgspec.DecodeError, sqlite3.IntegrityError, sqlite3.ProgrammingError),
)


def take_in(db: Db, folder: Path, report: Report) -> None:
    readers: dict[str, Callable[[Db, Path], None]] = {"v*.json": _ticket, "*.db": _room}
    for pattern, read in readers.items():
        for path in sorted(folder.glob(pattern)):
            db.execute("SAVEPOINT old_room")
            try:
                read(db, path)
            except _DAMAGE:
                db.execute("ROLLBACK TO old_room")
                message = _("{name} was damaged. The old file is now at {path}")
                report(message.format(name=path.name, path=backups.old_folder() / folder.name))
            db.execute("RELEASE old_room")


def _ticket(db: Db, path: Path) -> None:
    if not rows.select(db, "tickets", {"ticket": path.stem}):
        ticket = msgspec.json.decode(path.read_bytes(), type=tickets.Ticket)
        tickets.write(db, replace(ticket, id=path.stem))


def _room(db: Db, path: Path) -> None:
    """A window's room is named after its ticket, and that of `serve` is `port-N.db`."""
    port = path.stem.removeprefix("port-")
    owner: rows.Values = {"ticket": port} if port == path.stem else {"port": int(port)}
    if rows.select(db, "rooms", owner):
        return
    entries = _entries(path)
    for room in (entry for kind, entry in entries if kind == "room"):
        rooms.put_room(db, room, saved=path.stat().st_mtime, **owner)
        for wanted, write in _WRITERS.items():
            for entry in (entry for kind, entry in entries if kind == wanted):
                write(db, room["id"], entry)


def _entries(path: Path) -> list[tuple[str, rooms.Entry]]:
    try:
        with sqlite.reading(path) as old:
            found = old.execute("SELECT kind, json FROM entries").fetchall()
    except sqlite3.DatabaseError as error:
        raise ValueError(path) from error
    return [(kind, msgspec.json.decode(text)) for kind, text in found]

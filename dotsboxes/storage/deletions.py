"""Puts rows in the trash. `trash.py` lists them, brings them back and empties it."""

import time
from dataclasses import asdict, dataclass, field
from enum import StrEnum, auto

from dotsboxes.storage import identity, rows
from dotsboxes.storage.ids import timed_id
from dotsboxes.storage.sqlite import Db


class Deleted(StrEnum):
    GAMES = auto()
    VARIATION = auto()
    PLAYER = auto()
    PROGRESS = auto()
    TOURNAMENT = auto()
    ENTRANT = auto()
    ROUND = auto()
    PUZZLE_SET = auto()
    PUZZLE = auto()
    CLASS = auto()


@dataclass(frozen=True)
class Deletion:
    """One act of deleting, which is undone as one. Make it outside the change that uses it."""

    kind: Deleted
    title: str = ""  # of the thing, or of what it was part of
    player: str | None = None  # whom it is about
    name: str = ""
    id: str = field(default_factory=lambda: timed_id("d"))
    deleted: float = field(default_factory=lambda: time.time())

    def take(self, db: Db, table: str, **where: object) -> None:
        """Rows that are in the trash already stay with their own deletion."""
        player, name = identity.known_as(db, self.player, self.name)
        rows.add(db, "deletions", asdict(self) | {"player": player, "name": name})
        rows.update(db, table, where | {"deletion": None}, deletion=self.id)

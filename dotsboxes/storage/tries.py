"""The store of tries. Rows are only ever added, so two stores merge by adding each other's."""

import time

from dotsboxes.players.tries import Try, TryEnding
from dotsboxes.rules import Line
from dotsboxes.storage import identity, rows
from dotsboxes.storage.database import Database
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.ids import timed_id
from dotsboxes.storage.sqlite import Db, Row


class TryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str, since: float = 0) -> list[Try]:
        """The oldest comes first."""
        return self._database.read(lambda db: tries_of(db, identity.current_id(db, player), since))

    def at(self, player: str, item: str) -> list[Try]:
        return self._database.read(lambda db: tries_at(db, player, item))

    def add(self, player: str, made: Try) -> None:
        self._database.change(
            lambda db: add(db, identity.current_id(db, player), made), is_minor=True
        )


def new_try(
    item: str, ending: TryEnding, wrong_line: Line | None = None, lines_before: int = 0
) -> Try:
    """Makes a try that has just ended."""
    return Try(timed_id("t"), time.time(), item, ending, wrong_line, lines_before)


def tries_of(db: Db, player: str, since: float = 0) -> list[Try]:
    sql = "SELECT * FROM tries WHERE player = ? AND tried >= ? ORDER BY tried, try"
    return rows.readable(db.execute(sql, [player, since]), _try)


def tries_at(db: Db, player: str, item: str) -> list[Try]:
    """The oldest comes first."""
    found = rows.select(db, "tries", {"player": player, "item": item}, "tried, try")
    return rows.readable(found, _try)


def add(db: Db, player: str, made: Try) -> None:
    """Adding the same try again changes nothing."""
    row = {
        "player": player,
        "item": made.item,
        "try": made.id,
        "tried": made.tried,
        "ending": made.ending,
        "wrong_line": made.wrong_line and str(made.wrong_line),
        "lines_before": made.lines_before,
    }
    rows.add(db, "tries", row)


def _try(row: Row) -> Try:
    return Try(
        str(row["try"]),
        time_in(row["tried"]),
        str(row["item"]),
        TryEnding(row["ending"]),
        Line.parse(str(row["wrong_line"])) if row["wrong_line"] else None,
        int(row["lines_before"]),
    )

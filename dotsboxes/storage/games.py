"""The one store of every game played or opened."""

import contextlib
import itertools
import math
import os
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from dotsboxes.i18n import _
from dotsboxes.records import dab
from dotsboxes.records.levels import LEVELS
from dotsboxes.records.record import Colour, Record, Seat
from dotsboxes.records.text import NewerVersionError, RecordError
from dotsboxes.rules import RulesError
from dotsboxes.storage import Report, summary
from dotsboxes.storage.database import Database
from dotsboxes.storage.salvage import Row
from dotsboxes.storage.summary import Summary, time_in
from dotsboxes.system.files import aside, write_atomically

_AGAINST_THE_COMPUTER = """
SELECT IFNULL(orange_level, green_level) AS level, size, id,
    (orange_score - green_score) * (CASE WHEN green_level THEN 1 ELSE -1 END) AS margin
FROM games WHERE finished AND NOT imported AND (orange_level IS NULL) != (green_level IS NULL)
"""


def new_id() -> str:
    """Ids sort in the order that the games began."""
    return f"t{time.time_ns():016x}{os.urandom(3).hex()}"


@dataclass(frozen=True)
class SavedGame:
    whole: Record  # with the moves that were undone, so that Redo outlives a restart
    shown: int  # how many of its moves are on the board
    imported: bool = False  # these two did not play all of it here, so no tally counts it
    id: str = field(default_factory=new_id)
    updated: float = field(default=0.0, compare=False)

    @property
    def record(self) -> Record:
        return self.whole.until(self.shown)


class Tally(NamedTuple):
    wins: int
    losses: int
    draws: int


class GameStore:
    def __init__(self, path: Path, report: Report) -> None:
        self._path = path
        self._report = report
        self._database = Database(path, report)

    def put(self, saved: SavedGame, *, keeps_place: bool = False) -> None:
        """Adds or replaces a game, which becomes the most recent unless it keeps its place."""
        record = saved.whole
        row = {
            "id": saved.id,
            "record": dab.write(saved.whole),
            "shown": saved.shown,
            "imported": saved.imported,
            "updated": saved.updated if keeps_place else self._now(),
            "size": str(record.game.grid),
            "finished": record.game.is_over,
        }
        for colour in Colour:
            row[f"{colour}_name"] = record.seat(colour).name
            row[f"{colour}_level"] = record.seat(colour).level
            row[f"{colour}_score"] = record.score(colour)
        self._database.put(row)

    def put_second(self, saved: SavedGame) -> None:
        """Behind the most recent game, which stays the one that the next start opens."""
        latest = self._latest() or time.time()
        self.put(replace(saved, updated=math.nextafter(latest, 0)), keeps_place=True)

    def get(self, game_id: str) -> SavedGame | None:
        rows = self._database.query("SELECT * FROM games WHERE id = ?", game_id)
        return self._read(rows[0]) if rows else None

    def find(self, record: Record) -> SavedGame | None:
        """This game, perhaps with more notes, so that opening a file twice keeps one."""
        text = dab.write(record)
        head = text[: text.index("\nmoves:\n") + 1] + "moves:"
        sql = "SELECT * FROM games WHERE shown = ? AND substr(record, 1, length(?)) = ?"
        rows = self._database.query(sql, len(record.game.moves), head, head)
        alike = (row for row in rows if dab.peek_moves(str(row["record"])) == dab.peek_moves(text))
        games = filter(None, map(self._read, alike))
        return next((g for g in games if record.comments.items() <= g.whole.comments.items()), None)

    def delete(self, game_id: str) -> None:
        self._database.delete(game_id)

    def recent(self, count: int) -> list[SavedGame]:
        """The latest games that can be read, newest first."""
        sql = "SELECT id FROM games ORDER BY updated DESC LIMIT ?"
        rows = self._database.query(sql, count + 100)  # with room for unreadable ones
        readable = filter(None, (self.get(row["id"]) for row in rows))
        return list(itertools.islice(readable, count))

    def tally(self, one: Seat, other: Seat) -> Tally:
        """How `one` has done against `other`, whichever colour each had."""
        margins = self._margins(one, other)
        is_known = (one.name and other.name) or one.level or other.level  # not just by colour
        if is_known and (one.name, one.level) != (other.name, other.level):
            margins += [-margin for margin in self._margins(other, one)]
        return Tally(sum(m > 0 for m in margins), sum(m < 0 for m in margins), margins.count(0))

    def summaries(self) -> list[Summary]:
        """Newest first."""
        return [Summary(row) for row in self._database.query(summary.QUERY)]

    def against_levels(self) -> dict[int, Tally]:
        """How people have done against each level."""
        rows = self._database.query(
            f"""SELECT level, total(margin > 0) AS wins, total(margin < 0) AS losses,
                    total(margin = 0) AS draws
                FROM ({_AGAINST_THE_COMPUTER}) GROUP BY level"""
        )
        tallies = {row["level"]: Tally(*(int(row[key]) for key in Tally._fields)) for row in rows}
        return {level: tallies.get(level, Tally(0, 0, 0)) for level in LEVELS}

    def last_margins(self, level: int, size: str, count: int) -> list[int]:
        """A person's, in the latest finished games against this level on this board."""
        rows = self._database.query(
            f"""SELECT margin FROM ({_AGAINST_THE_COMPUTER})
                WHERE size = ? AND level = ? ORDER BY id DESC LIMIT ?""",
            *(size, level, count),
        )
        return [row["margin"] for row in rows]

    def close(self) -> None:
        self._database.close()

    def _margins(self, orange: Seat, green: Seat) -> list[int]:
        rows = self._database.query(
            """SELECT orange_score - green_score AS margin FROM games
               WHERE finished AND NOT imported
               AND orange_name = ? AND orange_level IS ? AND green_name = ? AND green_level IS ?""",
            *(orange.name, orange.level, green.name, green.level),
        )
        return [row["margin"] for row in rows]

    def _now(self) -> float:
        """The time, but after every stored game even if the clock was put back."""
        return max(time.time(), self._latest() + 1e-6)

    def _latest(self) -> float:
        return time_in(self._database.query("SELECT max(updated) AS updated FROM games")[0])

    def _read(self, row: Row) -> SavedGame | None:
        data = str(row["record"]).encode()
        try:
            whole = dab.read(data.decode())
        except NewerVersionError as error:
            self._report(_("A saved game cannot be opened. {reason}").format(reason=error))
            return None
        except (RecordError, RulesError):
            self._set_aside(row["id"], data)
            return None
        count = len(whole.game.moves)
        shown = row["shown"] if row["shown"] in range(count) else count
        game_id = row["id"] if isinstance(row["id"], str) and row["id"].isalnum() else new_id()
        return SavedGame(whole, shown, bool(row["imported"]), game_id, time_in(row))

    def _set_aside(self, game_id: str, data: bytes) -> None:
        kept = aside(self._path.with_name("game.dab"))
        with contextlib.suppress(OSError):  # Then it stays in the store until there is room.
            write_atomically(kept, data)
            self.delete(game_id)
            self._report(_("A saved game was damaged. We put it at {path}").format(path=kept))

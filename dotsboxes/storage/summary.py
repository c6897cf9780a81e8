"""What a list shows of a stored game. It is read without playing through the moves."""

import datetime

from dotsboxes.records import dab
from dotsboxes.records.levels import LEVELS
from dotsboxes.records.record import GREEN, ORANGE, Seat
from dotsboxes.rules.notation import plain
from dotsboxes.storage.salvage import Row

# Of every game with a line in it.
QUERY = """
SELECT id, updated, size, finished,
    orange_name, orange_level, orange_score, green_name, green_level, green_score,
    substr(record, 1, instr(record, char(10) || 'moves:')) AS head
FROM games
WHERE shown > 0
    OR substr(record, -8) != char(10) || 'moves:' || char(10)
    OR instr(record, char(10) || 'start lines:')
ORDER BY updated DESC
"""


def time_in(row: Row) -> float:
    """When the game last changed, or 0 if that is damaged."""
    return row["updated"] if isinstance(row["updated"], float) and 0 < row["updated"] < 1e10 else 0


class Summary:
    """A damaged row gives odd words, and never an error."""

    def __init__(self, row: Row) -> None:
        self._row = row

    @property
    def id(self) -> str:
        return str(self._row["id"])

    @property
    def key(self) -> tuple[object, object]:
        """It changes whenever the game does."""
        return self._row["id"], self._row["updated"]

    @property
    def size(self) -> str:
        return str(self._row["size"]).replace("x", "×")

    @property
    def is_finished(self) -> bool:
        return bool(self._row["finished"])

    @property
    def score(self) -> tuple[int, int]:
        """Orange's first."""
        orange, green = self._row["orange_score"], self._row["green_score"]
        return (orange, green) if isinstance(orange, int) and isinstance(green, int) else (0, 0)

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return self._seat(ORANGE), self._seat(GREEN)

    @property
    def date(self) -> str:
        """When it was played, or failing that when it came here."""
        updated = time_in(self._row)
        return self._field("date") or (str(datetime.date.fromtimestamp(updated)) if updated else "")

    @property
    def event(self) -> str:
        return self._field("event")

    def words(self) -> str:
        """All that a search looks in."""
        names = [seat.label for seat in self.seats]
        return plain(" ".join([*names, str(self._row["size"]), self.date, self.event]))

    def _seat(self, usual: Seat) -> Seat:
        name, level = (self._row[f"{usual.colour}_{key}"] for key in ("name", "level"))
        return Seat(usual.colour, usual.symbol, str(name or ""), level if level in LEVELS else None)

    def _field(self, key: str) -> str:
        return dab.peek(str(self._row["head"]), key)

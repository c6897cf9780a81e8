"""The tables of proven positions that the engine is measured on. `make_positions.py` fills them."""

import csv
from pathlib import Path
from typing import NamedTuple

from dotsboxes.engine.answer import chance_with
from dotsboxes.rules import Game, Line

FOLDER = Path(__file__).with_name("positions")
_HEADING = ("size", "moves", "least", "most", "best")


class ProvenPosition(NamedTuple):
    """The final margin of the player to move is between two bounds, which name the winner."""

    game: Game
    least: int
    most: int
    best: tuple[Line, ...] = ()  # every line that wins, if few keep a one-box win

    @property
    def chance(self) -> int:
        return chance_with(self.least)


def read(file: Path) -> list[ProvenPosition]:
    """Reads a table. One with exact values may have a `margin` in place of the two bounds."""
    return [
        ProvenPosition(
            Game.new(row["size"]).play(*row["moves"].split()),
            int(row.get("margin") or row["least"]),
            int(row.get("margin") or row["most"]),
            tuple(map(Line.parse, row["best"].split())),
        )
        for row in csv.DictReader(file.read_text().splitlines(), delimiter="\t")
    ]


def append(file: Path, proven: ProvenPosition) -> None:
    moves, best = (" ".join(map(str, lines)) for lines in (proven.game.lines, proven.best))
    with file.open("a", newline="") as table:
        writer = csv.writer(table, delimiter="\t", lineterminator="\n")
        if not table.tell():
            writer.writerow(_HEADING)
        writer.writerow((proven.game.grid, moves, proven.least, proven.most, best))

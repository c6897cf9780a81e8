"""The puzzles, read from assets/puzzles.tsv, which tools/puzzles.py makes."""

import csv
from dataclasses import dataclass
from functools import cache

from dotsboxes.resources import asset
from dotsboxes.rules import Game, Grid
from dotsboxes.teaching.advice import Idea

GRADES = range(1, 6)


@dataclass(frozen=True)
class Puzzle:
    """The player to move wins with any of the solutions, and with no other line."""

    id: str
    number: int
    grade: int
    theme: Idea
    grid: Grid
    moves: tuple[str, ...]
    solutions: tuple[str, ...]

    @property
    def game(self) -> Game:
        return Game.new(self.grid).play(*self.moves)


@cache
def puzzles() -> tuple[Puzzle, ...]:
    with asset("puzzles.tsv").open(encoding="utf-8") as file:
        return tuple(
            Puzzle(
                row["id"],
                number,
                int(row["grade"]),
                Idea(row["theme"]),
                Grid.parse(row["size"]),
                tuple(row["moves"].split()),
                tuple(row["solutions"].split()),
            )
            for number, row in enumerate(csv.DictReader(file, delimiter="\t"), 1)
        )


def themes() -> list[Idea]:
    return [idea for idea in Idea if any(puzzle.theme is idea for puzzle in puzzles())]

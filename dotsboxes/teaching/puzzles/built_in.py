"""The puzzles, read from assets/puzzles.tsv, which tools/puzzles.py makes."""

import csv
import sys
from dataclasses import dataclass
from functools import cache

from dotsboxes.resources import asset
from dotsboxes.rules import Game, Grid
from dotsboxes.teaching.course.lessons import Lesson, lesson_called
from dotsboxes.teaching.course.steps import DrawStep, Step, seated
from dotsboxes.teaching.judging.advice import Idea

GRADES = range(1, 6)
_LAST_PLAIN_GRADE = 2
_FEW_LINES = 12  # With no more than these open, a puzzle of any grade is plain.


@dataclass(frozen=True)
class Puzzle:
    """The player to move wins with any of the solutions, and with no other line."""

    id: str
    number: int
    grade: int
    theme: Idea
    lesson: Lesson  # the last that it needs
    grid: Grid
    moves: tuple[str, ...]
    solutions: tuple[str, ...]

    @property
    def game(self) -> Game:
        return Game.new(self.grid).play(*self.moves)

    @property
    def is_plain(self) -> bool:
        """A plain puzzle names the one thing to do, and ends once its boxes are collected."""
        open_lines = len(self.grid.lines) - len(self.moves)
        return self.grade <= _LAST_PLAIN_GRADE or open_lines <= _FEW_LINES

    @property
    def step(self) -> Step:
        return Step(seated(self.game), DrawStep(to_the_end=not self.is_plain), self.id)


@cache
def puzzles() -> tuple[Puzzle, ...]:
    with asset("puzzles.tsv").open(encoding="utf-8") as file:
        return tuple(
            Puzzle(
                row["id"],
                number,
                int(row["grade"]),
                Idea(row["theme"]),
                lesson_called(row["lesson"]),
                Grid.parse(row["size"]),
                tuple(map(sys.intern, row["moves"].split())),
                tuple(row["solutions"].split()),
            )
            for number, row in enumerate(csv.DictReader(file, delimiter="\t"), 1)
        )

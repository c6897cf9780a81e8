"""Picks the puzzle that suits a player now."""

import datetime
from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.knowledge import Knowledge
from dotsboxes.teaching.puzzles.built_in import GRADES, Puzzle, puzzles

_TO_GO_UP = 2  # puzzles of a grade that were right at once, beyond those that were not


class Solved(NamedTuple):
    """What one player has done of the puzzles, by their ids."""

    done: Collection[str]
    clean: Collection[str]  # right at the first try, with no hint
    missed: Collection[str]  # not so


def within_reach(knows: Knowledge) -> list[Puzzle]:
    """Lists the puzzles whose lessons the player has had."""
    return [puzzle for puzzle in puzzles() if puzzle.lesson.teaches <= knows]


def pick(among: Sequence[Puzzle], solved: Solved, last: Puzzle | None = None) -> Puzzle | None:
    """The theme that has gone worst comes first, at the grade that the player has reached in it.

    Two puzzles of a theme on one small board look alike, so the boards take turns.
    """

    def fitness(puzzle: Puzzle) -> tuple[bool, int, bool, int, int, int]:
        return (
            puzzle.id in solved.missed,  # One that was skipped waits until the others are done.
            abs(puzzle.grade - grades[puzzle.theme]),
            last is not None and puzzle.theme is last.theme,
            forms[puzzle.theme],
            met[puzzle.theme, puzzle.grid],
            len(puzzle.grid.boxes),
        )

    by_theme = {idea: [each for each in among if each.theme is idea] for idea in Idea}
    grades = {theme: _grade(each, solved) for theme, each in by_theme.items()}
    forms = {theme: _form(each, solved) for theme, each in by_theme.items()}
    met = Counter((each.theme, each.grid) for each in among if each.id in solved.done)
    unsolved = [each for each in among if each.id not in solved.done and each != last]
    return min(unsolved, key=fitness, default=None)


def of_the_day(day: datetime.date, knows: Knowledge) -> Puzzle:
    """Players who know as much get the same puzzle, and solving it does not change it."""
    return Random(day.toordinal()).choice(within_reach(knows))


def _form(among: Sequence[Puzzle], solved: Solved) -> int:
    return sum((each.id in solved.clean) - (each.id in solved.missed) for each in among)


def _grade(among: Sequence[Puzzle], solved: Solved) -> int:
    """Finds the lowest grade not yet mastered. Misses in the grade above bring one back down."""
    for grade in GRADES:
        this, above = ([each for each in among if each.grade == n] for n in (grade, grade + 1))
        is_open = any(each.id not in solved.done for each in this)
        if is_open and _form(this, solved) + min(0, _form(above, solved) + 1) < _TO_GO_UP:
            return grade
    return GRADES[-1]

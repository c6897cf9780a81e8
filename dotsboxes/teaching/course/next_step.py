"""Suggests whom to play next, and on which board."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from dotsboxes.players.levels import LADDER, Rung, rungs_of
from dotsboxes.players.rating import even_match
from dotsboxes.players.result import DRAW, WIN, Result
from dotsboxes.rules import Grid

_WINS, _LATEST = 3, 6  # So many wins on one board, in so many games, suggest a bigger one.
_MOST_RISE = 2  # paws, after one win
_BOARDS = (4, 6)  # dots a side. On smaller ones the stronger levels hardly differ.


class Suggestion(NamedTuple):
    rung: Rung
    grid: Grid


def suggestion(results: Sequence[Result], rung: Rung, grid: Grid) -> Suggestion | None:
    """Suggests a more even game than the last, which was against this rung on this board.

    A winner is never sent to an easier game, nor a loser to a harder one, and a draw was even
    already. Results must come oldest first.
    """
    if not results or results[-1].points == DRAW:
        return None
    has_won, size = results[-1].points == WIN, max(grid.columns, grid.rows)
    wins = sum(each.points == WIN and each.size == str(grid) for each in results[-_LATEST:])
    if has_won and wins >= _WINS and size < _BOARDS[-1]:
        bigger = next(Grid(each, each) for each in _BOARDS if each > size)
        return Suggestion(even_match(results, bigger), bigger)
    rise = even_match(results, grid).number - rung.number
    run = len(list(takewhile(lambda each: (each.points == WIN) == has_won, reversed(results))))
    # The rating moves slowly, and a child who has just had a lesson or a bad day does not.
    rise = min(max(rise, run - 1), _MOST_RISE) if has_won else min(rise, 1 - run)
    paws = min(max(rung.number + rise, 1), len(LADDER))
    return None if paws == rung.number else Suggestion(LADDER[paws - 1], grid)


def suited_rung(level: int, results: Sequence[Result], grid: Grid) -> Rung:
    """Picks the character's rung that is nearest to an even match for this player."""
    even = even_match(results, grid).number
    return min(rungs_of(level), key=lambda rung: abs(rung.number - even))

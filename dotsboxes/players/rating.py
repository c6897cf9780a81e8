"""A player's strength on the levels' own Elo scale, worked out afresh from their results.

The steps are those of Glickman's Glicko system: large while little is known, and then smaller.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dotsboxes.players.levels import LADDER, Rung
from dotsboxes.players.result import DRAW, Result
from dotsboxes.rules import Grid

# The rating of each level's usual rung on boards of at least this many boxes, and then that of the
# rung on top of them all, from `tools/bench_engine.py ladder`.
# A small board leaves less room for skill, so beating a level there proves less.
_LEVEL_RATINGS = {
    4: (400, 770, 810, 910, 910, 910, 910),
    9: (400, 1020, 1380, 1810, 1810, 1810, 1810),
    16: (400, 1320, 2240, 2670, 2910, 3190, 3190),
    25: (400, 1320, 2050, 2690, 2960, 3880, 4380),
}
START = 500.0
LOWEST = 100.0
_FIRST_DOUBT = 350.0  # Glicko's deviation
_DOUBT_A_GAME = 45.0  # is added back, because a child keeps getting better
_SLOPE = math.log(10) / 400


class RatingPoint(NamedTuple):
    played: float
    rating: float


def rung_rating(rung: Rung, grid: Grid) -> float:
    """The rungs are about evenly spaced between their level and the one below."""
    ratings = _LEVEL_RATINGS[max(each for each in _LEVEL_RATINGS if each <= len(grid.boxes))]
    if rung == LADDER[-1]:
        return ratings[-1]
    top, bottom = ratings[rung.level - 1], ratings[max(0, rung.level - 2)]
    return round(top - (top - bottom) * (rung.usual_step - rung.step) / rung.usual_step)


def even_match(results: Sequence[Result], grid: Grid) -> Rung:
    """Picks the rung that this player would beat about half the time on this board.

    Unlike the rating, it learns from every game against the computer: most children take a hint
    now and then. A win with help counts as a draw.
    """
    form = rating(
        result._replace(
            opponent_rating=rung_rating(rung, Grid.parse(result.size)),
            points=min(result.points, DRAW) if result.had_help else result.points,
        )
        if (rung := result.opponent.rung)
        else result
        for result in results
    )
    return min(LADDER, key=lambda rung: abs(rung_rating(rung, grid) - form))


def rating_history(results: Iterable[Result]) -> list[RatingPoint]:
    """Returns the rating after each rated game. The results must come oldest first."""
    rating, doubt, history = START, _FIRST_DOUBT, []
    for result in results:
        if result.opponent_rating is not None:
            expected = 1 / (1 + math.exp(_SLOPE * (result.opponent_rating - rating)))
            variance = 1 / (doubt**-2 + _SLOPE**2 * expected * (1 - expected))
            rating = max(LOWEST, rating + _SLOPE * variance * (result.points - expected))
            doubt = min(_FIRST_DOUBT, math.sqrt(variance + _DOUBT_A_GAME**2))
            history.append(RatingPoint(result.played, rating))
    return history


def rating(results: Iterable[Result]) -> float:
    history = rating_history(results)
    return history[-1].rating if history else START

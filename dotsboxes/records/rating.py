"""A player's strength on the levels' own Elo scale, worked out afresh from their results.

The steps are those of Glickman's Glicko system: large while little is known, and then smaller.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from dotsboxes.records.result import Result
from dotsboxes.rules import Grid

# Each level's rating on boards of at least this many boxes, from `tools/bench_engine.py ladder`.
# A small board leaves less room for skill, so beating a level there proves less.
_LEVEL_RATINGS = {
    4: (400, 700, 750, 900, 900, 900),
    9: (400, 900, 1200, 1500, 1600, 1600),
    16: (400, 1100, 1600, 2000, 2300, 2400),
    25: (400, 1300, 2000, 2600, 3000, 3500),
}
START = 500.0
LOWEST = 100.0
_FIRST_DOUBT = 350.0  # Glicko's deviation
_DOUBT_A_GAME = 45.0  # is added back, because a child keeps getting better
_SLOPE = math.log(10) / 400


class RatingPoint(NamedTuple):
    played: float
    rating: float


def level_rating(level: int, grid: Grid) -> float:
    boxes = max(each for each in _LEVEL_RATINGS if each <= len(grid.boxes))
    return _LEVEL_RATINGS[boxes][level - 1]


def rating_history(results: Iterable[Result]) -> list[RatingPoint]:
    """The rating after each rated game. The results come oldest first."""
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

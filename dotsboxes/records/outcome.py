"""How a game ended. The rules know only of a full board, so the other ways are here."""

from enum import StrEnum
from typing import NamedTuple

from dotsboxes.rules import Game, Player


class Ending(StrEnum):
    BOARD = "board"  # Every line was drawn.
    RESIGNATION = "resignation"
    TIME = "time"
    STOPPED = "stopped"  # by agreement, once the winner had more than half of the boxes


class Outcome(NamedTuple):
    ending: Ending
    winner: Player | None  # None after a draw, which only a full board can give


def has_over_half(game: Game) -> Player | None:
    """Whoever can no longer be caught."""
    return next((each for each in Player if 2 * game.score[each] > len(game.grid.boxes)), None)

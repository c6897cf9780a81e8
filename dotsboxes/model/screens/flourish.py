"""What the last line achieved, which decides its motion and its sound."""

from enum import StrEnum, auto
from itertools import takewhile
from typing import NamedTuple

from dotsboxes.rules import Box, Game
from dotsboxes.rules.chains import LONG, ChainFinder
from dotsboxes.teaching.judging.analysis import hands_back

TOP_NOTE = 10  # A chain's notes rise up to this many boxes.


class Deed(StrEnum):
    LINE = auto()
    BOX = auto()
    CHAIN = auto()  # The turn has taken three boxes or more.
    TRICK = auto()
    END = auto()


class Flourish(NamedTuple):
    deed: Deed
    boxes: tuple[Box, ...] = ()  # this turn's in order, or those left by the trick, or the winner's

    @property
    def sound(self) -> str | None:
        """Names a file in assets/sounds. The end is left to the activity, which knows who won."""
        if self.deed in (Deed.BOX, Deed.CHAIN) and len(self.boxes) > 1:
            return f"box-{min(len(self.boxes), TOP_NOTE)}"
        return None if self.deed is Deed.END else self.deed.value


def flourish(game: Game) -> Flourish:
    if game.is_over:
        won = () if game.winner is None else game.position.taken[game.winner]
        return Flourish(Deed.END, tuple(sorted(won)))
    if run := list(takewhile(lambda move: move.boxes, reversed(game.moves))):
        boxes = tuple(box for move in reversed(run) for box in move.boxes)
        return Flourish(Deed.CHAIN if len(boxes) >= LONG else Deed.BOX, boxes)
    runs = ChainFinder(game.position).runs()
    left = tuple(dict.fromkeys(box for each in runs for box in each.boxes))
    if left and hands_back(game.until(-1).position, game.lines[-1]):
        return Flourish(Deed.TRICK, left)
    return Flourish(Deed.LINE)

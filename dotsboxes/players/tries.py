"""One try at a lesson's step, a puzzle or a teacher's question."""

from enum import StrEnum, auto
from typing import NamedTuple

from dotsboxes.rules import Line


class TryEnding(StrEnum):
    RIGHT = auto()
    HINTED = auto()  # It was right, after a hint.
    WRONG = auto()  # by a line, an answer or a lost game
    SKIPPED = auto()

    @property
    def is_solved(self) -> bool:
        return self in (TryEnding.RIGHT, TryEnding.HINTED)


class Try(NamedTuple):
    """A try ends at its first wrong line, and “Try again” begins another. It never changes."""

    id: str
    tried: float  # when it ended, in seconds since 1970
    item: str  # the id of the step, the puzzle or the question
    ending: TryEnding
    wrong_line: Line | None = None
    lines_before: int = 0  # that were drawn between the item's own board and the wrong line

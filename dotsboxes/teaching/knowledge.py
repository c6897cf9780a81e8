"""What the course teaches. Words to a player use only what that player has been taught."""

from enum import StrEnum, auto


class Concept(StrEnum):
    """A word or an idea that one step of one lesson introduces. They are in the course's order."""

    SAFE_LINE = auto()
    COUNTING = auto()  # Whoever draws the last safe line makes the other give first.
    CHAIN = auto()
    TRICK = auto()  # leaving two
    LONG_CHAIN = auto()
    CONTROL = auto()
    MIDDLE = auto()  # of a chain of two
    LOOP = auto()
    DOUBLE_CROSS = auto()
    CHAIN_RULE = auto()
    SACRIFICE = auto()
    ORDER = auto()  # The smallest gift is not always the best.


Knowledge = frozenset[Concept]
EVERYTHING: Knowledge = frozenset(Concept)

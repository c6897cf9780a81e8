"""The kinds of mistake, and the lesson that each needs."""

from enum import StrEnum, auto

from dotsboxes.rules import Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.knowledge import Concept, Knowledge


class Mistake(StrEnum):
    """The values are the `reason` of `review --json`."""

    # These can be seen on the board.
    THIRD_SIDE = auto()
    UNTAKEN = auto()
    LEFT_A_SAFE_LINE = auto()  # where another line left none
    BIGGER_CHAIN = auto()
    TOOK_ALL = auto()
    LEFT_EARLY = auto()  # with more than the last two or four still there
    LEFT_WRONGLY = auto()  # by some other line than the trick's
    LEFT_TWO = auto()  # where taking them was better
    TWO_AT_END = auto()
    LOOP_FIRST = auto()  # A long chain was opened, where a loop was better.
    NO_SACRIFICE = auto()
    WRONG_ORDER = auto()
    # These show when the line and a better one are played out. See `contrast.py`.
    SAFE_COUNT = auto()
    CONTROL = auto()
    COSTLY_CONTROL = auto()  # It can be had, but does not pay.
    CHEAP_CONTROL = auto()  # The opponent can get it anyway, but only now does it pay.
    LOOP = auto()  # The same side has control, and a loop changes what that costs.
    CONTROL_PRICE = auto()  # The same, without a loop.
    CHAIN_GROWS = auto()
    CHAIN_CUT = auto()
    SHARED_CHAINS = auto()  # Control is given up, and the long chains fall badly.
    VAIN_SACRIFICE = auto()  # It does not change who can get control.
    MUST_SACRIFICE = auto()  # later on
    SPARES_SACRIFICE = auto()  # of the opponent's
    LAST_SHORT_CHAIN = auto()
    FIRST_SHORT_CHAIN = auto()
    SHORT_CHAIN_SIZE = auto()
    SHORT_CHAIN_COUNT = auto()
    SHORT_CHAINS = auto()
    OTHER = auto()


# The mistakes whose plain cost is the boxes that the opponent takes next.
GIFTS = {
    Mistake.THIRD_SIDE,
    Mistake.UNTAKEN,
    Mistake.BIGGER_CHAIN,
    Mistake.LEFT_EARLY,
    Mistake.LEFT_WRONGLY,
}
_CONCEPTS = {
    Mistake.THIRD_SIDE: Concept.SAFE_LINE,
    Mistake.UNTAKEN: None,
    Mistake.LEFT_A_SAFE_LINE: Concept.COUNTING,
    Mistake.SAFE_COUNT: Concept.COUNTING,
    Mistake.BIGGER_CHAIN: Concept.CHAIN,
    Mistake.TOOK_ALL: Concept.TRICK,
    Mistake.LEFT_EARLY: Concept.TRICK,
    Mistake.LEFT_WRONGLY: Concept.TRICK,
    Mistake.LEFT_TWO: Concept.TRICK,
    Mistake.TWO_AT_END: Concept.MIDDLE,
    Mistake.LOOP_FIRST: Concept.LOOP,
    Mistake.CONTROL: Concept.CHAIN_RULE,
    Mistake.NO_SACRIFICE: Concept.SACRIFICE,
    Mistake.WRONG_ORDER: Concept.ORDER,
}
# No lesson is about these. They are told to whoever has had the last ones.
SUBTLE = set(Mistake) - _CONCEPTS.keys()
SACRIFICES = {Mistake.VAIN_SACRIFICE, Mistake.MUST_SACRIFICE, Mistake.SPARES_SACRIFICE}
# These are told in plain words that explain themselves, so they need no lesson first.
_PLAIN = {Mistake.THIRD_SIDE, Mistake.UNTAKEN, Mistake.BIGGER_CHAIN}


def concept_for(mistake: Mistake, position: Position) -> Concept | None:
    """Returns the concept that would have avoided the mistake, or None if the rules would."""
    if mistake in SACRIFICES:
        return Concept.SACRIFICE
    if mistake in SUBTLE:
        return Concept.CHAIN_RULE if safe_lines(position) else Concept.ORDER
    is_of_four = _CONCEPTS[mistake] is Concept.TRICK and offer(position).spare == 4
    return Concept.LOOP if is_of_four else _CONCEPTS[mistake]


def is_taught(mistake: Mistake, position: Position, knows: Knowledge) -> bool:
    return mistake in _PLAIN or concept_for(mistake, position) in knows

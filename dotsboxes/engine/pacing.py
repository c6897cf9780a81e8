"""Estimates how long a proof will take, and from that how to spend a clock.

A game is decided in the five or so moves of each side before it can be proven. Long before that,
thought changes little, and after it none is needed.
"""

import math

from dotsboxes.engine.native.layout import SMALL_BOXES
from dotsboxes.rules import Position
from dotsboxes.rules.chains import ChainFinder, offer, safe_lines

NODES_A_SECOND = 8e6  # roughly, on one thread; it only decides what is worth trying
# The longest proofs that the chances have been held against, up to 6x6 and on larger boards.
_CHECKED_NODES, _CHECKED_LARGE_NODES = 2**25, 2**23

_LONGEST_FITTED = 2**23  # nodes; longer proofs are ever dearer than `proof_nodes` says
_DECIDING = 0.5  # of the clock, for a move that might be proven in that time, or nearly
_NEARLY = 3.0  # doublings of the work; the tree sees that much further than a proof
_HALF_LIFE = 3.0  # further doublings, in which that share halves
_EARLY = 0.3  # of the clock, for all the moves before those together
_FOR_A_FREE_BOX = 0.02  # of a move's time; taking it is right, however long one thinks


def proof_nodes(position: Position) -> float:
    """Estimates the work to find the winner, by a fit that is good to a factor of three."""
    finder = ChainFinder(position)
    finder.take_all()
    return math.exp2(4.3 + 0.46 * len(finder.chains()) + 0.09 * len(safe_lines(position)))


def is_chance_checked(position: Position) -> bool:
    """Says whether the game is at a stage where chances have been checked against proofs."""
    is_large = len(position.grid.boxes) > SMALL_BOXES
    return proof_nodes(position) <= (_CHECKED_LARGE_NODES if is_large else _CHECKED_NODES)


def seconds_for(position: Position, left: float, increment: float = 0) -> float:
    """Returns the most to spend on this move, with so many seconds on the clock."""
    if left <= 0:
        return 0
    affordable = min(left * _DECIDING * NODES_A_SECOND, _LONGEST_FITTED)
    beyond = max(0, math.log2(proof_nodes(position) / affordable) - _NEARLY)
    share = max(_DECIDING / 2 ** (beyond / _HALF_LIFE), _EARLY / max(beyond, 1))
    seconds = min(left * min(share, _DECIDING) + increment, left / 2)
    return seconds * _FOR_A_FREE_BOX if offer(position).free else seconds

"""Orders a small graph's moves as `ordering` does a large one's, but for all its sides at once.

A move is `rank << 6 | side`, in 16 bits, so that the first is found in a few steps.
"""

import numpy as np

from dotsboxes.engine.compiled import ordering
from dotsboxes.engine.compiled import small_graph as s
from dotsboxes.engine.compiled.jit import Struct, inline, int64, lowest_bit
from dotsboxes.engine.compiled.lanes import (
    Lanes,
    bits,
    each,
    either,
    lanes,
    pick,
    places,
    put_lanes,
    sum_of_rows,
    take_least,
    where,
)
from dotsboxes.rules.chains import LONG

_SIDE_BITS = 6
_MOST_COST = 11  # A rank must fit in the other ten bits.


@inline
def list_moves(worker: Struct, small: Struct, chains: int, goal: int) -> tuple[int, int]:
    """Returns how many moves might reach the goal, and the most that the others could get."""
    _note_costs(small)
    sides, count, best = s.chains_to_try(small), 0, -small.boxes
    hopeless = sides & bits(each(goal) > _ceilings(small))
    sides ^= hopeless
    while hopeless:
        side, hopeless = lowest_bit(hopeless), hopeless & hopeless - 1
        best = max(best, ordering.ceiling(small.boxes, s.length(small, side), s.spare(small, side)))
    put_lanes(small.moves, each(-1))
    while sides:
        side, sides = lowest_bit(sides), sides & sides - 1
        cost = min(int64(small.costs[np.uint64(side)]), _MOST_COST)
        rank = ordering.rank(worker, habit(worker, small, side), cost, chains)
        small.moves[np.uint64(count)] = rank >> ordering.FINE_BITS << _SIDE_BITS | side
        count += 1
    return count, best


@inline
def take_first(moves: Lanes) -> tuple[int, Lanes]:
    """Returns the side to try first, and the moves that are left."""
    move, others = take_least(moves)
    return move & (1 << _SIDE_BITS) - 1, others


@inline
def habit(worker: Struct, small: Struct, side: int) -> int:
    return ordering.habit(int64(worker.names[np.uint64(side)]), int64(small.kinds[np.uint64(side)]))


@inline
def _note_costs(small: Struct) -> None:
    """Does as `ordering.kind` and `ordering.cost`. A yes is -1, so yeses are counted downwards."""
    mates, lengths = lanes(small.mates), s.lengths(small)
    degrees, has_one_end = each(0) - sum_of_rows(where(small.open_sides)), mates == places()
    has_three = degrees == each(3)
    uses_up = each(0) - has_three - either(has_one_end, each(0), pick(has_three, mates))
    loose_ends = each(0) - has_one_end - (degrees == each(1))
    capped = either(lengths > each(LONG), each(LONG), lengths)
    put_lanes(small.kinds, _twice(_twice(capped)) + uses_up)
    put_lanes(small.costs, lengths + _twice(loose_ends - uses_up))


@inline
def _ceilings(small: Struct) -> Lanes:
    """Does as `ordering.ceiling`, but for the parity, which changes no comparison with a goal."""
    lengths, spares = s.lengths(small), either(s.loops(small), each(4), each(2))
    return either(each(LONG) > lengths, each(small.boxes) - lengths, spares) - lengths


@inline
def _twice(value: Lanes) -> Lanes:
    return value + value

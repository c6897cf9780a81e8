"""The solver for small graphs. It answers as `solver.search` does, but shares out no work.

Reading the table takes as long as making two moves. So it makes several moves, and asks for all
their entries at once. That settles most positions with no search.
"""

import numpy as np

from dotsboxes.engine.compiled import ordering, small_keys, small_ordering
from dotsboxes.engine.compiled import small_graph as s
from dotsboxes.engine.compiled.jit import Array, Struct, bit_count, inline, inner, lowest_bit
from dotsboxes.engine.compiled.lanes import lanes, put_lanes
from dotsboxes.engine.compiled.table import UNKNOWN, bounds, expect, store_answer
from dotsboxes.engine.compiled.worker import must_stop
from dotsboxes.engine.native.layout import STOPPED

_FIRST_BATCH, _FIRST_SLOW_BATCH = 4, 6  # moves; the second batch is all the rest
_SLOW_TABLE = 1 << 27  # entries, from which each answer takes twice as long to come


@inner
def search(
    worker: Struct, smalls: Array, table: Array, signals: Array, place: int, free: int, goal: int
) -> int:
    """Searches the graph at this place, whose key is set. Those from `free` on are spare."""
    small = smalls[np.uint64(place)]
    low, high = _bounds(table, small)
    if low >= goal or high < goal:
        return low if low >= goal else high
    chains = bit_count(s.chains(small))
    if chains == 1:
        return -small.boxes
    if must_stop(worker, signals):
        return STOPPED

    nodes_before = worker.nodes
    batch = _FIRST_BATCH if len(table) < _SLOW_TABLE else _FIRST_SLOW_BATCH
    count, best = small_ordering.list_moves(worker, small, chains, goal)
    while count and best < goal:
        last = free + min(batch, count)
        _make_moves(worker, smalls, table, small, free, last)
        worker.nodes += last - free
        batch = count = count - (last - free)
        undecided, best = _sift(smalls, table, free, last, goal, best)
        while undecided and best < goal:
            at = free + lowest_bit(undecided)
            undecided &= undecided - 1
            child = smalls[np.uint64(at)]
            value, reply = UNKNOWN, 0
            if child.spare:  # Leaving the spare boxes is the likelier answer.
                our_goal = goal + child.given - 2 * child.spare
                reply = search(worker, smalls, table, signals, at, last, our_goal)
                value = 2 * child.spare - child.given + reply
            if value >= goal and reply != STOPPED:
                reply = search(worker, smalls, table, signals, at, last, 2 - goal - child.given)
                value = min(value, -child.given - reply)
            if reply == STOPPED:
                return STOPPED
            best = max(best, value)
            ordering.remember(worker, child.habit, chains, best >= goal)
    low, high = (best, high) if best >= goal else (low, best)
    store_answer(table, small.key, low, high, best >= goal, worker.nodes - nodes_before)
    return best


@inline
def _bounds(table: Array, small: Struct) -> tuple[int, int]:
    low, high = bounds(table, small.key)
    return max(low, -small.boxes), min(high, small.boxes)


@inline
def _make_moves(
    worker: Struct, smalls: Array, table: Array, small: Struct, first: int, last: int
) -> None:
    """Fills these places with the likeliest of the moves that are left."""
    moves = lanes(small.moves)
    for place in range(first, last):
        (side, moves), child = small_ordering.take_first(moves), smalls[np.uint64(place)]
        s.play(small, side, child)
        child.spare, child.habit = s.spare(small, side), small_ordering.habit(worker, small, side)
    put_lanes(small.moves, moves)
    # Each step of a key waits for the last. In short loops the processor works on several keys.
    for place in range(first, last):
        small_keys.colour(smalls[np.uint64(place)])
    for place in range(first, last):
        small_keys.number(smalls[np.uint64(place)])
    for place in range(first, last):
        small_keys.finish(smalls[np.uint64(place)])
    # The processor waits while it finds an entry's page, and finds many at once if asked together.
    for place in range(first, last):
        expect(table, smalls[np.uint64(place)].key)


@inline
def _sift(
    smalls: Array, table: Array, first: int, last: int, goal: int, best: int
) -> tuple[int, int]:
    """Returns a bit for each move that the table leaves open, and the best that the others get."""
    undecided = 0
    for place in range(first, last):
        child = smalls[np.uint64(place)]
        low, high = _bounds(table, child)
        least, most = -child.given - high, -child.given - low
        if child.spare:
            least = min(least, 2 * child.spare - child.given + low)
            most = min(most, 2 * child.spare - child.given + high)
        best = max(best, most if most < goal else least)
        if best >= goal:  # The other entries may not have arrived yet.
            break
        undecided |= (most >= goal) << place - first
    return undecided, best

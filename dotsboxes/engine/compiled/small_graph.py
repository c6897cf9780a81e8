"""A graph that fits in a few of the processor's registers. Nearly all of a proof is in these.

Each joint has a lane, and each of its sides has a row in that lane. A side holds the code of its
chain, and its mate: the side at the chain's other end, or itself if no joint is there. A loop, or
a chain from border to border, has a lane to itself.

    +---+---+                lane 0 (A)      lane 1 (B)
      A   B        row 0     mate 1          mate 0          Side 17 is row 1 of lane 1.
    +   +   +      row 1     to the border   to the border
                   row 2     to the border   to the border

So a move changes a few bytes, and `small_keys` works on all joints at once.
"""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import (
    Struct,
    bit_count,
    bit_length,
    inline,
    inner,
    int64,
    lowest_bit,
)
from dotsboxes.engine.compiled.lanes import (
    Lanes,
    bits,
    each,
    either,
    lanes,
    next_row,
    places,
    put_lanes,
    sum_of_rows,
)
from dotsboxes.engine.native.layout import BORDER, LANES, ROWS, SMALL_CHAINS
from dotsboxes.rules.chains import LONG

_TO_BORDER = 128  # A chain's code is its length plus 1, and this too if it meets the border.
_LANE = sum(1 << row * LANES for row in range(ROWS))  # a bit for each side in the first lane


@inline
def length(small: Struct, side: int) -> int:
    return (_code(small, side) & _TO_BORDER - 1) - 1


@inline
def lengths(small: Struct) -> Lanes:
    return (lanes(small.codes) & each(_TO_BORDER - 1)) - each(1)


@inline
def loops(small: Struct) -> Lanes:
    """Says yes at each loop. A code that meets the border is negative, as a signed byte."""
    return (lanes(small.mates) == places()) & (lanes(small.codes) > each(0))


@inline
def mate(small: Struct, side: int) -> int:
    return int64(small.mates[np.uint64(side)])


@inline
def spare(small: Struct, side: int) -> int:
    is_loop = (mate(small, side) == side) & (_code(small, side) < _TO_BORDER)
    return (length(small, side) >= LONG) * (2 + 2 * is_loop)


@inline
def degree(small: Struct, side: int) -> int:
    """Counts the open sides in the lane of this one."""
    return bit_count(small.open_sides & _LANE << side % LANES)


@inline
def chains(small: Struct) -> int:
    """Returns a bit for one side of each chain."""
    return small.open_sides & ~bits(places() > lanes(small.mates))


@inline
def chains_to_try(small: Struct) -> int:
    """Does as `chains`, but mostly leaves out those that another between the same ends can match.

    An equal one can. So can a shorter one, if whichever of the two is left is then part of a long
    chain. The two games go on alike, but for boxes that the longer one gives away now.
    """
    sides, mates = chains(small), lanes(small.mates)
    sizes = lanes(small.codes) & each(_TO_BORDER - 1)  # 1 more than a length, and 0 if it is closed
    ends = either(lanes(small.codes), each(-1), mates & each(LANES - 1))
    will_join = sum_of_rows(sizes > each(0)) == each(-3)
    joins_long = will_join & (sum_of_rows(sizes) - sizes > each(LONG))
    too_short = either(joins_long, each(0), each(LONG))
    twins, beaten, sizes_above, ends_above = 0, each(0), sizes, ends
    for rows in range(1, ROWS):
        sizes_above, ends_above = next_row(sizes_above), next_row(ends_above)
        is_beside = ends == ends_above
        twins |= bits(is_beside & (sizes == sizes_above)) & sides << rows * LANES
        beaten = beaten + (is_beside & (sizes > sizes_above) & (sizes_above > too_short))
    lone_pair = small.lone & bits(sizes == each(3)) if bit_count(small.lone) > 1 else 0
    return sides & ~(twins | bits(beaten) | lone_pair)


@inline
def _code(small: Struct, side: int) -> int:
    return int64(small.codes[np.uint64(side)])


@inline
def _link(small: Struct, side: int, other: int, code: int) -> None:
    small.mates[np.uint64(side)], small.mates[np.uint64(other)] = other, side
    small.codes[np.uint64(side)] = small.codes[np.uint64(other)] = code


@inner
def shrink(graph: Struct, small: Struct, worker: Struct) -> bool:
    """Says whether the graph fits. Its chains' names go into `worker.names`, by side."""
    if graph.count > SMALL_CHAINS:
        return False
    next_side, joints, used = worker.next_side, graph.joints, 0
    while joints:
        next_side[lowest_bit(joints)], used = used, used + 1
        joints ^= 1 << lowest_bit(joints)
    small.open_sides = small.lone = 0
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        if g.start(chain) >= BORDER:
            next_side[g.start(chain)], used = used, used + 1
        side = other = int64(next_side[g.start(chain)]) % (ROWS * LANES)
        next_side[g.start(chain)] += LANES
        if g.end(chain) < BORDER:
            other = int64(next_side[g.end(chain)]) % (ROWS * LANES)
            next_side[g.end(chain)] += LANES
        code = g.length(chain) + 1 + _TO_BORDER * (g.end(chain) == BORDER)
        _link(small, side, other, code)
        small.open_sides |= 1 << side | 1 << other
        small.lone |= ((g.start(chain) == BORDER) & (g.length(chain) < LONG)) << side
        worker.names[side] = worker.names[other] = g.name(chain)
    small.boxes = graph.boxes
    return used <= LANES


@inline
def play(small: Struct, side: int, child: Struct) -> None:
    """Opens a chain in a copy, as `graph.open_chain` does, and drops pairs."""
    put_lanes(child.mates, lanes(small.mates))
    put_lanes(child.codes, lanes(small.codes))
    given, other = length(small, side), mate(small, side)
    left = small.open_sides & ~(1 << side | 1 << other)
    if (other != side) & (other % LANES == side % LANES):
        if degree(small, side) == 3:  # A loop on a stalk: its joint falls too, and then the stalk.
            stalk = lowest_bit(left & _LANE << side % LANES)
            given, side = given + 1 + length(small, stalk), mate(small, stalk)
            left &= ~(1 << stalk | 1 << side)
        other = side
    child.given, child.boxes = given, small.boxes - given
    child.open_sides, child.lone = left, small.lone & left
    _loosen(child, side % LANES)
    _loosen(child, other % LANES)


@inline
def _loosen(small: Struct, lane: int) -> None:
    """A joint with two sides left is just a box, and joins its chains into one."""
    sides = small.open_sides & _LANE << lane
    if bit_count(sides) != 2:
        return
    small.open_sides ^= sides
    first, second = lowest_bit(sides), bit_length(sides) - 1
    one, other = mate(small, first), mate(small, second)
    first_code, second_code = _code(small, first), _code(small, second)
    code = (first_code + second_code) % _TO_BORDER | (first_code | second_code) & _TO_BORDER
    one, other = other if one == first else one, one if other == second else other
    if one % LANES == lane:
        _lay_alone(small, lane, code if code >= _TO_BORDER else first_code + 1)
    else:
        _link(small, one, other, code)


@inline
def _lay_alone(small: Struct, lane: int, code: int) -> None:
    """Two lone chains of one box, or of two, cancel out: see `graph.drop_pairs`."""
    boxes, others = code - _TO_BORDER - 1, small.lone
    while others and 0 < boxes < LONG:
        twin = lowest_bit(others)
        if _code(small, twin) == code:
            small.open_sides ^= 1 << twin
            small.lone ^= 1 << twin
            small.boxes -= 2 * boxes
            return
        others &= others - 1
    _link(small, lane, lane, code)
    small.open_sides |= 1 << lane
    small.lone |= (0 < boxes < LONG) << lane

"""The key of a small graph's shape, in three steps. Each leaves its work in the graph's spare room.

As `keys.shape_key` does, it colours each joint by its surroundings. The joints are then numbered in
the order of their colours. No two get one number, so the key describes the whole graph. Colours
that agree by chance only cost a missed transposition.
"""

from dotsboxes.engine.compiled.jit import Struct, inline
from dotsboxes.engine.compiled.lanes import (
    digest,
    lanes,
    pick,
    put_lanes,
    ranks,
    scramble,
    sum_of_rows,
    where,
)


@inline
def set_key(small: Struct) -> int:
    colour(small)
    number(small)
    return finish(small)


@inline
def colour(small: Struct) -> None:
    is_open = where(small.open_sides)
    codes = lanes(small.codes) & is_open
    looks = scramble(codes)
    colours = sum_of_rows(looks)
    heard = (pick(colours, lanes(small.mates)) & is_open) + looks
    put_lanes(small.codes, codes)
    put_lanes(small.kinds, colours + sum_of_rows(scramble(heard)))
    put_lanes(small.costs, is_open)


@inline
def number(small: Struct) -> None:
    """Gives each side the number of its own joint, and of the one at its chain's other end."""
    numbers, is_open = ranks(lanes(small.kinds)), lanes(small.costs)
    put_lanes(small.kinds, numbers & is_open)
    put_lanes(small.costs, pick(numbers, lanes(small.mates)) & is_open)


@inline
def finish(small: Struct) -> int:
    key: int = digest(lanes(small.kinds), lanes(small.costs), lanes(small.codes))
    small.key = key
    return key

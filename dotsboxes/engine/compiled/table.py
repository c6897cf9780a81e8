"""The table of proven bounds, which all threads share.

An entry is one word, so it is never read half written: 42 bits of the key, the effort that the
proof took, and the two bounds. The key's low bits choose a bucket, which is one cache line.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types

from dotsboxes.engine.compiled.assembly import fold, repeated, start_of
from dotsboxes.engine.compiled.jit import (
    Array,
    bit_length,
    inline,
    load,
    lowest_bit,
    operation,
    prefetch,
)

BUCKET = 8
UNKNOWN = 100  # beyond any margin
CHECK = -1 << 22
_EFFORT_AT = 16  # the place of its six bits
_MOST_BAD_LUCK = 10  # halvings of its chance, each of which quarters what an entry counts for
_WORDS = ir.VectorType(ir.IntType(64), BUCKET)


@inline
def _unpack_bounds(word: int) -> tuple[int, int]:
    return (word >> 8 & 255) - UNKNOWN, UNKNOWN - (word & 255)


@operation
def _matching(_context: Any, table: Any, first: Any, key: Any) -> Any:
    """Returns the word of the bucket from `first` on that has this key, or 0.

    Threads that race may store a key twice. Either word is true, so the greater is taken.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        form, nothing = _WORDS, ir.Constant(_WORDS, None)
        start = start_of(form.element, context, builder, signature, arguments)
        address = builder.bitcast(builder.gep(start, [arguments[1]]), form.as_pointer())
        words = builder.load(address, align=8)
        # Another thread may write at any time, so the words must be read once only.
        builder.fence("acquire")
        keys = repeated(builder, arguments[2], form)
        checks = builder.and_(builder.xor(words, keys), ir.Constant(form, [CHECK] * BUCKET))
        found = builder.select(builder.icmp_signed("==", checks, nothing), words, nothing)
        return fold(
            builder, found, lambda a, b: builder.select(builder.icmp_unsigned(">", a, b), a, b)
        )

    return types.int64(table, types.int64, types.int64), generate


@inline
def _bucket(table: Array, key: int) -> int:
    return (key & len(table) // BUCKET - 1) * BUCKET


@inline
def expect(table: Array, key: int) -> None:
    """Says that this key's bounds will soon be asked for."""
    prefetch(table, _bucket(table, key))


@inline
def bounds(table: Array, key: int) -> tuple[int, int]:
    return _unpack_bounds(_matching(table, _bucket(table, key), key))


@inline
def store(table: Array, key: int, low: int, high: int, nodes: int) -> None:
    """Writes over the same position if it is there, else over the entry cheapest to prove.

    One entry, by chance, counts for less than it took. Otherwise the dear entries of a long
    proof's finished branches would fill the table, and it would take twice the work.
    """
    first, effort, cheapest = _bucket(table, key), bit_length(nodes), 1 << 20
    unlucky, discount = key >> 61 & BUCKET - 1, 2 * lowest_bit(key >> 48 | 1 << _MOST_BAD_LUCK)
    for slot in range(BUCKET):
        word = load(table, first + slot)
        worth = word >> _EFFORT_AT & 63
        is_same = (word ^ key) & CHECK == 0
        effort = max(effort, worth if is_same else 0)
        worth = max(worth - discount * (slot == unlucky), min(worth, 1))
        cheapest = min(cheapest, (0 if is_same else worth + 1) * BUCKET + slot)
    word = key & CHECK | effort << _EFFORT_AT | (low + UNKNOWN) << 8 | (UNKNOWN - high)
    table[np.uint64(first + (cheapest & BUCKET - 1))] = word


@inline
def store_answer(
    table: Array, key: int, low: int, high: int, has_reached: bool, nodes: int
) -> None:
    """A yes counts for a quarter of its nodes, since one other entry gives it again."""
    store(table, key, low, high, 1 + (nodes >> 2 * has_reached))


@inline
def _is_dear(word: int, least_nodes: int) -> bool:
    return word >> _EFFORT_AT & 63 >= bit_length(least_nodes)


@inline
def copy_out(table: Array, least_nodes: int, into: Array) -> int:
    """Copies each entry that took so many nodes, after its bucket. Returns the words written."""
    count = 0
    for place in range(len(table)):
        word = load(table, place)
        if _is_dear(word, least_nodes) and count < len(into):
            into[count], into[count + 1] = place // BUCKET, word
            count += 2
    return count


@inline
def store_copies(table: Array, their_table_size: int, copies: Array) -> None:
    for place in range(0, len(copies), 2):
        _adopt(table, their_table_size, copies[place], copies[place + 1])


@inline
def take_over(table: Array, other: Array, least_nodes: int) -> None:
    """Stores the other table's entries that took so many nodes."""
    for place in range(len(other)):
        if _is_dear(other[place], least_nodes):
            _adopt(table, len(other), place // BUCKET, other[place])


@inline
def _adopt(table: Array, their_table_size: int, their_bucket: int, word: int) -> None:
    """An entry from a smaller table may lack bits of its key, so it goes wherever it may belong.

    Such copies meet again when the table shrinks, and then the closest bounds are kept.
    """
    (low, high), nodes = _unpack_bounds(word), 1 << (word >> _EFFORT_AT & 63) >> 1
    for lacking in range(0, min(len(table) // BUCKET, -CHECK), their_table_size // BUCKET):
        key = word & CHECK | (their_bucket + lacking) & ~CHECK
        known_low, known_high = bounds(table, key)
        store(table, key, max(low, known_low), min(high, known_high), nodes)

"""The table of proven bounds, which all threads share.

An entry is one word, so it is never read half written: 42 bits of the key, the effort that the
proof took, and the two bounds. The key's low bits choose a bucket, which is one cache line.
"""

import numpy as np

from dotsboxes.engine.compiled.jit import Array, bit_length, inline, load, prefetch

BUCKET = 8
UNKNOWN = 100  # beyond any margin
CHECK = -1 << 22


@inline
def _bucket(table: Array, key: int) -> int:
    return (key & len(table) // BUCKET - 1) * BUCKET


@inline
def expect(table: Array, key: int) -> None:
    """Says that this key's bounds will soon be asked for."""
    prefetch(table, _bucket(table, key))


@inline
def bounds(table: Array, key: int) -> tuple[int, int]:
    first, found = _bucket(table, key), 0
    for slot in range(BUCKET):
        word = load(table, first + slot)
        found = word if (word ^ key) & CHECK == 0 else found
    return (found >> 8 & 255) - UNKNOWN, UNKNOWN - (found & 255)


@inline
def store(table: Array, key: int, low: int, high: int, nodes: int) -> None:
    """Over the same position if it is there, else over the entry that was cheapest to prove."""
    first, effort, cheapest = _bucket(table, key), bit_length(nodes), 1 << 20
    for slot in range(BUCKET):
        word = load(table, first + slot)
        worth = word >> 16 & 63
        is_same = (word ^ key) & CHECK == 0
        effort = max(effort, worth if is_same else 0)
        cheapest = min(cheapest, (0 if is_same else worth + 1) * BUCKET + slot)
    word = key & CHECK | effort << 16 | (low + UNKNOWN) << 8 | (UNKNOWN - high)
    table[np.uint64(first + (cheapest & BUCKET - 1))] = word

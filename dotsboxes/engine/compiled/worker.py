"""What one thread keeps to itself while it searches, and what threads tell each other."""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Array, Struct, inline, int64, load, mix, uint64
from dotsboxes.engine.compiled.keys import COLOURS

WORKER = np.dtype(
    [
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("random", np.uint64),
        ("has_company", np.int64),
        ("next_edge", np.int64),  # each thread fills its own part of the tree's edges
        ("last_edge", np.int64),
        ("history", np.int32, 16 * 256),  # how well each move has done lately
        ("path", np.int64, g.MAX_CHAINS + 1),  # through the tree
        ("colours", COLOURS),
    ],
    align=True,
)

# The signals: two reasons to stop, a cache line of their own, and the keys being searched.
TIME_IS_UP, IS_ANSWERED = 0, 1
_FIRST_KEY, _KEYS = 16, 4096
SIGNALS = _FIRST_KEY + _KEYS


@inline
def must_stop(worker: Struct, signals: Array) -> bool:
    is_told = load(signals, TIME_IS_UP) | load(signals, IS_ANSWERED)
    return is_told != 0 or worker.nodes >= worker.node_limit


@inline
def signal_for(key: int) -> int:
    return _FIRST_KEY + (key & _KEYS - 1)


@inline
def random_below(worker: Struct, count: int) -> int:
    worker.random += uint64(0x61C8864680B583EB)
    return (int64(mix(mix(worker.random))) & 0xFFFFFF) * count >> 24

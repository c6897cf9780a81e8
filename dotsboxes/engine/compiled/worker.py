"""What a thread asks as it searches: whether to stop, who else is here, and for a random number."""

from dotsboxes.engine.compiled.jit import Array, Struct, inline, int64, load, mix, uint64
from dotsboxes.engine.native.layout import FIRST_KEY, IS_ANSWERED, KEYS, TIME_IS_UP


@inline
def must_stop(worker: Struct, signals: Array) -> bool:
    is_told = load(signals, TIME_IS_UP) | load(signals, IS_ANSWERED)
    return is_told != 0 or worker.nodes >= worker.node_limit


@inline
def signal_for(key: int) -> int:
    return FIRST_KEY + (key & KEYS - 1)


@inline
def random_below(worker: Struct, count: int) -> int:
    worker.random += uint64(0x61C8864680B583EB)
    return (int64(mix(mix(worker.random))) & 0xFFFFFF) * count >> 24

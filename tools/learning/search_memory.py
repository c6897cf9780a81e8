"""The memory that one thread learns in."""

from ctypes import Structure, c_int64, c_uint8, c_uint32
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np

from dotsboxes.engine.compiled.jit import Array
from dotsboxes.engine.compiled.network import WEIGHTS
from dotsboxes.engine.native import layout
from dotsboxes.engine.native.layout import ENDS, MAX_CHAINS, WIDTH
from dotsboxes.engine.native.memory import allocate
from dotsboxes.engine.search.network_sets import BEST_NETWORKS

F = TypeVar("F")


def compiled(function: F) -> F:
    """A function that Python calls, and that lets other threads run."""
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
    return cast(F, numba.njit(**options)(cast(Any, function)))


class Sample(Structure):
    """A graph, and what the network should say of it, in shares of 255."""

    _fields_ = (
        ("count", c_int64),
        ("boxes", c_int64),
        ("joints", c_int64),
        ("degree", c_uint8 * ENDS),
        ("chains", c_uint32 * MAX_CHAINS),
        ("chances", c_uint8 * WIDTH),  # of reaching each goal
        ("merits", c_uint8 * MAX_CHAINS),  # of each move, beside the best; all 0 if not known
        ("trace", c_uint8),  # how much its chances owe to the rest of its game
    )


def array_of(kind: Any, count: int) -> Array:
    return np.frombuffer(memoryview(allocate(kind, count)).cast("B"), np.dtype(kind))


def networks_array(count: int) -> Array:
    """Makes room for packed weights. Unlike NumPy's own arrays, its rows start on cache lines."""
    return array_of(c_uint8, count * WEIGHTS.itemsize).view(WEIGHTS)


class SearchMemory(NamedTuple):
    """The arguments of the engine's searches. No two threads share any, so runs repeat exactly."""

    workers: Array  # of one
    stack: Array
    table: Array
    signals: Array
    tree: Array
    edges: Array
    smalls: Array
    priors: Array  # of the moves in the position that is being played

    @classmethod
    def using(cls, networks: Array, seed: int, table_size: int) -> "SearchMemory":
        workers = array_of(layout.Worker, 1)
        workers["networks"], workers["network_count"] = networks.ctypes.data, len(networks)
        workers["small_region"], workers["random"] = BEST_NETWORKS.small_region, seed << 40
        workers["least_prior"] = BEST_NETWORKS.least_prior
        smalls = array_of(layout.SmallGraph, layout.SMALL_DEPTH)
        workers["smalls"] = smalls.ctypes.data
        return cls(
            workers,
            array_of(layout.Graph, layout.STACK_DEPTH),
            array_of(c_int64, table_size),
            array_of(c_int64, layout.SIGNALS),
            array_of(layout.Node, 1 << 13),
            array_of(layout.Edge, (1 << 17) + MAX_CHAINS),
            smalls,
            np.zeros(MAX_CHAINS),
        )

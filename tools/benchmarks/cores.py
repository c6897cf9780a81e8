"""The cores that the engine's benchmarks run on: two, or fewer under `taskset`."""

import itertools
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from dotsboxes.engine.client import EngineClient

T = TypeVar("T")

CORES = sorted(os.sched_getaffinity(0))[:2] if sys.platform == "linux" else [0, 1]


def on_every_core(work: Callable[[EngineClient, int], T], count: int) -> list[T]:
    """Does the work for each number below the count, with an engine of one thread."""
    numbers = iter(range(count))

    def some(_core: int) -> list[T]:
        with EngineClient() as engine:
            engine.get_ready({"Threads": 1})
            return [work(engine, number) for number in numbers]

    with ThreadPoolExecutor(len(CORES)) as pool:
        return list(itertools.chain(*pool.map(some, CORES)))

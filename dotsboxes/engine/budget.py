"""How much a search may spend."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from dotsboxes.engine.answer import RunningSearch

NO_LIMIT = 1 << 60


@dataclass(frozen=True)
class Budget:
    deadline: float = math.inf  # by `time.perf_counter`
    nodes: int = NO_LIMIT
    stop: threading.Event = field(default_factory=threading.Event)
    on_begin: Callable[[RunningSearch], object] = lambda _search: None

    @property
    def seconds(self) -> float:
        """Returns the time that is left, which is none once `stop` is set."""
        return 0 if self.stop.is_set() else max(0, self.deadline - time.perf_counter())

    def at_most(self, seconds: float = math.inf, nodes: int = NO_LIMIT) -> Budget:
        deadline = min(self.deadline, time.perf_counter() + seconds)
        return replace(self, deadline=deadline, nodes=max(0, min(self.nodes, nodes)))

    def part(self, share: float) -> Budget:
        return self.at_most(self.seconds * share, int(self.nodes * share))

"""The threads and the memory that searches run on."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from dotsboxes.engine.budget import Budget
from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled import nimstring, solver, tree
from dotsboxes.engine.compiled.jit import Array, Struct
from dotsboxes.engine.compiled.prospect import Prospect
from dotsboxes.engine.compiled.table import new_table
from dotsboxes.engine.compiled.worker import IS_ANSWERED, SIGNALS, TIME_IS_UP, WORKER

_ALONE_FOR = 1500  # nodes; waking the other threads costs more than a search this small
_WATCH_SECONDS = 0.004


class SpentError(Exception):
    """The budget ran out before the answer was found."""


class Tally(NamedTuple):
    """What the tree knows of a position, for its player to move."""

    visits: float
    chance: float
    margin: float


class Crew:
    def __init__(self, threads: int, megabytes: int, tree_nodes: int) -> None:
        self.threads = threads
        self._workers = np.zeros(threads, WORKER)
        self._stacks = [np.zeros(g.MAX_CHAINS + 3, g.GRAPH) for _ in range(threads)]
        self._table = new_table(megabytes)
        self._signals = np.zeros(SIGNALS, np.int64)
        self._tree = np.zeros(tree_nodes, tree.NODE)
        self._edges = np.zeros(tree_nodes, np.int64)
        self._helpers = ThreadPoolExecutor(threads)
        self._node_limit = 0
        self.forget()

    @property
    def nodes(self) -> int:
        return int(self._workers["nodes"].sum())

    def forget(self) -> None:
        self._table.fill(0)
        self._clear_tree()

    def begin(self, seed: int) -> None:
        """Before each move."""
        workers = self._workers
        workers["nodes"] = workers["history"] = 0
        workers["random"] = [seed + (index << 48) for index in range(self.threads)]
        if (workers["last_edge"] - workers["next_edge"]).sum() < len(self._edges) * 0.7:
            self._clear_tree()

    def rest(self, budget: Budget) -> Budget:
        """What is left of a budget for the whole move."""
        return budget.at_most(nodes=budget.nodes - self.nodes)

    @contextlib.contextmanager
    def spending(self, budget: Budget) -> Iterator[None]:
        """The block is left, wherever it is, when the budget runs out."""
        self._node_limit = self.nodes + budget.nodes
        self._signals[TIME_IS_UP] = budget.seconds == 0
        is_over = threading.Event()
        watch = threading.Thread(target=self._watch, args=(budget, is_over), daemon=True)
        watch.start()
        try:
            with contextlib.suppress(SpentError):
                yield
        finally:
            is_over.set()
            watch.join()

    def bound(self, prospect: Prospect, goal: int) -> int:
        """The solver's answer for the prospect's graph."""
        return self._answer(solver.reaches, prospect, goal)

    def has_control(self, prospect: Prospect, most: int) -> bool | None:
        """Whether the player to move can get it. None if a region has over `most` moves."""
        if prospect.spare:
            return True
        nimber = self._answer(nimstring.evaluate, prospect, most)
        return None if nimber == nimstring.TOO_BIG else nimber != 0

    def explore(self, prospect: Prospect, budget: Budget) -> None:
        """Grows the tree until the budget is spent."""

        def grow(worker: Struct, stack: Array) -> int:
            worker["has_company"] = False  # Playouts are too small to share out.
            shared = self._table, self._signals, self._tree, self._edges
            return tree.explore(worker, stack, *shared, prospect.lead)

        with self.spending(budget):
            self._run(grow, prospect, self.threads)

    def tally(self, prospect: Prospect) -> Tally:
        node = self._tree[tree.find(self._tree, prospect.graph[0], prospect.lead)]
        visits = max(0, float(node["visits"]))
        chance = 1 - (float(node["losses"]) + 0.5) / (visits + 1)
        return Tally(visits, chance, float(node["margins"]) / max(visits, 1))

    def _answer(self, search: Callable[..., int], prospect: Prospect, argument: int) -> int:
        def job(worker: Struct, stack: Array) -> int:
            return search(worker, stack, self._table, self._signals, argument)

        answer = self._run(job, prospect, 1, _ALONE_FOR) if self.threads > 1 else solver.STOPPED
        if answer == solver.STOPPED:
            answer = self._run(job, prospect, self.threads)
        if answer == solver.STOPPED:
            raise SpentError
        return answer

    def _run(
        self, job: Callable[[Struct, Array], int], prospect: Prospect, threads: int, most: int = 0
    ) -> int:
        """The same job on each thread. The first to finish answers for all."""

        def work(index: int) -> int:
            worker, stack = self._workers[index], self._stacks[index]
            stack[0] = prospect.graph[0]
            worker["node_limit"], worker["has_company"] = worker["nodes"] + allowed, threads > 1
            answer = job(worker, stack)
            self._signals[IS_ANSWERED] = True
            return answer

        allowed = (self._node_limit - self.nodes) // threads
        allowed = min(allowed, most or allowed)
        self._signals[IS_ANSWERED] = False
        helpers = [self._helpers.submit(work, index) for index in range(1, threads)]
        return min([work(0), *(helper.result() for helper in helpers)])

    def _watch(self, budget: Budget, is_over: threading.Event) -> None:
        while not is_over.wait(min(budget.seconds, _WATCH_SECONDS)):
            if budget.seconds == 0:
                self._signals[TIME_IS_UP] = True
                return

    def _clear_tree(self) -> None:
        self._tree.view(np.int64).fill(0)
        share = len(self._edges) // self.threads
        self._workers["next_edge"] = [1 + index * share for index in range(self.threads)]
        self._workers["last_edge"] = self._workers["next_edge"] + share - 1

"""The threads and the memory that searches run on."""

import contextlib
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from ctypes import addressof, c_int64
from functools import partial

from dotsboxes.engine import book
from dotsboxes.engine.budget import NO_LIMIT, Budget
from dotsboxes.engine.native import layout, trained_data
from dotsboxes.engine.native.layout import EDGE_CLOCK, IS_ANSWERED, STOPPED, TIME_IS_UP, TOO_BIG
from dotsboxes.engine.native.library import Search, library
from dotsboxes.engine.native.memory import allocate, clear
from dotsboxes.engine.pacing import NODES_A_SECOND
from dotsboxes.engine.search.network_sets import BEST_NETWORKS, NetworkSet
from dotsboxes.engine.search.proof_table import ProofTable
from dotsboxes.engine.search.reduced import Option, ReducedPosition
from dotsboxes.rules import Position

_ALONE_FOR = 1500  # nodes; waking the other threads costs more than a search this small
_WATCH_SECONDS = 0.004
_EDGES_A_NODE = 4


class SpentError(Exception):
    """The budget ran out before the answer was found."""


class Searcher:
    """Runs the machine code's three searches on its threads, until a budget is spent."""

    def __init__(
        self, threads: int, megabytes: int, tree_nodes: int, networks: NetworkSet = BEST_NETWORKS
    ) -> None:
        self.threads = threads
        self.is_within_book = False  # whether this board fits inside one that the book has
        self.question: tuple[ReducedPosition, int] | None = None  # the solver's latest
        self._shared = layout.SharedArrays()
        self.table = ProofTable(self._shared, megabytes)
        self._signals = allocate(c_int64, layout.SIGNALS)
        self._tree = allocate(layout.Node, tree_nodes)
        self._edges = allocate(layout.Edge, _EDGES_A_NODE * tree_nodes + layout.MAX_CHAINS)
        self._shared.signals = addressof(self._signals)
        self._shared.tree, self._shared.tree_size = addressof(self._tree), len(self._tree)
        self._shared.edges, self._shared.edge_count = addressof(self._edges), len(self._edges)
        self._scratch: list[object] = []  # that the workers point to
        self._workers = [self._new_worker() for _ in range(threads)]
        self._reader = self._new_worker()  # It looks things up, even while the others search.
        self._helpers = ThreadPoolExecutor(threads)
        self._watcher = ThreadPoolExecutor(1)  # A new thread would cost more than most proofs.
        self._node_limit = self._earlier_nodes = 0
        self._networks = networks
        self.use_networks(networks)
        self.forget()

    @property
    def nodes(self) -> int:
        return sum(worker.nodes for worker in self._workers)

    @property
    def nodes_ever(self) -> int:
        return self._earlier_nodes + self.nodes

    def forget(self) -> None:
        self.table.forget()
        self._clear_tree()

    def use_networks(self, networks: NetworkSet) -> None:
        """Has the tree ask these networks from now on. What others told it is forgotten."""
        if networks.file != self._networks.file:
            self._clear_tree()
        self._networks = networks
        for worker in self._workers:
            worker.networks = addressof(trained_data.weights(networks.file))
            worker.network_count, worker.small_region = networks.amount, networks.small_region
            worker.least_prior = networks.least_prior

    def look_up(self, position: Position, options: list[Option]) -> list[Option]:
        """Gives the position's options the margins that the book has for them."""
        if self.is_within_book:
            for option in options:
                if (margin := book.margin(position.play(option.line))) is not None:
                    option.margin = margin if option.keeps_turn else -margin
        return options

    def begin(self, seed: int) -> None:
        """Resets the counts and the randomness. Call it before each move."""
        self._earlier_nodes += self.nodes
        for index, worker in enumerate(self._workers):
            worker.nodes, worker.random = 0, seed + (index << 48)
            clear(worker.history)

    def remaining(self, budget: Budget) -> Budget:
        """Returns what is left of a budget that was for the whole move."""
        return budget.at_most(nodes=budget.nodes - self.nodes)

    def nodes_in(self, budget: Budget) -> float:
        """Estimates how many nodes the budget allows."""
        return min(budget.nodes, budget.seconds * NODES_A_SECOND * self.threads)

    @contextlib.contextmanager
    def spending(self, budget: Budget) -> Iterator[None]:
        """The block is left, wherever it is, when the budget runs out."""
        self._node_limit = self.nodes + budget.nodes
        self._signals[TIME_IS_UP] = budget.seconds == 0
        is_over = threading.Event()
        watch = self._watcher.submit(self._watch, budget, is_over)
        try:
            with contextlib.suppress(SpentError):
                yield
        finally:
            is_over.set()
            if not watch.cancel():
                watch.result()

    def recall(self, reduced: ReducedPosition) -> None:
        """Narrows the position's bounds to what has been proven of its graph already."""
        ask = partial(library().recall, self._reader, self._shared, reduced.graph)
        with self.table.lock:
            low, high = ask(False), ask(True)
        reduced.low, reduced.high = max(reduced.low, low), min(reduced.high, high)

    def bound(self, reduced: ReducedPosition, goal: int) -> int:
        """Asks the solver whether the position's graph reaches the goal, and returns a bound."""
        self.question = reduced, goal
        return self._answer(library().reaches, reduced, goal)

    def has_control(self, reduced: ReducedPosition, most: int) -> bool | None:
        """Says whether the mover can get control, or None if a region has over `most` moves."""
        if reduced.spare:
            return True
        nimber = self.nimber(reduced, most)
        return None if nimber is None else nimber != 0

    def nimber(self, reduced: ReducedPosition, most: int) -> int | None:
        """Returns the graph's nimber, or None if a region has over `most` moves."""
        nimber = self._answer(library().nimber, reduced, most)
        return None if nimber == TOO_BIG else nimber

    def explore(self, reduced: ReducedPosition, budget: Budget) -> None:
        """Grows the tree until the budget is spent."""
        with self.spending(budget):
            self._run(library().explore, reduced, reduced.lead, self.threads, NO_LIMIT)

    def node(self, reduced: ReducedPosition) -> layout.Node:
        """Returns the position's node, which has no visits if the tree has not been there."""
        place = library().find(self._shared, reduced.graph, reduced.lead)
        return self._tree[place] if place >= 0 else layout.Node()

    def _answer(self, search: Search, reduced: ReducedPosition, argument: int) -> int:
        """Starts on one thread, goes on with all, and gives the table more room when it is full."""
        answer = STOPPED
        if self.threads > 1:
            answer = self._run(search, reduced, argument, 1, _ALONE_FOR)
        while answer == STOPPED:
            until_full = self.table.nodes_to_fill - self.nodes
            will_fill = until_full < self._node_limit - self.nodes
            answer = self._run(search, reduced, argument, self.threads, until_full)
            if answer == STOPPED:
                if self._signals[TIME_IS_UP] or self._node_limit - self.nodes < self.threads:
                    raise SpentError
                if will_fill:
                    self.table.grow()
        return answer

    def _run(
        self, search: Search, reduced: ReducedPosition, argument: int, threads: int, most: int
    ) -> int:
        """Runs the same search on each thread. The first to finish answers for all."""

        def work(worker: layout.Worker) -> int:
            worker.node_limit, worker.has_company = worker.nodes + allowed, has_company
            answer = search(worker, self._shared, reduced.graph, argument)
            self._signals[IS_ANSWERED] = True
            return answer

        has_company = threads > 1 and search is not library().explore  # Its proofs are too small.
        allowed = min(self._node_limit - self.nodes, most) // threads
        self._signals[IS_ANSWERED] = False
        helpers = [self._helpers.submit(work, worker) for worker in self._workers[1:threads]]
        return min([work(self._workers[0]), *(helper.result() for helper in helpers)])

    def _watch(self, budget: Budget, is_over: threading.Event) -> None:
        while not is_over.wait(min(budget.seconds, _WATCH_SECONDS)):
            if budget.seconds == 0:
                self._signals[TIME_IS_UP] = True
                return

    def _new_worker(self) -> layout.Worker:
        worker: layout.Worker = allocate(layout.Worker, 1)[0]
        stack = allocate(layout.Graph, layout.STACK_DEPTH)
        smalls = allocate(layout.SmallGraph, layout.SMALL_DEPTH)
        worker.stack, worker.smalls = addressof(stack), addressof(smalls)
        self._scratch += [stack, smalls]
        return worker

    def _clear_tree(self) -> None:
        clear(self._tree)
        self._signals[EDGE_CLOCK] = 0

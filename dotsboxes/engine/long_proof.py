"""A proof that may take hours. It tells how far it has got, and its work can be saved."""

import itertools
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from dotsboxes.engine.answer import EngineAnswer, Lines
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.native.layout import Graph
from dotsboxes.engine.player import EnginePlayer, Options
from dotsboxes.engine.proof_file import ProofFileError, SavedProof
from dotsboxes.engine.search.proof import reaches
from dotsboxes.engine.search.proof_table import megabytes_for
from dotsboxes.engine.search.reduced import ReducedPosition, any_option, moves_in, survey
from dotsboxes.engine.search.searcher import SpentError
from dotsboxes.i18n import _
from dotsboxes.rules import Position

_SAVED_SHARE = 128  # One entry in so many may be saved, so that saving takes little memory.
_DEARER = 4  # times the work, that an entry must have taken each time that there are too many


class Progress(NamedTuple):
    low: int  # The margin is proven to be from here
    high: int  # to here.
    lines_known: int  # of the open lines, that have a proven bound
    replies_refuted: int  # where it has got furthest in the line that it is working on
    replies: int


class LongProof:
    """One thread calls `analyse` or `reaches`. Meanwhile another may ask for the rest."""

    def __init__(self, options: Options, on_getting_ready: Callable[[], object]) -> None:
        self.stop = threading.Event()
        self._options, self._player = options, EnginePlayer()
        self._player.get_ready(options, on_getting_ready)
        self._searcher = self._player.searcher(options)
        self._began, self._earlier_nodes = time.monotonic(), 0
        self._worth_saving = 64  # nodes

    @property
    def nodes(self) -> int:
        return self._earlier_nodes + self._searcher.nodes_ever

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def take_up(self, saved: SavedProof) -> None:
        """Refuses work that it could not save again whole."""
        table = self._searcher.table
        needed = saved.entries.amount * _SAVED_SHARE
        while len(table) < max(needed, saved.entries.table_size) and table.can_grow:
            table.grow()
        if len(table) < needed:
            message = _("Its work needs more memory. Go on with --hash {megabytes}.")
            raise ProofFileError(message.format(megabytes=megabytes_for(needed)))
        table.store_copies(saved.entries)
        self._began, self._earlier_nodes = self._began - saved.seconds, saved.nodes

    def analyse(self, position: Position, lines: Lines, seconds: float) -> EngineAnswer:
        budget = Budget(stop=self.stop).at_most(seconds)
        return self._player.choose(position, self._options, budget, lines)

    def reaches(self, position: Position, margin: int) -> bool:
        """Says only whether the mover can get that much. Raises `SpentError` if it is stopped."""
        with self._searcher.spending(Budget(stop=self.stop)):
            return reaches(self._searcher, survey(position)[0], margin)
        raise SpentError

    def saved(self) -> SavedProof:
        """Gathers what was dearest to prove. The rest is soon proven again."""
        table = self._searcher.table
        room = len(table) // _SAVED_SHARE
        while (entries := table.copy_out(self._worth_saving, room)).amount == room:
            self._worth_saving *= _DEARER
        return SavedProof(self.nodes, self.seconds, entries)

    def progress(self, position: Position) -> Progress:
        options = [any_option(position, line) for line in position.open_lines]
        known = 0
        for option in options:
            unknown = option.bounds
            self._searcher.recall(option.after)
            known += option.bounds != unknown
        low, high = map(max, zip(*(option.bounds for option in options), strict=True))
        refuted = self._furthest_refutation()
        return Progress(low, high, known, sum(refuted), len(refuted))

    def _furthest_refutation(self) -> list[bool]:
        """If the latest question's answer is yes, its work goes into the replies to one move."""
        if not self._searcher.question:
            return []
        asked, goal = self._searcher.question
        moves = moves_in(asked.graph)
        questions = [(asked.graph, goal)]
        questions += ((after, 2 - goal - given) for _index, given, after in moves if after.boxes)
        refutations = itertools.starmap(self._refuted, questions)
        return max(refutations, key=lambda refuted: sum(refuted) / len(refuted))

    def _refuted(self, graph: Graph, goal: int) -> list[bool]:
        """Says of each move whether it is proven to miss the goal."""
        refuted = []
        for _index, given, child in moves_in(graph):
            self._searcher.recall(after := ReducedPosition(child, 0))
            refuted.append(-given - after.low < goal)
        return refuted

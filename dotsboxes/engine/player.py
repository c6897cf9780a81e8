"""The six levels, behind one `choose`. The machine code is loaded when a level needs it."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from dotsboxes.engine.answer import Answer, Lines
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.native import library
from dotsboxes.engine.search.analysis import analyse
from dotsboxes.engine.search.move_chooser import MoveChooser
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.engine.simple import SIMPLE_LEVELS
from dotsboxes.rules import Position

_FIXED_NODES = {4: 1_000, 5: 15_000}


@dataclass(frozen=True)
class Options:
    level: int = 6
    threads: int = min(2, os.cpu_count() or 1)
    hash: int = 128  # megabytes
    seed: int = -1  # below 0, games vary


class _SearcherSize(NamedTuple):
    threads: int
    megabytes: int
    tree_nodes: int


_SMALL_SEARCHER = _SearcherSize(1, 1, 1 << 15)


class Computer:
    def __init__(self) -> None:
        self._searchers: dict[_SearcherSize, Searcher] = {}

    def is_ready(self, options: Options) -> bool:
        return options.level in SIMPLE_LEVELS or _searcher_size(options) in self._searchers

    def get_ready(self, options: Options, on_progress: Callable[[], object]) -> None:
        """Loads the search and sets its memory aside. `on_progress` hears of a long compile."""
        if self.is_ready(options):
            return
        library.load(on_progress)
        size = _searcher_size(options)
        if size != _SMALL_SEARCHER:  # The old table goes before the new one comes.
            self._searchers = {
                old: self._searchers[old] for old in self._searchers.keys() & {_SMALL_SEARCHER}
            }
        self._searchers[size] = Searcher(*size)

    def forget(self) -> None:
        for searcher in self._searchers.values():
            searcher.forget()

    def choose(
        self, position: Position, options: Options, budget: Budget, lines: Lines | None = None
    ) -> Answer:
        """After `get_ready`."""
        if position.is_over:
            return Answer(None, position.lead, True)
        dice = _dice(position, options.seed)
        if options.level in SIMPLE_LEVELS:
            return Answer(SIMPLE_LEVELS[options.level](position, dice))
        searcher = self._searchers[_searcher_size(options)]
        if options.level in _FIXED_NODES:
            searcher.forget()  # So that a move depends on nothing but the position and the seed.
            budget = budget.at_most(nodes=_FIXED_NODES[options.level])
        if lines:
            return analyse(searcher, position, budget, lines)
        return MoveChooser(searcher, position, dice).choose(
            budget, sets_traps=options.level not in _FIXED_NODES
        )


def _searcher_size(options: Options) -> _SearcherSize:
    if options.level in _FIXED_NODES:
        return _SMALL_SEARCHER
    return _SearcherSize(options.threads, options.hash, 1 << 20)


def _dice(position: Position, seed: int) -> Random:
    return Random(f"{seed} {sorted(position.drawn)} {position.score}" if seed >= 0 else None)

"""Every rung of the ladder, behind one `choose`. The machine code loads when a level needs it."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from dotsboxes.engine import book, opening_book
from dotsboxes.engine.answer import EngineAnswer, Lines, chance_with, names_winner
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.native import library
from dotsboxes.engine.rungs import FIXED_NODES, forgets
from dotsboxes.engine.search.analysis import analyse
from dotsboxes.engine.search.move_chooser import MoveChooser
from dotsboxes.engine.search.network_sets import BEST_NETWORKS, LADDER_NETWORK, best_networks
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.engine.simple import SIMPLE_LEVELS
from dotsboxes.players.levels import LADDER, Rung
from dotsboxes.rules import Position


@dataclass(frozen=True)
class Options:
    rung: Rung = LADDER[-1]
    threads: int = min(2, os.cpu_count() or 1)
    hash: int = 128  # megabytes
    seed: int = -1  # below 0, games vary
    has_book: bool = True


class _SearcherSize(NamedTuple):
    threads: int
    megabytes: int
    tree_nodes: int


_SMALL_SEARCHER = _SearcherSize(1, 1, 1 << 11)


class EnginePlayer:
    def __init__(self) -> None:
        self._searchers: dict[_SearcherSize, Searcher] = {}

    def is_ready(self, options: Options) -> bool:
        return self._searchers.keys() >= _searcher_sizes(options)

    def get_ready(self, options: Options, on_progress: Callable[[], object]) -> None:
        """Loads the search and sets its memory aside. `on_progress` hears of a long compile."""
        for size in _searcher_sizes(options) - self._searchers.keys():
            library.load(on_progress)
            if size != _SMALL_SEARCHER:  # The old table goes before the new one comes.
                for old in self._searchers.keys() - {_SMALL_SEARCHER}:
                    del self._searchers[old]
                book.load()  # now, and not in the time for a move
                opening_book.load()
            networks = LADDER_NETWORK if size == _SMALL_SEARCHER else BEST_NETWORKS
            self._searchers[size] = Searcher(*size, networks)

    def forget(self) -> None:
        for searcher in self._searchers.values():
            searcher.forget()

    def searcher(self, options: Options) -> Searcher:
        """Returns the one that the options' level searches with, once it is ready."""
        return self._searchers[_searcher_size(options.rung.level, options)]

    def shrink_tables(self) -> None:
        for searcher in self._searchers.values():
            searcher.table.shrink()

    def choose(
        self, position: Position, options: Options, budget: Budget, lines: Lines | None = None
    ) -> EngineAnswer:
        """Chooses a move, or analyses `lines`. `get_ready` must have been called first."""
        if position.is_over:
            return EngineAnswer(None, position.lead, True, chance=chance_with(position.lead))
        dice = _dice(position, options.seed)
        level = options.rung.level - (not lines and forgets(options.rung, dice))
        if level in SIMPLE_LEVELS:
            return EngineAnswer(SIMPLE_LEVELS[level](position, dice))
        searcher = self._searchers[_searcher_size(level, options)]
        if level in FIXED_NODES:
            budget = budget.at_most(nodes=FIXED_NODES[level])
            return _counted(searcher, position, budget, lines, dice)
        searcher.is_within_book = options.has_book and book.covers(position.grid)
        if options.rung != LADDER[-1] and not lines:
            searcher.use_networks(LADDER_NETWORK)
        else:
            nodes = searcher.nodes_in(budget)
            if options.has_book and (known := opening_book.answer(position, nodes, lines, dice)):
                return known
            searcher.use_networks(best_networks(position.grid, nodes))
        if not lines:
            return MoveChooser(searcher, position, dice).choose(budget, is_playing=True)
        found = analyse(searcher, position, budget, lines)
        if not options.has_book or names_winner(found.chance):
            return found
        known = opening_book.answer(position, 0, lines, dice)  # It may have proven more.
        return known if known and names_winner(known.chance) else found


def _counted(
    searcher: Searcher, position: Position, budget: Budget, lines: Lines | None, dice: Random
) -> EngineAnswer:
    """Answers for levels 4 and 5, from nothing but the position and the seed."""
    searcher.forget()
    if lines:
        return analyse(searcher, position, budget, lines)
    return MoveChooser(searcher, position, dice).choose_by_counting(budget)


def _searcher_sizes(options: Options) -> set[_SearcherSize]:
    """Lists the searchers that the rung needs: its level's, and perhaps the one below's."""
    rung = options.rung
    levels = {rung.level, rung.level - rung.is_forgetful} - SIMPLE_LEVELS.keys()
    return {_searcher_size(each, options) for each in levels}


def _searcher_size(level: int, options: Options) -> _SearcherSize:
    if level in FIXED_NODES:
        return _SMALL_SEARCHER
    tree_nodes = min(max(1 << 8 + options.hash.bit_length(), 1 << 17), 1 << 21)
    return _SearcherSize(options.threads, options.hash, tree_nodes)


def _dice(position: Position, seed: int) -> Random:
    return Random(f"{seed} {sorted(position.drawn)} {position.score}" if seed >= 0 else None)

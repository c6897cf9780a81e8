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
from dotsboxes.engine.search.crew import Crew
from dotsboxes.engine.search.thinker import Thinker
from dotsboxes.engine.simple import SIMPLE_LEVELS
from dotsboxes.rules import Position

_FIXED_NODES = {4: 1_000, 5: 15_000}


@dataclass(frozen=True)
class Options:
    level: int = 6
    threads: int = min(2, os.cpu_count() or 1)
    hash: int = 128  # megabytes
    seed: int = -1  # below 0, games vary


class _CrewSize(NamedTuple):
    threads: int
    megabytes: int
    tree_nodes: int


_SMALL_CREW = _CrewSize(1, 1, 1 << 15)


class Computer:
    def __init__(self) -> None:
        self._crews: dict[_CrewSize, Crew] = {}

    def is_ready(self, options: Options) -> bool:
        return options.level in SIMPLE_LEVELS or _crew_size(options) in self._crews

    def get_ready(self, options: Options, on_progress: Callable[[], object]) -> None:
        """Loads the search and sets its memory aside. `on_progress` hears of a long compile."""
        if self.is_ready(options):
            return
        library.load(on_progress)
        size = _crew_size(options)
        if size != _SMALL_CREW:  # The old table goes before the new one comes.
            self._crews = {old: self._crews[old] for old in self._crews.keys() & {_SMALL_CREW}}
        self._crews[size] = Crew(*size)

    def forget(self) -> None:
        for crew in self._crews.values():
            crew.forget()

    def choose(
        self, position: Position, options: Options, budget: Budget, lines: Lines | None = None
    ) -> Answer:
        """After `get_ready`."""
        if position.is_over:
            return Answer(None, position.lead, True)
        dice = _dice(position, options.seed)
        if options.level in SIMPLE_LEVELS:
            return Answer(SIMPLE_LEVELS[options.level](position, dice))
        crew = self._crews[_crew_size(options)]
        if options.level in _FIXED_NODES:
            crew.forget()  # So that a move depends on nothing but the position and the seed.
            budget = budget.at_most(nodes=_FIXED_NODES[options.level])
        if lines:
            return analyse(crew, position, budget, lines)
        return Thinker(crew, position, dice).choose(
            budget, sets_traps=options.level not in _FIXED_NODES
        )


def _crew_size(options: Options) -> _CrewSize:
    if options.level in _FIXED_NODES:
        return _SMALL_CREW
    return _CrewSize(options.threads, options.hash, 1 << 20)


def _dice(position: Position, seed: int) -> Random:
    return Random(f"{seed} {sorted(position.drawn)} {position.score}" if seed >= 0 else None)

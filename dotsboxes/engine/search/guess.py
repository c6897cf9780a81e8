"""Estimates positions and moves from the Monte Carlo tree. None of it is proven."""

from __future__ import annotations

import math
from typing import NamedTuple

from dotsboxes.engine.budget import Budget
from dotsboxes.engine.native.layout import BOX_WORTH
from dotsboxes.engine.search.reduced import Option, ReducedPosition
from dotsboxes.engine.search.searcher import Searcher

_DOUBT = 0.6  # how much the chance from a single visit is marked down
# The tree averages over bad moves too, which blurs its chances, and on a large board it trusts
# control too much. These undo both. They are fitted to proven positions.
_MOST_SHARPNESS, _TRUE_AT_BOXES = 1.7, 40
_DRAWS_PULL = 1.6  # Where a game can be drawn, a slight edge mostly ends so. This is fitted too.
_DRAWISH = 0.15  # from an even chance


class Guess(NamedTuple):
    visits: float = 0
    chance: float = 0.5  # of winning, where a draw is half
    margin: float = 0  # the final one

    @property
    def for_opponent(self) -> Guess:
        return Guess(self.visits, 1 - self.chance, -self.margin)

    @property
    def merit(self) -> float:
        """Ranks a move by a chance it is very likely to have, so few visits count against it."""
        return self.chance + BOX_WORTH * self.margin - _DOUBT / math.sqrt(self.visits + 0.1)

    def percent(self, boxes: int) -> int:
        """Calibrates the chance for a board of so many boxes, and keeps it from 0 and 100."""
        sharpness = min(_MOST_SHARPNESS, _TRUE_AT_BOXES / boxes)
        ours, theirs = (max(each, 0) ** sharpness for each in (self.chance, 1 - self.chance))
        edge = (ours - theirs) / (ours + theirs)
        edge = math.copysign(abs(edge) ** (1 if boxes % 2 else _DRAWS_PULL), edge)
        return min(max(round(50 + 50 * edge), 1), 99)

    def whole_margin(self, boxes: int) -> int:
        """Rounds to a margin that the board can end with, and that agrees with `chance`."""
        least = 1 if boxes % 2 else 0 if abs(self.chance - 0.5) < _DRAWISH else 2
        side = 1 if self.chance >= 0.5 else -1
        return side * (least + 2 * max(0, round((side * self.margin - least) / 2)) * bool(least))


def explore(searcher: Searcher, position: ReducedPosition, budget: Budget) -> None:
    """Grows the tree from here, or from both ways of dealing with the spare boxes."""
    if position.spare:
        searcher.explore(position.taking_spare, budget.part(0.5))
        searcher.explore(position.leaving_spare, budget.at_most(nodes=budget.nodes // 2))
    else:
        searcher.explore(position, budget)


def guess(searcher: Searcher, option: Option) -> Guess:
    """Returns the tree's estimate for the player who makes this move."""
    after = option.after
    if after.spare:
        taking, leaving = _of(searcher, after.taking_spare), _of(searcher, after.leaving_spare)
        found = max(taking, leaving.for_opponent, key=lambda each: each.merit)
    else:
        found = _of(searcher, after)
    return found if option.keeps_turn else found.for_opponent


def _of(searcher: Searcher, position: ReducedPosition) -> Guess:
    node = searcher.node(position)
    return Guess(node.visits, node.chance, node.margin) if node.visits else Guess()

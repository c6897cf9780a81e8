"""Finds exact margins from the solver's yes and no. Any of these may raise `SpentError`."""

from dotsboxes.engine.search.reduced import Option, ReducedPosition
from dotsboxes.engine.search.searcher import Searcher

_BEYOND = 1000  # any margin


class Proof:
    """Closes in on a position's margin, and keeps what it learned if it is interrupted."""

    def __init__(self, searcher: Searcher, options: list[Option]) -> None:
        self._searcher = searcher
        self.options = options  # in the order to try them
        self.best = options[0]
        self.low, self.high = -_BEYOND, _BEYOND  # Every margin has the parity of the board's boxes.
        self.recall()

    def recall(self) -> None:
        """Takes in what other searches and the book have proven. It needs no budget."""
        for option in self.options:
            self._searcher.recall(option.after)
            if option.bounds[0] > self.low:
                self.low, self.best = option.bounds[0], option
        self.high = min(self.high, max(option.bounds[1] for option in self.options))

    @property
    def is_exact(self) -> bool:
        return self.low == self.high

    @property
    def has_result(self) -> bool:
        """Says whether the win, the draw or the loss is proven."""
        return self.is_exact or not self.low <= 0 <= self.high

    def settle_result(self) -> None:
        while not self.has_result:
            self._try(min(self.high, 1))

    def settle_margin(self) -> None:
        self.settle_result()
        while not self.is_exact:
            self._try(self.low + 2 if self.low > 0 else self.high)

    def _try(self, goal: int) -> None:
        goal += (goal + self.high) % 2
        for option in sorted(self.options, key=lambda option: option is not self.best):
            if gets(self._searcher, option, goal):
                self.low, self.best = max(goal, option.bounds[0]), option
                return
        self.high = min(goal - 2, max(option.bounds[1] for option in self.options))


def gets(searcher: Searcher, option: Option, goal: int) -> bool:
    """Says whether this move gets a final margin of `goal` or more."""
    if option.margin is not None:
        return option.margin >= goal
    if option.keeps_turn:
        return reaches(searcher, option.after, goal)
    return not reaches(searcher, option.after, 1 - goal)


def reaches(searcher: Searcher, reduced: ReducedPosition, goal: int) -> bool:
    need, spare = goal - reduced.lead, reduced.spare
    if not spare:
        return _is_worth(searcher, reduced, need)
    return (
        need <= 0
        or not _is_worth(searcher, reduced, 1 - need - spare)  # by leaving the spare boxes
        or _is_worth(searcher, reduced, need - spare)  # by taking them
    )


def _is_worth(searcher: Searcher, reduced: ReducedPosition, goal: int) -> bool:
    goal += (goal + reduced.boxes) % 2
    if reduced.low < goal <= reduced.high:
        bound = searcher.bound(reduced, goal)
        if bound >= goal:
            reduced.low = bound
        else:
            reduced.high = bound
    return reduced.low >= goal

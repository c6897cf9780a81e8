"""Finds the lines that make one playout's long chains and loops differ from another's."""

from typing import NamedTuple

from dotsboxes.rules import Line, Player
from dotsboxes.teaching.judging.playout import OpenedChain, Playout

_CHAIN_PRICE, _LOOP_PRICE = 4, 8  # of keeping control, in margin


class Cut(NamedTuple):
    """A line of one playout, drawn across what is a long chain or a loop in the other."""

    line: Line
    player: Player
    whole: OpenedChain
    pieces: list[OpenedChain]  # the long chains and loops that have its boxes, with the line drawn

    @property
    def more_chains(self) -> int:
        """Counts the long chains that it adds, which may be minus one."""
        return len(self.pieces) - (not self.whole.is_loop)

    @property
    def weight(self) -> int:
        """Estimates how much it changes the controlled value."""
        if self.whole.is_loop:
            return _LOOP_PRICE - _CHAIN_PRICE
        return _worth(self.whole) - sum(map(_worth, self.pieces))


def cuts(uncut: Playout, cutting: Playout) -> list[Cut]:
    """A chain counts only if it comes out smaller or in two, and a loop if one chain is left."""
    found = []
    for whole in only_in(uncut, cutting):
        line = next((line for line in cutting.walls if line in whole.links), None)
        pieces = [each for each in cutting.long if not set(each.boxes).isdisjoint(whole.boxes)]
        sizes = [len(each.boxes) for each in pieces]
        is_smaller = len(sizes) <= 2 and max(sizes, default=0) < len(whole.boxes)
        is_cut = len(sizes) <= 1 if whole.is_loop else is_smaller
        if line and is_cut and not any(each.is_loop for each in pieces):
            found.append(Cut(line, cutting.walls[line], whole, pieces))
    return found


def only_in(playout: Playout, other: Playout) -> list[OpenedChain]:
    """Returns the long chains and loops that the other playout does not have."""
    shared = [(set(each.boxes), each.is_loop) for each in other.long]
    return [each for each in playout.long if (set(each.boxes), each.is_loop) not in shared]


def _worth(opened: OpenedChain) -> int:
    return len(opened.boxes) - (_LOOP_PRICE if opened.is_loop else _CHAIN_PRICE)

"""Finds the lines that make one playout's long chains and loops differ from another's."""

from collections.abc import Collection
from typing import NamedTuple

from dotsboxes.rules import Line, Player
from dotsboxes.rules.chains import LONG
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


def cuts(uncut: Playout, cutting: Playout, lines: Collection[Line]) -> list[Cut]:
    """Looks only at these lines of the cutting playout. Later ones are too far off to be causes."""
    found = []
    for whole in only_in(uncut, cutting):
        line = next((each for each in cutting.walls if each in whole.links), None)
        pieces = [each for each in cutting.long if not set(each.boxes).isdisjoint(whole.boxes)]
        if line and line in lines and _is_plain_to_see(whole, pieces):
            found.append(Cut(line, cutting.walls[line], whole, pieces))
    return found


def _is_plain_to_see(whole: OpenedChain, pieces: list[OpenedChain]) -> bool:
    """A loop leaves at most one chain. A chain leaves two, or a smaller one in its place."""
    if any(each.is_loop for each in pieces) or len(pieces) > 2 - whole.is_loop:
        return False
    least = 2 if pieces[1:] else max(LONG, sum(len(each.boxes) - 1 for each in pieces))
    if pieces[1:] and len(whole.boxes) < 2 * LONG:
        return False
    return whole.is_loop or all(
        least <= len(set(each.boxes) & set(whole.boxes)) and len(each.boxes) < len(whole.boxes)
        for each in pieces
    )


def only_in(playout: Playout, other: Playout) -> list[OpenedChain]:
    """Returns the long chains and loops that the other playout does not have."""
    shared = [(set(each.boxes), each.is_loop) for each in other.long]
    return [each for each in playout.long if (set(each.boxes), each.is_loop) not in shared]


def _worth(opened: OpenedChain) -> int:
    return len(opened.boxes) - (_LOOP_PRICE if opened.is_loop else _CHAIN_PRICE)

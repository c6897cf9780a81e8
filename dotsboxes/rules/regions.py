"""Nobody opens a long chain by choice, so long chains cut the board into separate regions."""

from typing import NamedTuple

from dotsboxes.rules.chains import LONG, Chain, ChainFinder
from dotsboxes.rules.grid import Box, Line
from dotsboxes.rules.position import Position


class Region(NamedTuple):
    """Safe lines and short chains that meet at joints. A move in one region changes no other."""

    moves: tuple[Chain, ...]
    exits: tuple[Chain, ...]  # the long chains that leave it, each as if it led to the border

    @property
    def lines(self) -> frozenset[Line]:
        return frozenset(line for chain in self.moves for line in chain.lines)

    @property
    def name(self) -> Line:
        return min(self.lines)

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(sorted({box for c in self.moves for box in (*c.boxes, *c.ends) if box}))


def regions(position: Position) -> list[Region]:
    """Finds the regions left once all that is on offer is taken, smallest first."""
    chains = chains_left(position)
    groups: list[tuple[set[Box], list[Chain]]] = []
    for chain in (chain for chain in chains if len(chain.boxes) < LONG):
        joints, moves = set(filter(None, chain.ends)), [chain]
        for group in [group for group in groups if group[0] & joints]:
            groups.remove(group)
            joints, moves = joints | group[0], group[1] + moves
        groups.append((joints, moves))
    long = [chain for chain in chains if len(chain.boxes) >= LONG]
    found = (
        Region(
            tuple(moves),
            tuple(c._replace(ends=(end, None)) for c in long for end in c.ends if end in joints),
        )
        for joints, moves in groups
    )
    return sorted(found, key=lambda region: (len(region.moves), region.name))


def settled(position: Position) -> list[Chain]:
    """Finds the long chains and loops that touch no joint, which no other move can change."""
    return [c for c in chains_left(position) if len(c.boxes) >= LONG and c.ends == (None, None)]


def unsettled(position: Position) -> list[Chain]:
    """Finds the long chains that end at a joint. They may yet grow, merge or close into loops."""
    return [c for c in chains_left(position) if len(c.boxes) >= LONG and any(c.ends)]


def bare_joints(position: Position) -> list[Box]:
    """Finds the joints where only long chains meet, which are in no region."""
    ends = {end for chain in unsettled(position) for end in chain.ends if end}
    return sorted(ends.difference(*(region.boxes for region in regions(position))))


def on_offer(position: Position) -> list[Box]:
    finder = ChainFinder(position)
    before = list(finder.open_sides)
    finder.take_all()
    return [box for box in before if box not in finder.open_sides]


def chains_left(position: Position) -> list[Chain]:
    finder = ChainFinder(position)
    finder.take_all()
    return finder.chains()

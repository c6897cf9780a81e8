"""A position as the compiled code sees it, and the moves worth thinking about in it."""

from __future__ import annotations

import functools
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from dotsboxes.engine.native.layout import BORDER, LOOP, Graph, pack_chain
from dotsboxes.engine.native.library import library
from dotsboxes.rules import Box, Grid, Line, Position
from dotsboxes.rules.chains import Chain, ChainFinder, Offer


class ReducedPosition:
    """What is left once the boxes on offer are taken, and where the player to move stands.

    With V the value of `graph` to whoever moves in it, the final margin is `lead + V`. If the
    player may take `spare` more boxes or leave them, it is `lead + |V + spare|`.
    """

    def __init__(self, graph: Graph, lead: int, spare: int = 0) -> None:
        self.graph = graph
        self.lead = lead
        self.spare = spare
        self.boxes: int = graph.boxes
        self.low: int = -self.boxes  # what is proven of V
        self.high: int = self.boxes

    @property
    def taking_spare(self) -> ReducedPosition:
        """The same player moves next."""
        return ReducedPosition(self.graph, self.spare + self.lead)

    @property
    def leaving_spare(self) -> ReducedPosition:
        """The opponent takes them, and moves next."""
        return ReducedPosition(self.graph, self.spare - self.lead)

    @property
    def bounds(self) -> tuple[int, int]:
        """Returns the proven bounds of the final margin."""
        low, high = self.low + self.spare, self.high + self.spare
        if self.spare:
            low, high = max(low, -high, low % 2), max(-low, high)
        return self.lead + low, self.lead + high


@dataclass(eq=False)
class Option:
    line: Line
    after: ReducedPosition
    keeps_turn: bool  # whether `after` is ours, or the opponent's
    rank: int = 0  # lower is likelier to be good
    margin: int | None = None  # our final margin after it, if the book has that

    @property
    def bounds(self) -> tuple[int, int]:
        """Returns the proven bounds of our final margin after this move."""
        if self.margin is not None:
            return self.margin, self.margin
        low, high = self.after.bounds
        return (low, high) if self.keeps_turn else (-high, -low)


def survey(position: Position) -> tuple[ReducedPosition, Offer, list[Chain]]:
    finder = ChainFinder(position)
    offer = finder.take_all()
    chains = sorted(finder.chains(), key=lambda chain: off_centre(position.grid, chain.opening))
    lead = position.lead + offer.free_boxes
    return ReducedPosition(graph_of(chains), lead, offer.spare), offer, chains


@functools.cache
def off_centre(grid: Grid, line: Line) -> float:
    """Of equal moves the solver tries the earlier, and central ones make for smaller proofs."""
    middle = line.start.column + line.end.column, line.start.row + line.end.row
    return math.dist(middle, (grid.columns - 1, grid.rows - 1))


def options_in(position: Position) -> list[Option]:
    """Lists the moves worth searching. At least one of them is a best move."""
    now, offer, chains = survey(position)
    if offer.free:
        return [Option(offer.free[0], now, True)]
    if offer.last:
        take, leave = offer.last.lines[:2]
        return [Option(take, now.taking_spare, True), Option(leave, now.leaving_spare, False)]
    return _openings(now, chains)


def any_option(position: Position, line: Line) -> Option:
    after = position.play(line)
    return Option(line, survey(after)[0], after.turn == position.turn)


def moves_in(graph: Graph) -> Iterator[tuple[int, int, Graph]]:
    """Yields each chain worth opening: its index, the boxes that it gives, and what is left."""
    for index in range(graph.count):
        if (given := library().play(graph, index, child := Graph())) >= 0:
            yield index, given, child


def _openings(now: ReducedPosition, chains: list[Chain]) -> list[Option]:
    options = []
    for index, given, child in moves_in(now.graph):
        chain, spare = chains[index], library().spare(now.graph.chains[index])
        after = ReducedPosition(child, given - spare - now.lead, spare)
        options.append(Option(chain.opening, after, False, 2 * given + (None in chain.ends)))
    return options


def graph_of(chains: list[Chain]) -> Graph:
    degrees = Counter(end for chain in chains for end in chain.ends if end)
    graph = Graph(count=len(chains), boxes=len(degrees) + sum(len(c.boxes) for c in chains))
    for joint, degree in degrees.items():
        graph.joints |= 1 << _end(joint)
        graph.degree[_end(joint)] = degree
    graph.chains[: len(chains)] = [_pack(chain, name) for name, chain in enumerate(chains)]
    return graph


def _pack(chain: Chain, name: int) -> int:
    one, other = (LOOP, LOOP) if chain.is_loop else sorted(map(_end, chain.ends))
    return pack_chain(one, other, len(chain.boxes), name)


def _end(box: Box | None) -> int:
    return BORDER if box is None else box.column * 8 + box.row

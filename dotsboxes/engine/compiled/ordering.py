"""Which moves the solver tries, and in what order. A move is its rank above its chain's index."""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Struct, inline
from dotsboxes.rules.chains import LONG

PUT_OFF = 1 << 62  # added to a move, it goes after all the others


@inline
def list_moves(worker: Struct, graph: Struct, goal: int) -> tuple[int, int]:
    """Returns how many moves might reach the goal, and the most that the others could get."""
    count, best = 0, -graph.boxes
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        rank = (g.length(chain) * 2 + (g.end(chain) >> 6) + 1) << 40
        graph.moves[np.uint64(count)] = (rank - worker.history[g.name(chain)]) << 8 | index
        ceiling = _ceiling(graph, chain)
        best = max(best, ceiling if ceiling < goal else best)
        count += ceiling >= goal
    return count, best


@inline
def _ceiling(graph: Struct, chain: int) -> int:
    """Whoever is given a long chain chooses who moves next, so gets half of the rest at least."""
    size = g.length(chain)
    ceiling = g.spare(chain) - size if size >= LONG else graph.boxes - 2 * size
    return ceiling - ((ceiling ^ graph.boxes) & 1)


@inline
def take_first(graph: Struct, count: int) -> int:
    """Most searches end after a move or two, so sorting them all would be wasted."""
    first, place = graph.moves[0], 0
    for index in range(1, count):
        move = graph.moves[np.uint64(index)]
        place = index if move < first else place
        first = min(first, move)
    graph.moves[np.uint64(place)] = graph.moves[np.uint64(count - 1)]
    return first

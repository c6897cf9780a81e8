"""Which moves the solver tries, and in what order. A move is its rank above its chain's index."""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Struct, inline, uint64
from dotsboxes.rules.chains import LONG

PUT_OFF = 1 << 62  # added to a move, it goes after all the others
_ALWAYS = 1 << 20  # the history of a move that always works


@inline
def list_moves(worker: Struct, graph: Struct, goal: int) -> tuple[int, int]:
    """Returns how many moves might reach the goal, and the most that the others could get."""
    count, best = 0, -graph.boxes
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        graph.moves[np.uint64(count)] = _rank(worker, graph, chain) << 8 | index
        ceiling = _ceiling(graph, chain)
        best = max(best, ceiling if ceiling < goal else best)
        count += ceiling >= goal
    return count, best


@inline
def remember(worker: Struct, graph: Struct, chain: int, has_worked: bool) -> None:
    """History is a moving average of how often a move reached its goal."""
    slot = _history_slot(graph, chain)
    worker.history[slot] += (_ALWAYS * has_worked - worker.history[slot]) >> 4


@inline
def _rank(worker: Struct, graph: Struct, chain: int) -> int:
    """Cheap gifts first, inner lines before the border, and lines that leave few safe ones.

    A good history can make up for a gift of five boxes.
    """
    uses_up = (graph.degree[g.start(chain)] == 3) + (graph.degree[g.end(chain)] == 3)
    prior = 32 + 3 * g.length(chain) + 6 * g.has_no_far_joint(chain) - 6 * uses_up
    return prior * (_ALWAYS // 16) - worker.history[_history_slot(graph, chain)]


@inline
def _history_slot(graph: Struct, chain: int) -> int:
    """A line is another move once its chain has grown, or a joint at its end has lost a side."""
    ends = (graph.degree[g.start(chain)] & 1) + 2 * (graph.degree[g.end(chain)] & 1)
    return uint64(g.name(chain) + 256 * (ends + 4 * min(g.length(chain), LONG)))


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

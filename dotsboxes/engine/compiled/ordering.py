"""Which moves the solvers try, and in what order. A move is `rank << 8 | chain's index`.

A proof is smallest when its winner keeps to the same few lines, so that its branches meet. That
matters more than trying the likeliest move first. So the history of a line is kept for each stage
of the game, and changes the more slowly the earlier the stage.
"""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Struct, inline, int64
from dotsboxes.engine.native.layout import BORDER, KINDS, NAMES, STAGE_CHAINS
from dotsboxes.rules.chains import LONG

PUT_OFF = 1 << 62  # added to a move, it goes after all the others
_ALWAYS = 1 << 20  # the history of a move that always works
FINE_BITS = 11  # of a rank, which a small graph's moves do without


@inline
def ceiling(boxes: int, length: int, spare: int) -> int:
    """Whoever is given a long chain chooses who moves next, so gets half of the rest at least."""
    most = spare - length if spare else boxes - 2 * length
    return most - ((most ^ boxes) & 1)


@inline
def kind(length: int, uses_up: int) -> int:
    return uses_up + 4 * min(length, LONG)


@inline
def habit(name: int, its_kind: int) -> int:
    """Gives a move's index in the history, which changes when the line's surroundings do."""
    return name + NAMES * its_kind


@inline
def cost(length: int, loose_ends: int, uses_up: int) -> int:
    """Puts cheap gifts first, inner lines before the border, and lines that use up joints."""
    return length + 2 * (loose_ends - uses_up)


@inline
def rank(worker: Struct, its_habit: int, its_cost: int, chains: int) -> int:
    """A good history can make up for any gift. The 4 keeps every rank above 0."""
    history, at_stage = worker.history, _at_stage(its_habit, chains)
    now, earlier = history[np.uint64(at_stage)], history[np.uint64(at_stage + NAMES)]
    success = (3 * history[np.uint64(its_habit)] + 8 * now + 4 * earlier) >> 4
    return (its_cost + 4) * (3 * _ALWAYS // 64) + _ALWAYS - int64(success)


@inline
def remember(worker: Struct, its_habit: int, chains: int, has_worked: bool) -> None:
    """History is a moving average of how often a move reached its goal."""
    slot, at_stage = np.uint64(its_habit), np.uint64(_at_stage(its_habit, chains))
    slowness = min(3 + chains // STAGE_CHAINS, 7)
    worker.history[slot] += (_ALWAYS * has_worked - worker.history[slot]) >> 4
    worker.history[at_stage] += (_ALWAYS * has_worked - worker.history[at_stage]) >> slowness


@inline
def _at_stage(its_habit: int, chains: int) -> int:
    return habit(its_habit & NAMES - 1, KINDS + chains // STAGE_CHAINS)


@inline
def list_moves(worker: Struct, graph: Struct, goal: int) -> tuple[int, int]:
    """Returns how many moves might reach the goal, and the most that the others could get."""
    count, best = 0, -graph.boxes
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        length, loose_ends = g.length(chain), g.has_no_far_joint(chain) + (g.start(chain) >= BORDER)
        its_cost = cost(length, loose_ends, _uses_up(graph, chain))
        its_rank = rank(worker, habit_of(graph, chain), its_cost, graph.count)
        graph.moves[np.uint64(count)] = its_rank << 8 | index
        most = ceiling(graph.boxes, length, g.spare(chain))
        best = max(best, most if most < goal else best)
        count += most >= goal
    return count, best


@inline
def habit_of(graph: Struct, chain: int) -> int:
    return habit(g.name(chain), kind(g.length(chain), _uses_up(graph, chain)))


@inline
def _uses_up(graph: Struct, chain: int) -> int:
    """Counts the chain's ends that will stop being joints."""
    return int64((graph.degree[g.start(chain)] == 3) + (graph.degree[g.end(chain)] == 3))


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

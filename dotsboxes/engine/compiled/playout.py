"""A guess at who wins: play on plausibly until the position is small, then solve it."""

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Array, Struct, inline, inner, int64
from dotsboxes.engine.compiled.solver import STOPPED, search
from dotsboxes.engine.compiled.worker import random_below
from dotsboxes.rules.chains import LONG

PLY = 1  # where on the stack a playout happens

_SOLVED_FROM = 12  # chains


@inner
def play_out(worker: Struct, stack: Array, table: Array, signals: Array, lead: int) -> int:
    """A final margin for the player to move. Its sign is what counts, and its size only a bound."""
    graph, sign = stack[PLY], 1
    while graph.count > _SOLVED_FROM:
        index = _cheapest(worker, graph)
        if g.length(g.chain_at(graph, index)) >= LONG:
            break
        lead, sign = g.open_chain(graph, index) - lead, -sign
        worker.nodes += 1
    to_draw = -lead + ((lead ^ graph.boxes) & 1)
    value = search(worker, stack, table, signals, int64(PLY), to_draw, int64(0))
    if value + lead == 0:
        value = search(worker, stack, table, signals, int64(PLY), to_draw + 2, int64(0))
    return STOPPED if value == STOPPED else sign * (lead + value)


@inline
def _cheapest(worker: Struct, graph: Struct) -> int:
    """One of the shortest chains, at random."""
    shortest = 255
    for index in range(graph.count):
        shortest = min(shortest, g.length(g.chain_at(graph, index)))
    while True:
        index = random_below(worker, graph.count)
        if g.length(g.chain_at(graph, index)) == shortest:
            return index

"""A guess at who wins: play on plausibly until the position is small, then solve it."""

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Array, Struct, inline, inner, int64
from dotsboxes.engine.compiled.nimstring import nimber
from dotsboxes.engine.compiled.solver import search
from dotsboxes.engine.compiled.worker import random_below
from dotsboxes.engine.native.layout import STOPPED, TOO_BIG
from dotsboxes.rules.chains import LONG

PLY = 1  # where on the stack a playout happens

_CONTROL_CHAINS = 56  # with more, the regions are too big to be known
_NEW_REGION = 8  # moves; a bigger region's nimber is used only if it is in the table
_SOLVED_FROM = 10  # chains


@inner
def play_out(worker: Struct, stack: Array, table: Array, signals: Array, lead: int) -> int:
    """A final margin for the player to move. Its sign is what counts, and its size only a bound."""
    graph, sign = stack[PLY], 1
    while graph.count > _SOLVED_FROM:
        index = -1
        if graph.count <= _CONTROL_CHAINS:
            index = _for_control(worker, stack, table, signals)
        if index < 0:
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
def _for_control(worker: Struct, stack: Array, table: Array, signals: Array) -> int:
    """One of the shortest chains that keep control, at random. -1 if none is known."""
    graph, child = stack[PLY], stack[PLY + 1]
    if not 0 < nimber(worker, stack, table, signals, int64(PLY), int64(_NEW_REGION)) < TOO_BIG:
        return -1
    first = random_below(worker, graph.count)
    for length in range(LONG):
        for step in range(graph.count):
            index = (first + step) % graph.count
            if g.length(g.chain_at(graph, index)) == length:
                g.copy(graph, child)
                g.open_chain(child, index)
                if nimber(worker, stack, table, signals, int64(PLY + 1), int64(_NEW_REGION)) == 0:
                    return index
    return -1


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

"""The exact solver. It answers one question: can the player to move reach this margin?

A margin here counts only the boxes that are left. The answer is a bound on it: at or above the
goal it is a lower bound, and below the goal an upper one.
"""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Array, Struct, entry, inline, inner, int64, load
from dotsboxes.engine.compiled.table import bounds, store

STOPPED = 1000  # instead of an answer: out of time or nodes
_BUSY = 2000  # instead of an answer: another thread is on it, so try the next move first
_SHARED_FROM = 16  # chains; smaller positions are over too soon to be worth sharing out

# What threads tell each other: whether to stop, and then the keys they are working on.
STOP = 0
SIGNALS = 4096 + 8

WORKER = np.dtype(
    [
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("random", np.int64),
        ("has_company", np.int64),
        ("history", np.int64, 256),  # how well each chain has done, by its name
        ("colours", g.COLOURS),
    ],
    align=True,
)


@entry
def reaches(worker: Struct, stack: Array, table: Array, signals: Array, goal: int) -> int:
    """Searches the graph at the bottom of the stack."""
    return search(worker, stack, table, signals, int64(0), goal, int64(0) > 0)


@entry
def play(stack: Array, index: int) -> int:
    return g.open_chain(stack[0], index)


@inner
def search(
    worker: Struct, stack: Array, table: Array, signals: Array, ply: int, goal: int, polite: bool
) -> int:
    graph = stack[np.uint64(ply)]
    if goal > graph.boxes:
        return graph.boxes
    if goal <= -graph.boxes:
        return -graph.boxes
    if graph.count == 1:
        return -graph.boxes
    worker.nodes += 1
    if worker.nodes > worker.node_limit or load(signals, STOP):
        return STOPPED
    key = g.key(graph, worker.colours)
    low, high = bounds(table, key)
    if low >= goal:
        return low
    if high < goal:
        return high
    is_shared = worker.has_company and graph.count >= _SHARED_FROM
    if is_shared:
        if polite and load(signals, _signal(key)) == key:
            return _BUSY
        signals[_signal(key)] = key

    nodes_before, child = worker.nodes, stack[np.uint64(ply + 1)]
    count, best = _list_moves(worker, graph, goal)
    tried = 0
    while count and best < goal:
        move = _take_first(graph, count)
        count -= 1
        index = move & 255
        if g.is_redundant(graph, index):
            continue
        g.copy(graph, child)
        given, spare = g.open_chain(child, index), g.spare(g.chain_at(graph, index))
        may_wait = is_shared and tried > 0 and move < _PUT_OFF
        tried += 1
        # The opponent takes everything and moves on.
        reply = search(worker, stack, table, signals, ply + 1, 2 - goal - given, may_wait)
        value = -given - reply
        if spare and value >= goal and reply < STOPPED:
            # Or leaves the last boxes, which makes us move on.
            reply = search(
                worker, stack, table, signals, ply + 1, goal + given - 2 * spare, int64(0) > 0
            )
            value = min(value, 2 * spare - given + reply)
        if reply == STOPPED:
            return STOPPED
        if reply == _BUSY:
            graph.moves[count] = move + _PUT_OFF
            count += 1
            continue
        best = max(best, value)
        if best >= goal:
            worker.history[g.name(g.chain_at(graph, index))] += graph.count
        elif is_shared:
            low, high = bounds(table, key)
            if low >= goal or high < goal:
                best = low if low >= goal else high
                break
    if is_shared:
        signals[_signal(key)] = 0
    store(
        table,
        key,
        best if best >= goal else low,
        high if best >= goal else best,
        worker.nodes - nodes_before + 1,
    )
    return best


_PUT_OFF = 1 << 62


@inline
def _signal(key: int) -> int:
    return 8 + (key & 4095)


@inline
def _list_moves(worker: Struct, graph: Struct, goal: int) -> tuple[int, int]:
    count, best = 0, -graph.boxes
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        size = g.length(chain)
        ceiling = g.spare(chain) - size if size >= 3 else graph.boxes - 2 * size
        ceiling -= (ceiling ^ graph.boxes) & 1
        rank = size * 2 + (g.end(chain) >> 6)
        graph.moves[np.uint64(count)] = (
            (rank + 1 << 40) - worker.history[g.name(chain)]
        ) << 8 | index
        best = max(best, ceiling if ceiling < goal else best)
        count += ceiling >= goal
    return count, best


@inline
def _take_first(graph: Struct, count: int) -> int:
    first, place = graph.moves[0], 0
    for index in range(1, count):
        move = graph.moves[np.uint64(index)]
        place = index if move < first else place
        first = min(first, move)
    graph.moves[np.uint64(place)] = graph.moves[np.uint64(count - 1)]
    return first

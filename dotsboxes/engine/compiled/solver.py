"""The exact solver. It answers one question: can the player to move reach this margin?

A margin here counts only the boxes that are left, and a goal has their parity. The answer is a
bound: at or above the goal it is a lower bound, and below the goal an upper one.
"""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Array, Struct, inner, int64, load
from dotsboxes.engine.compiled.keys import shape_key
from dotsboxes.engine.compiled.ordering import PUT_OFF, list_moves, remember, take_first
from dotsboxes.engine.compiled.table import bounds, store
from dotsboxes.engine.compiled.worker import must_stop, signal_for
from dotsboxes.engine.native.layout import STOPPED

_BUSY = 2000  # instead of an answer: another thread is on it, so try the next move first
_SHARED_FROM = 16  # chains; smaller positions are over too soon to be worth sharing out


@inner
def search(
    worker: Struct, stack: Array, table: Array, signals: Array, ply: int, goal: int, may_wait: int
) -> int:
    graph = stack[np.uint64(ply)]
    if goal > graph.boxes:
        return graph.boxes
    if goal <= -graph.boxes or graph.count == 1:
        return -graph.boxes
    if must_stop(worker, signals):
        return STOPPED
    worker.nodes += 1
    key = shape_key(graph, worker.colours)
    low, high = bounds(table, key)
    if low >= goal or high < goal:
        return low if low >= goal else high
    is_shared = worker.has_company and graph.count >= _SHARED_FROM
    if is_shared:
        if may_wait and load(signals, signal_for(key)) == key:
            return _BUSY
        signals[signal_for(key)] = key

    nodes_before, child, tried = worker.nodes, stack[np.uint64(ply + 1)], 0
    count, best = list_moves(worker, graph, goal)
    while count and best < goal:
        move = take_first(graph, count)
        count -= 1
        index = move & 255
        if g.is_redundant(graph, index):
            continue
        g.copy(graph, child)
        given, spare = g.open_chain(child, index), g.spare(g.chain_at(graph, index))
        # All threads search the first move together: it is the likeliest to settle the matter.
        can_wait = int64(is_shared and tried > 0 and move < PUT_OFF)
        tried += 1
        # The opponent takes everything, and moves next. We get `-given - reply`, which misses the
        # goal if the reply is over `-goal - given`. Margins go in steps of two, hence the 2.
        reply = search(worker, stack, table, signals, ply + 1, 2 - goal - given, can_wait)
        value = -given - reply
        if spare and value >= goal:
            # Or leaves the last boxes, and we move next.
            our_goal = goal + given - 2 * spare
            reply = search(worker, stack, table, signals, ply + 1, our_goal, int64(0))
            value = min(value, 2 * spare - given + reply)
        if reply == STOPPED:
            return STOPPED
        if reply == _BUSY:
            graph.moves[count] = move + PUT_OFF
            count += 1
            continue
        best = max(best, value)
        remember(worker, graph, g.chain_at(graph, index), best >= goal)
        if is_shared and best < goal:  # Another thread may have finished here meanwhile.
            low, high = bounds(table, key)
            if low >= goal or high < goal:
                best = low if low >= goal else high
                break
    if is_shared:
        signals[signal_for(key)] = 0
    low, high = (best, high) if best >= goal else (low, best)
    store(table, key, low, high, worker.nodes - nodes_before + 1)
    return best

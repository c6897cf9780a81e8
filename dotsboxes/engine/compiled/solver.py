"""The exact solver. It answers one question: can the player to move reach this margin?

A margin here counts only the boxes that are left, and a goal has their parity. The answer is a
bound: at or above the goal it is a lower bound, and below the goal an upper one.

The threads share out the work here. Once a graph is small, `small_solver` takes it over.
"""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled import small_graph, small_keys, small_solver
from dotsboxes.engine.compiled.jit import Array, Struct, array_at, inner, int64, load, pasted
from dotsboxes.engine.compiled.keys import shape_key
from dotsboxes.engine.compiled.ordering import PUT_OFF, habit_of, list_moves, remember, take_first
from dotsboxes.engine.compiled.table import UNKNOWN, bounds, expect, store_answer
from dotsboxes.engine.compiled.worker import must_stop, signal_for
from dotsboxes.engine.native.layout import SMALL_DEPTH, STOPPED, SmallGraph
from dotsboxes.rules.chains import LONG

_BUSY = 2000  # instead of an answer: another thread is on it, so try the next move first
_SMALL = np.dtype(SmallGraph)


@inner
def search(
    worker: Struct, stack: Array, table: Array, signals: Array, ply: int, goal: int, may_wait: int
) -> int:
    graph = stack[np.uint64(ply)]
    g.drop_pairs(graph)
    if goal > graph.boxes:
        return graph.boxes
    if goal <= -graph.boxes or graph.count == 1:
        return -graph.boxes
    if must_stop(worker, signals):
        return STOPPED
    worker.nodes += 1
    key, is_small = key_of(worker, graph)
    low, high = bounds(table, key)
    if low >= goal or high < goal:
        return low if low >= goal else high
    if is_small:
        smalls = _smalls(worker)
        return small_solver.search(worker, smalls, table, signals, int64(0), int64(1), goal)
    is_shared = worker.has_company != 0
    if is_shared:
        if may_wait and load(signals, signal_for(key)) == key:
            return _BUSY
        signals[signal_for(key)] = key

    nodes_before, child, tried = worker.nodes, stack[np.uint64(ply + 1)], 0
    count, best = list_moves(worker, graph, goal)
    count, best = _sift(worker, graph, child, table, goal, count, best)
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
            best = STOPPED
            break
        if reply == _BUSY:
            graph.moves[count] = move + PUT_OFF
            count += 1
            continue
        best = max(best, value)
        remember(worker, habit_of(graph, g.chain_at(graph, index)), graph.count, best >= goal)
        if is_shared and best < goal:  # Another thread may have finished here meanwhile.
            low, high = bounds(table, key)
            if low >= goal or high < goal:
                best = low if low >= goal else high
                break
    if is_shared:
        signals[signal_for(key)] = 0
    if best == STOPPED:
        return STOPPED
    low, high = (best, high) if best >= goal else (low, best)
    store_answer(table, key, low, high, best >= goal, worker.nodes - nodes_before)
    return best


@inner
def key_of(worker: Struct, graph: Struct) -> tuple[int, bool]:
    """Returns the graph's key, and whether it is small. If so, it is now the first small graph."""
    smalls = _smalls(worker)
    if not small_graph.shrink(graph, smalls[0], worker):
        return shape_key(graph, worker.colours), False
    return small_keys.set_key(smalls[0]), True


@pasted
def _smalls(worker: Struct) -> Array:
    return array_at(worker.smalls, SMALL_DEPTH, _SMALL)


@inner
def _sift(
    worker: Struct, graph: Struct, child: Struct, table: Array, goal: int, count: int, best: int
) -> tuple[int, int]:
    """Drops the moves that the table says fail, and stops at one that it says works.

    This is the enhanced transposition cutoff. Each key is looked up one move late, so that its
    entry has time to arrive. Returns how many moves are left, and the best that the others get.
    """
    kept, last_move, last_key, last_given = 0, -1, 0, 0
    for place in range(count + 1):
        move, key, given = -1, 0, 0
        if place < count:
            move = graph.moves[np.uint64(place)]
            if g.length(g.chain_at(graph, move & 255)) >= LONG:
                given = -1
            else:
                g.copy(graph, child)
                given = g.open_chain(child, move & 255)
                g.drop_pairs(child)
                key = key_of(worker, child)[0]
                expect(table, key)
                worker.nodes += 1
        if place:
            low, high = bounds(table, last_key) if last_given >= 0 else (-UNKNOWN, UNKNOWN)
            if -last_given - high >= goal:
                return 0, -last_given - high
            if -last_given - low < goal:
                best = max(best, -last_given - low)
            else:
                graph.moves[np.uint64(kept)] = last_move
                kept += 1
        last_move, last_key, last_given = move, key, given
    return kept, best


@inner
def margin(worker: Struct, stack: Array, table: Array, signals: Array, ply: int) -> int:
    """Returns the exact margin, or STOPPED."""
    high = stack[np.uint64(ply)].boxes
    low, goal = -high, high & 1
    while low < high:
        bound = search(worker, stack, table, signals, ply, goal, int64(0))
        if bound == STOPPED:
            return STOPPED
        low, high, goal = (bound, high, bound + 2) if bound >= goal else (low, bound, bound)
    return low


@inner
def result(worker: Struct, stack: Array, table: Array, signals: Array, ply: int, lead: int) -> int:
    """Returns a bound on the final margin that is enough to name the winner, or STOPPED."""
    to_win = 2 - lead - ((lead + stack[np.uint64(ply)].boxes) & 1)
    bound = search(worker, stack, table, signals, ply, to_win, int64(0))
    if lead + bound == 0:  # a draw at best
        bound = search(worker, stack, table, signals, ply, bound, int64(0))
    return STOPPED if bound == STOPPED else lead + bound

"""Monte Carlo tree search, for positions too big to solve.

Nodes are found by key, so moves in any order meet in one node, and the tree serves the next
move too. Threads share it with no locks: a lost update only blurs an estimate. Long chains are
never opened inside the tree, which leaves their worth to the solver at the end of a playout.
"""

import math

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Array, Struct, inline, inner, int64, load, mix
from dotsboxes.engine.compiled.keys import exact_key
from dotsboxes.engine.compiled.playout import PLY, play_out
from dotsboxes.engine.compiled.worker import must_stop
from dotsboxes.engine.native.layout import STOPPED
from dotsboxes.rules.chains import LONG

# An edge is the node it leads to << 24 | the shape of the chain that it opens.

_EXPAND_AFTER = 4  # visits
_EXPLORATION = 0.3
_SACRIFICE_DOUBT = 0.5  # losses that a move starts with, for each box that it gives away
_PROBES = 8


@inner
def explore(
    worker: Struct, stack: Array, table: Array, signals: Array, tree: Array, edges: Array, lead: int
) -> int:
    """Grows the tree from the graph at the bottom of the stack, until told to stop."""
    root = claim(tree, stack[0], lead)
    while not must_stop(worker, signals):
        worker.nodes += 1
        g.copy(stack[0], stack[PLY])
        depth, leaf_lead = _descend(worker, stack, tree, edges, root, lead)
        margin = play_out(worker, stack, table, signals, leaf_lead)
        _back_up(worker, tree, depth, margin)
    return STOPPED


@inner
def claim(tree: Array, graph: Struct, lead: int) -> int:
    """The position's node. If it has none it gets a free one, or else the least visited."""
    key = int64(exact_key(graph) + mix(lead + 1000))
    emptiest = key & len(tree) - 1
    for probe in range(_PROBES):
        place = (key & len(tree) - 1) ^ probe
        if tree[place].key == key:
            return place
        if tree[place].key == 0:
            emptiest = place
            break
        if tree[place].visits < tree[emptiest].visits:
            emptiest = place
    node = tree[emptiest]
    node.key, node.edges, node.visits, node.losses, node.margins = key, 0, 0, 0, 0
    return emptiest


@inline
def _descend(
    worker: Struct, stack: Array, tree: Array, edges: Array, place: int, lead: int
) -> tuple[int, int]:
    """Plays down to a leaf, and returns its depth and its lead."""
    graph, depth = stack[PLY], 0
    while True:
        node = tree[place]
        worker.path[depth] = place
        node.visits += 1  # It counts as a loss until the result is in, so threads spread out.
        if node.edges == 0 and (depth == 0 or node.visits > _EXPAND_AFTER):
            node.edges = _expand(worker, stack, tree, edges, lead)
        span = node.edges
        if span & 255 == 0:
            return depth, lead
        edge = _select(tree, edges, span, node.visits)
        index = g.index_of(graph, g.shape(edge))
        if index < 0:  # The node was given to another position.
            return depth, lead
        place, lead, depth = edge >> 24, g.open_chain(graph, index) - lead, depth + 1


@inner
def _expand(worker: Struct, stack: Array, tree: Array, edges: Array, lead: int) -> int:
    graph, child, first = stack[PLY], stack[PLY + 1], worker.next_edge
    if first + graph.count > worker.last_edge:
        return 0
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        if g.length(chain) < LONG and not g.is_redundant(graph, index):
            g.copy(graph, child)
            given = g.open_chain(child, index)
            edges[worker.next_edge] = claim(tree, child, given - lead) << 24 | g.shape(chain)
            worker.next_edge += 1
            worker.nodes += 1
    return first << 8 | worker.next_edge - first


@inline
def _select(tree: Array, edges: Array, span: int, visits: float) -> int:
    """The edge with the best upper confidence bound."""
    curiosity = np.float32(_EXPLORATION * math.sqrt(math.log(visits + 1)))
    best, chosen = np.float32(-1000), 0
    for place in range(span >> 8, (span >> 8) + (span & 255)):
        edge = load(edges, place)
        child = tree[np.uint64(edge >> 24)]
        weight = np.float32(1) / (child.visits + np.float32(1))
        wins = child.losses + np.float32(0.5 - _SACRIFICE_DOUBT * g.length(edge))
        score = wins * weight + curiosity * np.sqrt(weight)
        if score > best:
            best, chosen = score, edge
    return chosen


@inline
def _back_up(worker: Struct, tree: Array, depth: int, margin: int) -> None:
    is_cut_short = margin == STOPPED
    for step in range(depth, -1, -1):
        node = tree[worker.path[step]]
        if is_cut_short:
            node.visits -= 1
        else:
            node.losses += 0.5 if margin == 0 else 1.0 if margin < 0 else 0.0
            node.margins += margin
            margin = -margin

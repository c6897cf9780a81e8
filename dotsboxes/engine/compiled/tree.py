"""Monte Carlo tree search, for positions too big to solve.

The network judges each new position and says which moves to try first (PUCT, as in AlphaZero).
Moves in any order meet in one node, so a node's chance is worked out afresh from its children's,
not added up along paths. The solver is tried on the nodes that get many visits, so the likeliest
lines are the first proven.

Threads share it with no locks: a lost update only blurs an estimate. Long chains are never opened
inside the tree, which leaves their worth to the solver.
"""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled import network, solver
from dotsboxes.engine.compiled.jit import Array, Struct, float32, inline, inner, int64
from dotsboxes.engine.compiled.tree_memory import (
    child_of,
    claim,
    is_linked,
    keep_edges,
    link,
    reserve,
    span,
)
from dotsboxes.engine.compiled.worker import must_stop, random_below
from dotsboxes.engine.native.layout import BOX_WORTH, EDGE_CLOCK, STOPPED
from dotsboxes.rules.chains import LONG

_PLY = 1  # where on the stack the walk happens
_SOLVED_FROM = 14  # chains
_PROOF_PATIENCE = 8  # times what the tree has spent on a node
_SURE = 1e7  # the visits of a node whose result is proven
_EXPLORATION = 1.2
_FIRST_DOUBT = 0.05  # how much worse than its position an untried move is taken to be
_OWN_VISITS = 2  # that the network's guess at a node counts for, beside its moves
_HALF_WEIGHT = 0.1  # how far behind the best a move is, when its visits count half


@inner
def explore(
    worker: Struct,
    stack: Array,
    table: Array,
    signals: Array,
    tree: Array,
    edges: Array,
    lead: int,
    random_share: float,
) -> int:
    """Grows the tree from the graph at the bottom of the stack, until it must stop.

    A share of the root's priors is spread at random, so that every move is tried, and games vary.
    """
    root = claim(tree, signals, stack[0], lead)
    g.copy(stack[0], stack[_PLY])
    if not (tree[root].visits and must_stop(worker, signals)):  # Another thread may be done.
        _judge(worker, stack, table, signals, tree[root], edges, lead, random_share)
    while tree[root].edges and not must_stop(worker, signals):
        worker.nodes += 1
        g.copy(stack[0], stack[_PLY])
        for depth in range(_descend(worker, stack, table, signals, tree, edges, root, lead), 0, -1):
            _sum_up(tree, edges, tree[worker.path[depth - 1]], signals[EDGE_CLOCK])
    return STOPPED


@inline
def _descend(
    worker: Struct,
    stack: Array,
    table: Array,
    signals: Array,
    tree: Array,
    edges: Array,
    place: int,
    lead: int,
) -> int:
    """Plays down until it learns something, and returns how many nodes it passed."""
    graph = stack[_PLY]
    for depth in range(len(worker.path)):
        if depth and _is_worth_proving(tree[place], graph):
            _try_to_prove(worker, stack, table, signals, tree[place], lead)
        if tree[place].edges and not keep_edges(signals, edges, tree[place]):
            _judge(worker, stack, table, signals, tree[place], edges, lead, float32(0))
        if not tree[place].edges:
            return depth
        worker.path[depth], tree[place].is_busy = place, 1
        edge = edges[_select(tree, edges, tree[place])]
        index = g.index_of(graph, int64(edge.shape))
        if index < 0:  # The node was given to another position.
            return depth + 1
        lead = g.open_chain(graph, index) - lead
        place = claim(tree, signals, graph, lead)
        if not tree[place].visits:
            _judge(worker, stack, table, signals, tree[place], edges, lead, float32(0))
        if not tree[place].visits:  # The search was stopped.
            return depth + 1
        link(tree, edge, place)
        edge.visits = min(edge.visits, tree[place].visits) + 1
        if tree[place].visits >= edge.visits:  # It is new, or was explored by another way.
            return depth + 1
    return 0


@inline
def _is_worth_proving(node: Struct, graph: Struct) -> bool:
    """Says yes once the tree has spent here what a proof might take, and at each doubling."""
    is_due = node.visits >= node.next_try and _spent_on(node, graph) >= _usual_work(graph.count)
    return node.edges != 0 and is_due


@inline
def _usual_work(chains: int) -> int:
    """Estimates a proof's nodes with a warm table."""
    return 1 << min(max(chains * 2 // 3 - 3, 0), 40)


@inline
def _spent_on(node: Struct, graph: Struct) -> int:
    return int64(node.visits) * network.cost(graph)


@inner
def _try_to_prove(
    worker: Struct, stack: Array, table: Array, signals: Array, node: Struct, lead: int
) -> None:
    """What a try proves stays in the table, so one that is cut short is not wasted."""
    limit, allowed = worker.node_limit, _spent_on(node, stack[_PLY]) * _PROOF_PATIENCE
    node.next_try, worker.node_limit = 2 * node.visits, min(limit, worker.nodes + allowed)
    g.copy(stack[_PLY], stack[_PLY + 1])  # The solver drops pairs of chains from its graph.
    bound = solver.result(worker, stack, table, signals, int64(_PLY + 1), lead)
    worker.node_limit = limit
    if bound != STOPPED:  # The guess at the margin stands, if it is within the bound.
        _settle(node, node.margin if (node.margin - bound) * bound > 0 else float32(bound))


@inline
def _select(tree: Array, edges: Array, node: Struct) -> int:
    curiosity = float32(_EXPLORATION) * np.sqrt(node.visits)
    untried = _worth(node) - float32(_FIRST_DOUBT)
    first, last = span(edges, node.edges)
    best, chosen = float32(-1000), first
    for place in range(first, last):
        edge, worth = edges[np.uint64(place)], untried
        if is_linked(tree, edge):
            child = child_of(tree, edge)
            worth = float32(1) - _worth(child)
            if child.is_busy:  # Another thread's visit counts as a loss, so that they spread out.
                worth *= edge.visits / (edge.visits + float32(1))
        score = worth + curiosity * edge.prior / (edge.visits + float32(1))
        if score > best:
            best, chosen = score, place
    return chosen


@inline
def _worth(node: Struct) -> float:
    return node.chance + float32(BOX_WORTH) * node.margin


@inline
def _sum_up(tree: Array, edges: Array, node: Struct, now: int) -> None:
    """Sets a node to a mean of the network's guess and its moves, where poor moves count little."""
    first, last = span(edges, node.edges)
    node.is_busy, node.last_used = 0, now
    visits, least_left = float32(1), float32(1)  # the least chance that a move leaves the opponent
    for place in range(first, last):
        edge = edges[np.uint64(place)]
        if is_linked(tree, edge):
            child = child_of(tree, edge)
            if child.visits >= _SURE and child.chance == 0:
                _settle(node, -child.margin)
                return
            child.last_used = now
            visits, least_left = visits + edge.visits, min(least_left, child.chance)
    total = float32(_OWN_VISITS)
    chance, margin = total * node.first_chance, total * node.first_margin
    for place in range(first, last):
        edge = edges[np.uint64(place)]
        if is_linked(tree, edge):
            child = child_of(tree, edge)
            behind = (child.chance - least_left) / float32(_HALF_WEIGHT)
            weight = edge.visits / (float32(1) + behind * behind)
            total += weight
            chance += weight * (float32(1) - child.chance)
            margin -= weight * child.margin
    if node.edges:
        node.visits = min(visits, float32(_SURE / 2))
        node.chance, node.margin = chance / total, margin / total


@inline
def _settle(node: Struct, margin: float) -> None:
    node.chance = 0.5 if margin == 0 else 1.0 if margin > 0 else 0.0
    node.margin, node.edges, node.visits = margin, 0, _SURE


@inner
def _judge(
    worker: Struct,
    stack: Array,
    table: Array,
    signals: Array,
    node: Struct,
    edges: Array,
    lead: int,
    random_share: float,
) -> None:
    """Gives a node its first chance and its edges. It stays unvisited if the solver is stopped."""
    graph = stack[_PLY]
    if graph.count <= _SOLVED_FROM or g.shortest(graph) >= LONG:
        margin = solver.margin(worker, stack, table, signals, int64(_PLY))
        if margin != STOPPED:
            _settle(node, float32(lead + margin))
        return
    network.evaluate(worker, stack, table, signals, int64(_PLY))
    net, boxes = worker.net, graph.boxes
    to_draw, to_win = (
        network.chance_of(net, boxes, -lead),
        network.chance_of(net, boxes, 1 - lead),
    )
    node.chance = node.first_chance = (to_draw + to_win) / 2
    node.margin = node.first_margin = lead + network.likely_margin(net, boxes)
    node.edges = _add_edges(worker, graph, signals, edges, random_share)
    node.visits = 1


@inline
def _add_edges(
    worker: Struct, graph: Struct, signals: Array, edges: Array, random_share: float
) -> int:
    priors, count = worker.net.appeal, 0
    most, total = float32(-1000), float32(0)
    for index in range(graph.count):
        if g.length(g.chain_at(graph, index)) < LONG:
            most = max(most, priors[index])
    for index in range(graph.count):
        prior = network.exp(priors[index] - most)
        is_likely = prior > worker.least_prior or random_share > 0
        is_wanted = is_likely and g.length(g.chain_at(graph, index)) < LONG
        is_wanted = is_wanted and (prior == 1 or not g.is_redundant(graph, index))
        priors[index] = prior if is_wanted else 0
        count, total = count + is_wanted, total + priors[index]
    packed = reserve(signals, count)
    place = span(edges, packed)[0]
    for index in range(graph.count):
        if priors[index]:
            edge, place = edges[np.uint64(place)], place + 1
            luck = (50 + random_below(worker, int64(100))) / (100 * count) if random_share else 0
            edge.prior = priors[index] / total * (1 - random_share) + random_share * luck
            edge.shape, edge.visits = g.shape(g.chain_at(graph, index)), 0
    return packed

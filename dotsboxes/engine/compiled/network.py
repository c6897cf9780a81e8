"""Small graph neural networks that guess a graph's value and its best moves.

In each layer a node hears its neighbours, each through a gate for that kind of link, and two
matrices turn what it heard into a change of its state. `tools/train.py` makes the weights. A
network only guides: no proof rests on it.
"""

import numpy as np

from dotsboxes.engine.compiled import weights as w
from dotsboxes.engine.compiled.jit import Array, Struct, array_at, float32, inline, inner, int64
from dotsboxes.engine.compiled.matrices import product, put_whole
from dotsboxes.engine.compiled.network_input import BOARD, describe, unpack
from dotsboxes.engine.compiled.vectors import (
    Vector,
    add_to,
    plus,
    put,
    relu,
    row,
    spread,
    times,
    total,
)
from dotsboxes.engine.native.layout import LAYERS, WIDTH

WEIGHTS = np.dtype(
    [("rows", np.float32, w.ROWS * WIDTH), ("matrices", np.int16, w.MATRICES * WIDTH * WIDTH)]
)


@inner
def evaluate(worker: Struct, stack: Array, table: Array, signals: Array, ply: int) -> None:
    """Runs the network on the graph at this ply, into `worker.net.odds` and `.appeal`."""
    graph, inputs, net = stack[np.uint64(ply)], worker.inputs, worker.net
    worker.nodes += cost(graph)
    describe(worker, stack, table, signals, ply, inputs)
    networks = array_at(worker.networks, worker.network_count, WEIGHTS)
    weights = networks[min(w.network_for(graph), len(networks) - 1)]
    start(inputs, net, weights)
    for layer in range(LAYERS):
        pass_through(inputs, net, weights, layer)
    conclude(inputs, net, weights, graph.count)


@inline
def cost(graph: Struct) -> int:
    """Estimates the nodes that the solver would search in the time of one evaluation."""
    return 5 * graph.count


@inline
def exp(power: float) -> float:
    """Approximates e to a power. Unlike a system's own, it gives the same bits everywhere."""
    result = 1 + min(max(power, -60), 60) / (1 << 12)
    for _ in range(12):
        result *= result
    return result


@inline
def odds_place(boxes: int, goal: int) -> int:
    """Returns the index in `odds` of this goal's logit. Margins have the boxes' parity."""
    return min(max((goal + ((goal ^ boxes) & 1) + WIDTH) >> 1, 0), WIDTH - 1)


@inline
def chance_of(net: Struct, boxes: int, goal: int) -> float:
    if not -boxes < goal <= boxes:
        return 1.0 if goal <= boxes else 0.0
    return 1 / (1 + exp(-net.odds[odds_place(boxes, goal)]))


@inline
def likely_margin(net: Struct, boxes: int) -> float:
    """Approximates the mean margin, taking each goal's chance as a straight line."""
    margin = float32((boxes & 1) - 2 - WIDTH)
    for place in range(WIDTH):
        margin += min(max(net.odds[place] * float32(0.4) + 1, 0), 2)
    return margin


@inner
def multiply(net: Struct, weights: Struct, pair: int, rows: Array, first: int, nodes: int) -> None:
    """Multiplies each node's row, from `first` on, by its matrix of a pair, into `net.product`."""
    for node in range(nodes):
        put_whole(net.whole, node, row(rows, first + node))
    for node in range(nodes):
        put(net.product, node, product(weights.matrices, pair + (node == BOARD), net.whole, node))


@inline
def move_state(net: Struct, weights: Struct, move: int) -> Vector:
    one, other, kind = unpack(move)
    ends = plus(row(net.ends, one), row(net.ends, other))
    return relu(plus(ends, row(weights.rows, w.MOVE + kind)))


@inline
def start(inputs: Struct, net: Struct, weights: Struct) -> None:
    for node in range(inputs.nodes):
        put(net.states, node, spread(0))
    for index in range(inputs.fact_count):
        node, fact, amount = unpack(inputs.facts[index])
        add_to(net.states, node, times(row(weights.rows, fact), spread(amount)))


@inline
def pass_through(inputs: Struct, net: Struct, weights: Struct, layer: int) -> None:
    """Each layer keeps its own rows, since training needs them all."""
    widen, narrow = layer * w.LAYER + w.WIDEN, layer * w.LAYER + w.NARROW
    gates, nodes, first = w.GATES + layer * w.LINK_KINDS, inputs.nodes, layer * inputs.nodes
    for node in range(nodes):
        put(net.heard, first + node, spread(0))
    for index in range(inputs.link_count):
        node, source, kind = unpack(inputs.links[index])
        message = times(row(weights.rows, gates + kind), row(net.states, first + source))
        add_to(net.heard, first + node, message)
    multiply(net, weights, widen, net.heard, first, nodes)
    for node in range(nodes):
        put(net.hidden, first + node, relu(_with_biases(net, weights, widen, node)))
    multiply(net, weights, narrow, net.hidden, first, nodes)
    for node in range(nodes):
        state = plus(row(net.states, first + node), _with_biases(net, weights, narrow, node))
        put(net.states, first + nodes + node, state)


@inline
def conclude(inputs: Struct, net: Struct, weights: Struct, chains: int) -> None:
    multiply(net, weights, int64(w.ENDS), net.states, LAYERS * inputs.nodes, inputs.nodes)
    for node in range(inputs.nodes):
        put(net.ends, node, _with_biases(net, weights, int64(w.ENDS), node))
    odds = product(weights.matrices, w.ODDS, net.whole, BOARD)
    put(net.odds, 0, plus(odds, row(weights.rows, w.BIASES + w.ODDS)))
    for index in range(chains):
        state = move_state(net, weights, inputs.moves[index])
        net.appeal[index] = total(times(state, row(weights.rows, w.APPEAL)))


@inline
def _with_biases(net: Struct, weights: Struct, pair: int, node: int) -> Vector:
    return plus(row(net.product, node), row(weights.rows, w.BIASES + pair + (node == BOARD)))

"""A small graph neural network that guesses a graph's value and its best moves.

In each layer a node hears its neighbours, each through a gate for that kind of link, and two
matrices turn what it heard into a change of its state. `tools/train.py` makes the weights. The
network only guides: no proof rests on it.
"""

import numpy as np

from dotsboxes.engine.compiled import weights as w
from dotsboxes.engine.compiled.jit import (
    Array,
    Struct,
    array_at,
    float32,
    inline,
    inner,
    int64,
    lowest_bit,
)
from dotsboxes.engine.compiled.sketch import BOARD, draw, unpack
from dotsboxes.engine.compiled.vectors import (
    Vector,
    add_to,
    item,
    plus,
    positives,
    put,
    relu,
    row,
    spread,
    times,
    total,
)
from dotsboxes.engine.native.layout import LAYERS, WIDTH

_FLOAT = np.dtype(np.float32)
_COST = 32  # nodes that the solver would search in the same time


@inner
def evaluate(worker: Struct, stack: Array, table: Array, signals: Array, ply: int) -> None:
    """Of the graph at this ply. The answers are `worker.thought.odds` and `.appeal`."""
    worker.nodes += _COST
    draw(worker, stack, table, signals, ply)
    weights = array_at(worker.weights, w.ROWS * WIDTH, _FLOAT)
    _start(worker.sketch, worker.thought, weights)
    for layer in range(LAYERS):
        _pass_through(worker.sketch, worker.thought, weights, layer)
    _conclude(worker.sketch, worker.thought, weights, stack[np.uint64(ply)].count)


@inline
def exp(power: float) -> float:
    """Near enough, and unlike a system's own, the same to the last bit on every computer."""
    result = 1 + min(max(power, -60), 60) / (1 << 12)
    for _ in range(12):
        result *= result
    return result


@inline
def odds_place(boxes: int, goal: int) -> int:
    """Where in `odds` is the logit of reaching this goal. Margins have the boxes' parity."""
    return min(max((goal + ((goal ^ boxes) & 1) + WIDTH) >> 1, 0), WIDTH - 1)


@inline
def chance_of(thought: Struct, boxes: int, goal: int) -> float:
    if not -boxes < goal <= boxes:
        return 1.0 if goal <= boxes else 0.0
    return 1 / (1 + exp(-thought.odds[odds_place(boxes, goal)]))


@inline
def likely_margin(thought: Struct, boxes: int) -> float:
    """The mean, near enough: each goal's chance is taken as a straight line."""
    margin = float32((boxes & 1) - 2 - WIDTH)
    for place in range(WIDTH):
        margin += min(max(thought.odds[place] * float32(0.4) + 1, 0), 2)
    return margin


@inline
def through(weights: Array, matrix: int, rows: Array, index: int) -> Vector:
    """A row times a matrix, plus its biases."""
    result = row(weights, matrix + WIDTH)
    for place in range(WIDTH):
        result = plus(result, times(row(weights, matrix + place), spread(item(rows, index, place))))
    return result


@inline
def _through_sparse(weights: Array, matrix: int, rows: Array, index: int) -> Vector:
    """The same for a row with nothing below 0. Most of it is 0, and is skipped."""
    result, places = row(weights, matrix + WIDTH), positives(row(rows, index))
    while places:
        place = lowest_bit(places)
        places &= places - 1
        result = plus(result, times(row(weights, matrix + place), spread(item(rows, index, place))))
    return result


@inline
def own(matrices: int, node: int) -> int:
    """Of a pair of matrices, the one for this node."""
    return matrices + w.MATRIX * (node == BOARD)


@inline
def move_state(thought: Struct, weights: Array, move: int) -> Vector:
    one, other, kind = unpack(move)
    return relu(
        plus(plus(row(thought.ends, one), row(thought.ends, other)), row(weights, w.MOVE + kind))
    )


@inline
def _start(sketch: Struct, thought: Struct, weights: Array) -> None:
    for node in range(sketch.nodes):
        put(thought.states, node, spread(0))
    for index in range(sketch.fact_count):
        node, fact, amount = unpack(sketch.facts[index])
        add_to(thought.states, node, times(row(weights, fact), spread(amount)))


@inline
def _pass_through(sketch: Struct, thought: Struct, weights: Array, layer: int) -> None:
    """Each layer keeps its own rows, since training needs them all."""
    base, first = w.FIRST_LAYER + layer * w.LAYER, layer * sketch.nodes
    for node in range(sketch.nodes):
        put(thought.heard, first + node, spread(0))
    for index in range(sketch.link_count):
        node, source, kind = unpack(sketch.links[index])
        message = times(row(weights, base + w.GATES + kind), row(thought.states, first + source))
        add_to(thought.heard, first + node, message)
    for node in range(sketch.nodes):
        widened = through(weights, own(base + w.WIDEN, node), thought.heard, first + node)
        put(thought.hidden, first + node, relu(widened))
    for node in range(sketch.nodes):
        change = _through_sparse(weights, own(base + w.NARROW, node), thought.hidden, first + node)
        state = plus(row(thought.states, first + node), change)
        put(thought.states, first + sketch.nodes + node, state)


@inline
def _conclude(sketch: Struct, thought: Struct, weights: Array, chains: int) -> None:
    last = LAYERS * sketch.nodes
    put(thought.odds, 0, through(weights, int64(w.ODDS), thought.states, last + BOARD))
    for node in range(sketch.nodes):
        put(
            thought.ends,
            node,
            through(weights, own(int64(w.ENDS), node), thought.states, last + node),
        )
    for index in range(chains):
        state = move_state(thought, weights, sketch.moves[index])
        thought.appeal[index] = total(times(state, row(weights, w.APPEAL)))

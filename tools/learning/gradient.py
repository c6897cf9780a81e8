"""Backpropagation through `engine.compiled.network`, whose working it reads.

It is written out by hand because the graphs are tiny and ragged, which is where a general
framework spends most of its time on padding and scattering.
"""

import math

import numpy as np

from dotsboxes.engine.budget import NO_LIMIT
from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled import network
from dotsboxes.engine.compiled import weights as w
from dotsboxes.engine.compiled.jit import Array, Struct, inline, inner, int64
from dotsboxes.engine.compiled.sketch import BOARD, unpack
from dotsboxes.engine.compiled.vectors import (
    add_to,
    item,
    plus,
    put,
    row,
    spread,
    times,
    where_positive,
)
from dotsboxes.engine.native.layout import LAYERS, WIDTH
from learning.workshop import Workshop, compiled

VALUE_WEIGHT = 0.5  # of each goal's loss, beside that of the choice of move

_LAYER_STARTS = range(w.FIRST_LAYER, w.ODDS, w.LAYER)
_PAIRS = [w.ENDS, *(base + part for base in _LAYER_STARTS for part in (w.WIDEN, w.NARROW))]
MATRICES = [w.ODDS, *(pair + offset for pair in _PAIRS for offset in (0, w.MATRIX))]
MATRIX_ROWS = np.add.outer(MATRICES, range(WIDTH))


def transpose(weights: Array, turned: Array) -> None:
    """Each matrix turned round and with no biases, which is what carries a slope backwards."""
    turned[MATRIX_ROWS] = weights[MATRIX_ROWS].swapaxes(1, 2)


@compiled
def add_gradient(
    shop: Workshop,
    samples: Array,
    chosen: Array,
    weights: Array,
    turned: Array,
    gradient: Array,
    slopes: Struct,
) -> tuple[float, float]:
    """Adds these samples' gradient, and returns their two losses. `slopes` is a spare `Thought`."""
    worker, value_loss, move_loss = shop.workers[0], 0.0, 0.0
    worker.node_limit = NO_LIMIT
    for index in chosen:
        sample, sketch, thought = samples[index], worker.sketch, worker.thought
        g.copy(sample, shop.stack[0])
        network.evaluate(worker, shop.stack, shop.table, shop.signals, int64(0))
        value_loss += _value_slopes(sample, thought, slopes)
        move_loss += _move_slopes(sample, thought, slopes)
        _back_through_answers(sketch, thought, slopes, weights, turned, gradient, sample.count)
        for layer in range(LAYERS - 1, -1, -1):
            _back_through_layer(sketch, thought, slopes, weights, turned, gradient, layer)
        for entry in range(sketch.fact_count):
            node, fact, amount = unpack(sketch.facts[entry])
            add_to(gradient, fact, times(row(slopes.states, node), spread(amount)))
    return value_loss, move_loss


@inline
def _value_slopes(sample: Struct, thought: Struct, slopes: Struct) -> float:
    loss = 0.0
    for place in range(WIDTH):
        logit, wanted = thought.odds[place], sample.chances[place] / 255
        tail = math.exp(-abs(logit))
        slopes.odds[place] = VALUE_WEIGHT * ((1 if logit > 0 else tail) / (1 + tail) - wanted)
        loss += max(logit, 0) - wanted * logit + math.log1p(tail)
    return loss


@inline
def _move_slopes(sample: Struct, thought: Struct, slopes: Struct) -> float:
    most, total, merits, loss = thought.appeal[0], 0.0, 0.0, 0.0
    for index in range(sample.count):
        most = max(most, thought.appeal[index])
    for index in range(sample.count):
        slopes.appeal[index] = math.exp(thought.appeal[index] - most)
        total, merits = total + slopes.appeal[index], merits + sample.merits[index]
    for index in range(sample.count):
        slopes.appeal[index] = slopes.appeal[index] / total - sample.merits[index] / merits
        loss -= sample.merits[index] / merits * (thought.appeal[index] - most)
    return loss + math.log(total)


@inner
def _learn(
    gradient: Array, matrix: int, inputs: Array, first: int, slopes: Array, begin: int, end: int
) -> None:
    """A matrix's gradient, over these nodes. Their inputs start at the row `first`."""
    for place in range(0, WIDTH, 4):  # Four rows share each reading of a slope.
        at = matrix + place
        a, b = row(gradient, at), row(gradient, at + 1)
        c, d = row(gradient, at + 2), row(gradient, at + 3)
        for node in range(begin, end):
            slope = row(slopes, node)
            a = plus(a, times(slope, spread(item(inputs, first + node, place))))
            b = plus(b, times(slope, spread(item(inputs, first + node, place + 1))))
            c = plus(c, times(slope, spread(item(inputs, first + node, place + 2))))
            d = plus(d, times(slope, spread(item(inputs, first + node, place + 3))))
        put(gradient, at, a)
        put(gradient, at + 1, b)
        put(gradient, at + 2, c)
        put(gradient, at + 3, d)
    for node in range(begin, end):
        add_to(gradient, matrix + WIDTH, row(slopes, node))


@inline
def _learn_pair(
    gradient: Array, pair: int, inputs: Array, first: int, slopes: Array, nodes: int
) -> None:
    _learn(gradient, pair + w.MATRIX, inputs, first, slopes, int64(BOARD), int64(1))
    _learn(gradient, pair, inputs, first, slopes, int64(1), nodes)


@inner
def _back_through_answers(
    sketch: Struct,
    thought: Struct,
    slopes: Struct,
    weights: Array,
    turned: Array,
    gradient: Array,
    chains: int,
) -> None:
    last = LAYERS * sketch.nodes
    for node in range(sketch.nodes):
        put(slopes.ends, node, spread(0))
    for index in range(chains):
        one, other, kind = unpack(sketch.moves[index])
        state = network.move_state(thought, weights, sketch.moves[index])
        add_to(gradient, w.APPEAL, times(state, spread(slopes.appeal[index])))
        slope = where_positive(state, times(row(weights, w.APPEAL), spread(slopes.appeal[index])))
        add_to(gradient, w.MOVE + kind, slope)
        add_to(slopes.ends, one, slope)
        add_to(slopes.ends, other, slope)
    _learn_pair(gradient, int64(w.ENDS), thought.states, last, slopes.ends, sketch.nodes)
    network.all_through(turned, int64(w.ENDS), slopes.ends, int64(0), slopes.states, sketch.nodes)
    _learn(gradient, int64(w.ODDS), thought.states, last, slopes.odds, int64(BOARD), int64(1))
    add_to(slopes.states, BOARD, network.through(turned, int64(w.ODDS), slopes.odds, int64(0)))


@inner
def _back_through_layer(
    sketch: Struct,
    thought: Struct,
    slopes: Struct,
    weights: Array,
    turned: Array,
    gradient: Array,
    layer: int,
) -> None:
    base, nodes = w.FIRST_LAYER + layer * w.LAYER, sketch.nodes
    first = layer * nodes
    _learn_pair(gradient, base + w.NARROW, thought.hidden, first, slopes.states, nodes)
    network.all_through(turned, base + w.NARROW, slopes.states, int64(0), slopes.product, nodes)
    for node in range(nodes):
        slope = row(slopes.product, node)
        put(slopes.hidden, node, where_positive(row(thought.hidden, first + node), slope))
    _learn_pair(gradient, base + w.WIDEN, thought.heard, first, slopes.hidden, nodes)
    network.all_through(turned, base + w.WIDEN, slopes.hidden, int64(0), slopes.heard, nodes)
    for index in range(sketch.link_count):
        node, source, kind = unpack(sketch.links[index])
        slope, gate = row(slopes.heard, node), base + w.GATES + kind
        add_to(gradient, gate, times(slope, row(thought.states, first + source)))
        add_to(slopes.states, source, times(slope, row(weights, gate)))

"""Backpropagation through `engine.compiled.network`, whose working it reads.

It is written out by hand because the graphs are tiny and ragged, which is where a general
framework spends most of its time on padding and scattering.
"""

import math
from typing import NamedTuple

import numpy as np

from dotsboxes.engine.budget import NO_LIMIT
from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled import network
from dotsboxes.engine.compiled import weights as w
from dotsboxes.engine.compiled.jit import Array, Struct, inline, inner, int64
from dotsboxes.engine.compiled.matrices import product, put_whole
from dotsboxes.engine.compiled.network_input import BOARD, describe, unpack
from dotsboxes.engine.compiled.vectors import add_to, plus, put, row, spread, times, where_positive
from dotsboxes.engine.native.layout import LAYERS, WIDTH, Activations, NetworkInput
from learning.search_memory import SearchMemory, array_of, compiled, networks_array
from learning.weights import Weights

SCALE = 64  # of every slope, so that small ones are not lost in whole numbers
GROUP = 8  # samples that pass through a layer together, while its weights are in the cache
_VALUE_WEIGHT = 0.5  # of each goal's loss, beside that of the choice of move
# Adding the same to every appeal changes no choice. Left free, they would drift together until
# the whole numbers overflow. This pulls the logarithm of their sum towards 0.
_ANCHOR, _FARTHEST = 0.002, 10.0


class Batch(NamedTuple):
    """The working of a group of samples, and the weights in both directions."""

    inputs: Array
    nets: Array
    slopes: Array
    packed: Array

    @classmethod
    def new(cls) -> "Batch":
        nets, slopes = array_of(Activations, GROUP), array_of(Activations, GROUP)
        return cls(array_of(NetworkInput, GROUP), nets, slopes, networks_array(2))

    def take(self, weights: Weights) -> None:
        weights.pack(self.packed[0])
        weights.turned.pack(self.packed[1])


@compiled
def add_gradient(
    memory: SearchMemory, batch: Batch, samples: Array, chosen: Array, gradient: Weights
) -> tuple[float, float]:
    """Adds these samples' gradient, times SCALE, and returns the sums of their two losses."""
    value_loss = move_loss = 0.0
    for first in range(0, len(chosen), GROUP):
        group = min(GROUP, len(chosen) - first)
        _forward(memory, batch, samples, chosen, first, group)
        for at in range(group):
            sample, net, slopes = samples[chosen[first + at]], batch.nets[at], batch.slopes[at]
            network.conclude(batch.inputs[at], net, batch.packed[0], sample.count)
            value_loss += _value_slopes(sample, net, slopes)
            move_loss += _move_slopes(sample, net, slopes)
            _back_through_answers(batch, at, gradient, sample.count)
        for layer in range(LAYERS - 1, -1, -1):
            for at in range(group):
                _back_through_layer(batch, at, gradient, layer)
        for at in range(group):
            for entry in range(batch.inputs[at].fact_count):
                node, fact, amount = unpack(batch.inputs[at].facts[entry])
                slope = row(batch.slopes[at].states, node)
                add_to(gradient.rows, fact, times(slope, spread(amount)))
    return value_loss, move_loss


@inner
def _forward(
    memory: SearchMemory, batch: Batch, samples: Array, chosen: Array, first: int, group: int
) -> None:
    worker = memory.workers[0]
    worker.node_limit = NO_LIMIT
    for at in range(group):
        g.copy(samples[chosen[first + at]], memory.stack[0])
        describe(worker, memory.stack, memory.table, memory.signals, int64(0), batch.inputs[at])
        network.start(batch.inputs[at], batch.nets[at], batch.packed[0])
    for layer in range(LAYERS):
        for at in range(group):
            network.pass_through(batch.inputs[at], batch.nets[at], batch.packed[0], layer)


@inline
def _value_slopes(sample: Struct, net: Struct, slopes: Struct) -> float:
    loss = 0.0
    for place in range(WIDTH):
        logit, wanted = net.odds[place], sample.chances[place] / 255
        tail = math.exp(-abs(logit)) if abs(logit) < 12 else 0.0
        chance = (1 if logit > 0 else tail) / (1 + tail)
        slopes.odds[place] = SCALE * _VALUE_WEIGHT * (chance - wanted)
        loss += max(logit, 0) - wanted * logit + math.log1p(tail)
    return loss


@inline
def _move_slopes(sample: Struct, net: Struct, slopes: Struct) -> float:
    most, total, merits, loss = net.appeal[0], 0.0, 0.0, 0.0
    for index in range(sample.count):
        most = max(most, net.appeal[index])
    for index in range(sample.count):
        slopes.appeal[index] = math.exp(net.appeal[index] - most)
        total, merits = total + slopes.appeal[index], merits + sample.merits[index]
    pull = _ANCHOR * min(max(most + math.log(total), -_FARTHEST), _FARTHEST)
    for index in range(sample.count):
        chance = slopes.appeal[index] / total
        wanted = sample.merits[index] / merits if merits else chance
        slopes.appeal[index] = SCALE * (chance * (1 + pull) - wanted)
        loss += wanted * math.log(wanted / chance) if wanted else 0
    return loss


@inner
def _learn(
    gradient: Weights, matrix: int, inputs: Array, first: int, slopes: Array, begin: int, end: int
) -> None:
    """Adds a matrix's gradient, over these nodes. Their inputs start at the row `first`."""
    for place in range(WIDTH):
        total = row(gradient.matrices, matrix * WIDTH + place)
        for node in range(begin, end):
            amount = inputs[np.uint64((first + node) * WIDTH + place)]
            total = plus(total, times(row(slopes, node), spread(amount)))
        put(gradient.matrices, matrix * WIDTH + place, total)
    for node in range(begin, end):
        add_to(gradient.rows, w.BIASES + matrix, row(slopes, node))


@inline
def _back_through_pair(
    batch: Batch, at: int, gradient: Weights, pair: int, inputs: Array, first: int, slopes: Array
) -> None:
    """Takes the slopes of a pair's results, and leaves those of its inputs as the product."""
    nodes = batch.inputs[at].nodes
    _learn(gradient, pair + 1, inputs, first, slopes, int64(BOARD), int64(1))
    _learn(gradient, pair, inputs, first, slopes, int64(1), nodes)
    network.multiply(batch.slopes[at], batch.packed[1], pair, slopes, int64(0), nodes)


@inner
def _back_through_answers(batch: Batch, at: int, gradient: Weights, chains: int) -> None:
    inputs, net, slopes = batch.inputs[at], batch.nets[at], batch.slopes[at]
    weights = batch.packed[0]
    last = LAYERS * inputs.nodes
    for node in range(inputs.nodes):
        put(slopes.ends, node, spread(0))
    for index in range(chains):
        one, other, kind = unpack(inputs.moves[index])
        state, slope = network.move_state(net, weights, inputs.moves[index]), slopes.appeal[index]
        add_to(gradient.rows, w.APPEAL, times(state, spread(slope)))
        back = where_positive(state, times(row(weights.rows, w.APPEAL), spread(slope)))
        add_to(gradient.rows, w.MOVE + kind, back)
        add_to(slopes.ends, one, back)
        add_to(slopes.ends, other, back)
    _back_through_pair(batch, at, gradient, int64(w.ENDS), net.states, last, slopes.ends)
    for node in range(inputs.nodes):
        put(slopes.states, node, row(slopes.product, node))
    _learn(gradient, int64(w.ODDS), net.states, last, slopes.odds, int64(BOARD), int64(1))
    put_whole(slopes.whole, BOARD, row(slopes.odds, 0))
    add_to(slopes.states, BOARD, product(batch.packed[1].matrices, w.ODDS, slopes.whole, BOARD))


@inner
def _back_through_layer(batch: Batch, at: int, gradient: Weights, layer: int) -> None:
    inputs, net, slopes = batch.inputs[at], batch.nets[at], batch.slopes[at]
    weights = batch.packed[0]
    base, first = layer * w.LAYER, layer * inputs.nodes
    _back_through_pair(batch, at, gradient, base + w.NARROW, net.hidden, first, slopes.states)
    for node in range(inputs.nodes):
        slope = row(slopes.product, node)
        put(slopes.hidden, node, where_positive(row(net.hidden, first + node), slope))
    _back_through_pair(batch, at, gradient, base + w.WIDEN, net.heard, first, slopes.hidden)
    for index in range(inputs.link_count):
        node, source, kind = unpack(inputs.links[index])
        slope, gate = row(slopes.product, node), w.GATES + layer * w.LINK_KINDS + kind
        add_to(gradient.rows, gate, times(slope, row(net.states, first + source)))
        add_to(slopes.states, source, times(slope, row(weights.rows, gate)))

"""Fits the weights to samples, by Adam."""

from typing import NamedTuple

import numpy as np

from dotsboxes.engine.compiled import weights as w
from dotsboxes.engine.compiled.jit import Array
from dotsboxes.engine.native.layout import WIDTH, Thought
from learning.gradient import MATRICES, add_gradient, transposed
from learning.workshop import Workshop, array_of

BATCH = 256
_MOMENTUM, _SCALE_MEMORY, _DECAY = 0.9, 0.995, 0.02
_LONGEST_GRADIENT = 5.0


class Losses(NamedTuple):
    """Cross-entropies, for a sample."""

    value: float
    move: float


def first_weights(dice: np.random.Generator) -> Array:
    weights = dice.normal(0, 0.2, (w.ROWS, WIDTH)).astype(np.float32)
    for matrix in MATRICES:
        weights[matrix : matrix + WIDTH] *= 5 / WIDTH**0.5
        weights[matrix + WIDTH] = 0
    weights[w.CHAIN_BOXES : w.DEGREE] *= 0.2
    weights[w.ODDS : w.ENDS] *= 0.2
    for base in range(w.FIRST_LAYER, w.ODDS, w.LAYER):
        weights[base + w.NARROW : base + w.LAYER] *= 0.3  # Each layer starts by changing little.
        weights[base + w.GATES + w.TO_BOARD] *= 0.5  # The board hears many joints.
        weights[[base + w.GATES + w.JOINT_ITSELF, base + w.GATES + w.BOARD_ITSELF]] += 0.7
    return weights


class Trainer:
    """It changes the weights in place."""

    def __init__(self, weights: Array) -> None:
        self._weights, self._shop = weights, Workshop.using(weights, seed=0)
        self._slopes = array_of(Thought, 1)[0]
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = 0

    def gradient(self, samples: Array, chosen: Array) -> tuple[Array, Losses]:
        """The means, over the samples at these places."""
        weights, found = self._weights, np.zeros_like(self._weights)
        losses = add_gradient(
            self._shop, samples, chosen, weights, transposed(weights), found, self._slopes
        )
        return found / len(chosen), Losses(*(loss / len(chosen) for loss in losses))

    def step(self, samples: Array, chosen: Array, rate: float) -> Losses:
        gradient, losses = self.gradient(samples, chosen)
        gradient *= min(1, _LONGEST_GRADIENT / float(np.sqrt(np.square(gradient).sum())))
        self._steps += 1
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += (1 - _SCALE_MEMORY) * (gradient**2 + 1e-14 - self._square)
        scale = np.sqrt(self._square / (1 - _SCALE_MEMORY**self._steps))
        self._weights -= rate * (self._mean / scale + _DECAY * self._weights)
        return losses

"""Fits one network to its samples, by Muon for the matrices and Adam for the rows."""

from typing import NamedTuple

import numpy as np

from dotsboxes.engine.compiled.jit import Array
from dotsboxes.engine.native.layout import WIDTH
from learning.gradient import SCALE, Batch, add_gradient
from learning.search_memory import SearchMemory
from learning.weights import Weights

BATCH = 1024
_MOMENTUM, _SCALE_MEMORY, _DECAY = 0.9, 0.995, 0.02
_AVERAGE_MEMORY = 0.995
_LONGEST_GRADIENT = 5.0
_MATRIX_RATE = 2.5  # beside the rows'
_WARMING_STEPS = 50


class Losses(NamedTuple):
    """The means, for a sample, of the value's cross-entropy and of the moves' divergence."""

    value: float
    move: float


class Trainer:
    def __init__(self, start: Weights) -> None:
        self._weights = start
        self.average = Weights(*map(np.copy, start))  # of late, which is better than the last
        self._mean, self._square, self._steps = Weights.zeros(), Weights.zeros(), np.zeros(())
        self._batch = Batch.new()
        self._memory = SearchMemory.using(self._batch.packed, seed=0, table_size=1 << 24)

    def losses(self, samples: Array, chosen: Array) -> Losses:
        return self.gradient(self.average, samples, chosen)[1]

    def gradient(self, weights: Weights, samples: Array, chosen: Array) -> tuple[Weights, Losses]:
        """Returns the means, over the samples at these places."""
        self._batch.take(weights)
        total = Weights.zeros()
        flat = total._replace(matrices=total.matrices.reshape(-1, WIDTH))
        losses = add_gradient(self._memory, self._batch, samples, chosen, flat)
        means = (each / np.float32(SCALE * len(chosen)) for each in total)
        return Weights(*means), Losses(*(loss / len(chosen) for loss in losses))

    def step(self, samples: Array, chosen: Array, rate: float) -> None:
        gradient = self.gradient(self._weights, samples, chosen)[0]
        length = float(np.sqrt(sum(np.square(each).sum() for each in gradient)))
        for slope, mean in zip(gradient, self._mean, strict=True):
            slope *= min(1, _LONGEST_GRADIENT / length)
            mean += (1 - _MOMENTUM) * (slope - mean)
        self._steps += 1
        square, steps = self._square.rows, float(self._steps)
        square += (1 - _SCALE_MEMORY) * (gradient.rows**2 + 1e-14 - square)
        ahead = _MOMENTUM * self._mean.matrices + (1 - _MOMENTUM) * gradient.matrices
        changes = (
            self._mean.rows / np.sqrt(square / (1 - _SCALE_MEMORY**steps)),
            _MATRIX_RATE * _evened(ahead),
        )
        for weights, change, average in zip(self._weights, changes, self.average, strict=True):
            weights -= rate * min(1, steps / _WARMING_STEPS) * (change + _DECAY * weights)
            average += (1 - _AVERAGE_MEMORY) * (weights - average)

    @property
    def state(self) -> list[Array]:
        """Lists all that changes as it learns."""
        return [*self._weights, *self.average, *self._mean, self._square.rows, self._steps]


def _evened(matrices: Array) -> Array:
    """Each with all its singular values near 1, so that weak directions are learned as fast.

    The polynomial is from Keller Jordan and others, "Muon", 2024.
    """
    result = matrices / (np.linalg.norm(matrices, axis=(1, 2), keepdims=True) + 1e-9)
    for _ in range(5):
        square = result @ result.swapaxes(1, 2)
        result = 3.4445 * result + (2.0315 * square @ square - 4.775 * square) @ result
    return result

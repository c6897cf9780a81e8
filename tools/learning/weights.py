"""A network's weights as they are learned, in floats, and as the engine reads them."""

from typing import NamedTuple

import numpy as np

from dotsboxes.engine.compiled import weights as w
from dotsboxes.engine.compiled.jit import Array, Struct
from dotsboxes.engine.compiled.matrices import LARGEST, WEIGHT_ONE
from dotsboxes.engine.native.layout import LAYERS, WIDTH

_WOVEN = (w.MATRICES, WIDTH // 2, WIDTH, 2)


class Weights(NamedTuple):
    rows: Array
    matrices: Array

    @classmethod
    def zeros(cls) -> "Weights":
        shapes = (w.ROWS, WIDTH), (w.MATRICES, WIDTH, WIDTH)
        return cls(*(np.zeros(shape, np.float32) for shape in shapes))

    @classmethod
    def at_random(cls, dice: np.random.Generator) -> "Weights":
        rows, matrices = weights = cls.zeros()
        rows[:] = dice.normal(0, 0.2, rows.shape)
        rows[w.BIASES : w.MOVE] = 0
        rows[w.CHAIN_BOXES : w.DEGREE] *= 0.2
        matrices[:] = dice.normal(0, WIDTH**-0.5, matrices.shape)
        matrices[w.ODDS] *= 0.2
        for layer in range(LAYERS):
            narrow, gates = layer * w.LAYER + w.NARROW, w.GATES + layer * w.LINK_KINDS
            matrices[narrow : narrow + 2] *= 0.3  # Each layer starts by changing little.
            rows[gates + w.TO_BOARD] *= 0.5  # The board hears many joints.
            rows[[gates + w.JOINT_ITSELF, gates + w.BOARD_ITSELF]] += 0.7
        return weights

    @classmethod
    def unpack(cls, packed: Struct) -> "Weights":
        matrices = packed["matrices"].reshape(_WOVEN).swapaxes(2, 3).reshape(-1, WIDTH, WIDTH)
        return cls(packed["rows"].reshape(-1, WIDTH).copy(), matrices / np.float32(WEIGHT_ONE))

    @property
    def turned(self) -> "Weights":
        """Each matrix is turned round, which is what carries a slope backwards."""
        return self._replace(matrices=self.matrices.swapaxes(1, 2))

    def pack(self, into: Struct) -> None:
        whole = np.rint(self.matrices * WEIGHT_ONE).clip(-LARGEST, LARGEST)
        into["rows"][:] = self.rows.ravel()
        into["matrices"].reshape(_WOVEN)[:] = whole.reshape(w.MATRICES, -1, 2, WIDTH).swapaxes(2, 3)

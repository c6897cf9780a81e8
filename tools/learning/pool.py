"""The latest samples for one network, in a file, so that training can go on after a stop."""

from pathlib import Path

import numpy as np

from dotsboxes.engine.compiled import weights as w
from dotsboxes.engine.compiled.jit import Array
from dotsboxes.engine.native.layout import SMALL_BOXES
from learning.search_memory import Sample

_WINDOW = 0.6  # of all the samples so far
_OVERLAP = 2  # chains; a network also learns from the edges of its neighbours' stages
_STAGES = {
    w.ENDING: (0, w.MIDDLE_FROM),
    w.MIDDLE: (w.MIDDLE_FROM, w.OPENING_FROM),
    w.OPENING: (w.OPENING_FROM, 1000),
}


class SamplePool:
    def __init__(self, network: int, folder: Path, room: int, *, is_new: bool) -> None:
        self._network = network
        file = folder / f"samples-{network}.npy"
        mode = "w+" if is_new else "r+"
        self.samples = np.asarray(np.lib.format.open_memmap(file, mode, np.dtype(Sample), (room,)))
        self.count = np.zeros((), int)  # of all that were ever added

    def add(self, samples: Array) -> Array:
        """Adds those that are for this network, over the oldest. Returns their places."""
        is_ours = samples["boxes"] > SMALL_BOXES
        if self._network != w.LARGE:
            (first, last), chains = _STAGES[self._network], samples["count"]
            is_ours = ~is_ours & (first - _OVERLAP <= chains) & (chains < last + _OVERLAP)
        places: Array = (self.count + np.arange(is_ours.sum())) % len(self.samples)
        self.samples[places] = samples[is_ours]
        self.count += len(places)
        return places

    def draw(self, dice: np.random.Generator, count: int) -> Array:
        """Picks places at random, among the later samples."""
        window = min(int(self.count * _WINDOW) + 1, len(self.samples))
        places: Array = (self.count - 1 - dice.integers(window, size=count)) % len(self.samples)
        return places

"""Values every position of a small board, from the full board backwards, by the rules alone.

A position is a set of inner lines, as the bits of a number, and a rim, as in `engine/book.py`.
A layer holds the sets of one size: a row for each that is the least of its mirror images, and
a column for each rim. Its values count only the boxes that are left.
"""

import itertools
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from dotsboxes.engine import book
from dotsboxes.engine.compiled.jit import Array, inner, int64, uint64
from dotsboxes.rules import Grid, Line
from dotsboxes.rules.turning import turnings
from learning.search_memory import compiled

_NO_MOVE_YET = -100
_PARTS = 64  # of a layer, for the threads to share


class EveryPosition:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        ways = [way.lines for way in turnings(grid) if way.grid == grid]
        whole_rim = book.rim_of(grid, grid.lines)
        self.rims = list(itertools.product(*(range(sides + 1) for sides in whole_rim)))
        self._turned_rims = np.array([self._turn_rims(way) for way in ways], np.uint16)
        images = np.array([self._turn_sets(way) for way in ways])
        self._least, self._way_to_least = images.min(0), images.argmin(0).astype(np.uint8)
        self._sizes = np.unpackbits(images[0].view(np.uint8)).reshape(-1, 32).sum(1, np.uint8)
        self._rows = np.zeros_like(self._least)

    def is_least(self, column: int) -> bool:
        """Says whether this rim comes before all its mirror images."""
        return bool(self._turned_rims[:, column].min() == column)

    def layers(self) -> Iterator[tuple[int, Array]]:
        """Yields each size of set with its layer, the largest size first."""
        layer = np.zeros((0, 0), np.int8)
        board = self._board()
        for size in range(len(book.inner_lines(self._grid)), -1, -1):
            sets = np.unique(self._least[self._sizes == size])
            self._rows[sets] = np.arange(len(sets))
            later, layer = layer, np.full((len(sets), len(self.rims)), _NO_MOVE_YET, np.int8)
            if not len(later):
                layer[0, -1] = 0  # the full board
            mirrors = (self._least, self._way_to_least, self._rows, self._turned_rims)
            parts = np.array_split(sets, _PARTS), np.array_split(layer, _PARTS)
            spares = np.empty((_PARTS, len(self.rims)), np.int8)
            with ThreadPoolExecutor(os.cpu_count()) as threads:
                list(threads.map(partial(_fill, board, mirrors, later), *parts, spares))
            yield size, layer

    def values(self, size: int, layer: Array, columns: list[int]) -> Iterator[Array]:
        """Yields, for each of these rims, its value with every set of the layer's size."""
        sets = np.flatnonzero(self._sizes == size)
        rows, ways = self._rows[self._least[sets]], self._way_to_least[sets]
        return (layer[rows, self._turned_rims[ways, column]] for column in columns)

    def _turn_sets(self, way: dict[Line, Line]) -> Array:
        bits, images = book.inner_lines(self._grid), np.zeros(1, np.uint32)
        for line in bits:
            images = np.concatenate([images, images | 1 << bits[way[line]]])
        return images

    def _turn_rims(self, way: dict[Line, Line]) -> list[int]:
        boxes = book.rim_boxes(self._grid)
        goes_to = {frozenset(way[side] for side in box.sides): at for at, box in enumerate(boxes)}
        sources = [goes_to[frozenset(box.sides)] for box in boxes]
        columns = {rim: column for column, rim in enumerate(self.rims)}
        return [columns[tuple(rim[source] for source in sources)] for rim in self.rims]

    def _board(self) -> tuple[Array, ...]:
        """Describes the board in arrays. Boxes are numbered with those of the rim first."""
        grid, rims = self._grid, np.array(self.rims)
        bits, on_rim = book.inner_lines(grid), book.rim_boxes(grid)
        boxes = [*on_rim, *(box for box in grid.boxes if box not in on_rim)]
        beside = np.array([[boxes.index(box) for box in grid.boxes_beside(line)] for line in bits])
        sides = [sum(1 << bits[side] for side in box.sides if side in bits) for box in boxes]
        is_shut_outside = np.ones((len(boxes), len(rims)), np.int8)
        is_shut_outside[: len(on_rim)] = (rims == rims[-1]).T
        last_box = len(on_rim) - 1 - np.argmax(rims[:, ::-1] > 0, axis=1)
        strides = np.array([np.argmax(rims[:, box] > 0) for box in last_box])
        return beside, np.array(sides), is_shut_outside, last_box, strides


@compiled
def _fill(
    board: tuple[Array, ...],
    mirrors: tuple[Array, ...],
    later: Array,
    sets: Array,
    rows: Array,
    after: Array,
) -> None:
    """Values these sets' rows from the later layer. `after` is room for one row."""
    least, way_to_least, row_of, turned_rims = mirrors
    beside, sides, is_shut_outside, _last_box, _strides = board
    for row in range(len(sets)):
        drawn = int64(sets[row])
        for line in range(len(beside)):
            more = drawn | 1 << line
            if more != drawn:
                _turn(later[row_of[least[more]]], turned_rims[way_to_least[more]], after)
                one, other = beside[line, 0], beside[line, 1]
                closes = np.int8(sides[one] & ~more == 0), np.int8(sides[other] & ~more == 0)
                outsides = is_shut_outside[one], is_shut_outside[other]
                _try_inner_line(rows[row], after, outsides, closes)
        _try_outer_lines(rows[row], drawn, board)


@inner
def _turn(values: Array, turned_rims: Array, into: Array) -> None:
    for column in range(len(into)):
        into[column] = values[turned_rims[column]]


@inner
def _try_inner_line(best: Array, after: Array, outsides: Array, closes: Array) -> None:
    """A box beside the line is taken if the line `closes` its inside, and its outside is shut."""
    one, other = outsides
    for column in range(len(best)):
        taken = np.int8((one[column] & closes[0]) + (other[column] & closes[1]))
        value = np.int8(taken + after[column]) if taken else np.int8(-after[column])
        best[column] = max(best[column], value)


@inner
def _try_outer_lines(best: Array, drawn: int, board: tuple[Array, ...]) -> None:
    """Goes backwards. Each column starts a finished run of rims that differ only in later boxes.

    The run before it is the same, with one line fewer on the column's last box.
    """
    _beside, sides, is_shut_outside, last_box, strides = board
    for place in range(len(best) - 1, 0, -1):
        start = uint64(place)
        box, stride = uint64(last_box[start]), uint64(strides[start])
        is_taken = sides[box] & ~drawn == 0 and is_shut_outside[box, start]
        for column in range(start, start + stride):
            value = np.int8(1 + best[column]) if is_taken else np.int8(-best[column])
            best[column - stride] = max(best[column - stride], value)

"""The eight ways to turn or mirror a board."""

import itertools
from functools import cache
from typing import NamedTuple

from dotsboxes.rules.grid import Box, Dot, Grid, Line


class Turning(NamedTuple):
    grid: Grid  # that the board becomes, which for a rectangle may be on its side
    lines: dict[Line, Line]  # where each line goes


@cache
def turnings(grid: Grid) -> tuple[Turning, ...]:
    """The first leaves the board as it is."""
    return tuple(_turning(grid, *flips) for flips in itertools.product((False, True), repeat=3))


def half_turn(grid: Grid) -> Turning:
    return _turning(grid, across=True, up=True, on_its_side=False)


def opposite_box(grid: Grid, box: Box) -> Box:
    """Returns where a half turn puts it."""
    return Box(grid.columns - 2 - box.column, grid.rows - 2 - box.row)


def _turning(grid: Grid, across: bool, up: bool, on_its_side: bool) -> Turning:
    def moved(dot: Dot) -> Dot:
        column = grid.columns - 1 - dot.column if across else dot.column
        row = grid.rows - 1 - dot.row if up else dot.row
        return Dot(row, column) if on_its_side else Dot(column, row)

    lines = {line: Line.between(*map(moved, line)) for line in grid.lines}
    return Turning(Grid(grid.rows, grid.columns) if on_its_side else grid, lines)

"""The exact margin of every early position on the small boards. docs/training.md has the format."""

import functools
import math
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable

from dotsboxes.engine.native.trained_data import DamagedError
from dotsboxes.resources import asset
from dotsboxes.rules import Box, Grid, Line, Position
from dotsboxes.rules.turning import turnings

FILE = asset("engine", "book.zip")
DEPTHS = {Grid(5, 4): 4, Grid(6, 4): 8, Grid(5, 5): 8}  # lines drawn; later, a proof is quick


def covers(grid: Grid) -> bool:
    """Says whether the board fits inside one of the book's, so that any proof is in reach."""
    short, long = sorted((grid.columns, grid.rows))
    return any(long <= each.columns and short <= each.rows for each in DEPTHS)


def margin(position: Position) -> int | None:
    """Returns the final margin of the player to move, or None if the book does not have it."""
    ways = [
        way for way in turnings(position.grid) if len(position.drawn) <= DEPTHS.get(way.grid, -1)
    ]
    if not ways:
        return None
    grid = ways[0].grid
    images = ([way.lines[line] for line in position.drawn] for way in ways)
    rim, lines = min((rim_of(grid, lines), lines) for lines in images)
    return position.lead + _page(page_name(grid, rim))[_place(grid, lines)]


@functools.cache
def inner_lines(grid: Grid) -> dict[Line, int]:
    """Numbers the lines that lie between two boxes."""
    inner = (line for line in grid.lines if len(grid.boxes_beside(line)) == 2)
    return {line: number for number, line in enumerate(inner)}


@functools.cache
def rim_boxes(grid: Grid) -> tuple[Box, ...]:
    return tuple(box for box in grid.boxes if not inner_lines(grid).keys() >= set(box.sides))


def rim_of(grid: Grid, lines: Iterable[Line]) -> tuple[int, ...]:
    """Counts each rim box's outer sides among the lines. A corner's two are alike in play."""
    sides = Counter(grid.boxes_beside(line) for line in lines)
    return tuple(sides[(box,)] for box in rim_boxes(grid))


def page_name(grid: Grid, rim: Iterable[int]) -> str:
    return f"{grid}/{''.join(map(str, rim))}"


@functools.cache
def load() -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(FILE)
    except zipfile.BadZipFile as error:
        raise DamagedError(FILE) from error


@functools.lru_cache(maxsize=32)
def _page(name: str) -> memoryview:
    try:
        return memoryview(load().read(name)).cast("b")
    except (KeyError, zipfile.BadZipFile, zlib.error) as error:
        raise DamagedError(FILE) from error


def _place(grid: Grid, lines: Iterable[Line]) -> int:
    """A page has the sets of inner lines by size, and then in order as binary numbers."""
    inner = inner_lines(grid)
    numbers = sorted(inner[line] for line in lines if line in inner)
    smaller_sets = sum(math.comb(len(inner), size) for size in range(len(numbers)))
    return smaller_sets + sum(math.comb(number, at) for at, number in enumerate(numbers, 1))

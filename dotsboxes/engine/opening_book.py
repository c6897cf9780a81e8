"""What long searches found in the first positions of 6x6. docs/training.md has the format.

Unlike `book`, it is mostly guesses. Each value says whether it is proven.
"""

import functools
import gzip
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import NamedTuple

from dotsboxes.engine.answer import EngineAnswer, Lines, names_winner
from dotsboxes.engine.budget import NO_LIMIT
from dotsboxes.engine.native.trained_data import DamagedError
from dotsboxes.resources import asset
from dotsboxes.rules import Grid, Line, Position
from dotsboxes.rules.turning import turnings
from dotsboxes.system.files import write_atomically

FILE = asset("engine", "openings.json.gz")
GRID = Grid(6, 6)
NEARLY = 2  # in a hundred: a line that looks so close to the best may be played


class Value(NamedTuple):
    """What a line is worth to whoever draws it. A chance of 0 or 100 is a proof of the winner."""

    chance: int
    margin: int
    is_exact: bool = False  # whether the margin is proven too


class Page(NamedTuple):
    nodes: int  # that its search took
    values: dict[Line, Value]  # of every open line

    @property
    def best(self) -> Line:
        return max(self.values, key=self.values.__getitem__)

    @property
    def has_winner(self) -> bool:
        return names_winner(self.values[self.best].chance)

    @property
    def playable(self) -> list[Line]:
        """Lists the lines that look nearly as good as the best. No guess is as good as a proof."""
        best = self.values[self.best]
        if self.has_winner:
            return [line for line, value in self.values.items() if value == best]
        least = max(1, best.chance - NEARLY)
        return [line for line, value in self.values.items() if value.chance >= least]

    def turned(self, way: Mapping[Line, Line]) -> "Page":
        return Page(self.nodes, {way[line]: value for line, value in self.values.items()})


class OpeningBook:
    """Mirror images share a page, under the least of their names."""

    def __init__(self, pages: dict[str, Page]) -> None:
        self._pages = pages

    def __len__(self) -> int:
        return len(self._pages)

    @classmethod
    def read(cls, file: Path) -> "OpeningBook":
        try:
            pages = json.loads(gzip.decompress(file.read_bytes()))
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
            raise DamagedError(file) from error
        lines = {str(line): line for line in GRID.lines}
        shared = functools.cache(Value)
        return cls(
            {
                name: Page(nodes, {lines[line]: shared(*value) for line, value in values.items()})
                for name, (nodes, values) in pages.items()
            }
        )

    def write(self, file: Path) -> None:
        pages = {
            name: (page.nodes, {str(line): value for line, value in page.values.items()})
            for name, page in sorted(self._pages.items())
        }
        write_atomically(file, gzip.compress(json.dumps(pages).encode(), mtime=0))

    def get(self, position: Position) -> Page | None:
        if position.grid != GRID:
            return None
        name, way = _least_image(position)
        page = self._pages.get(name)
        return page and page.turned({image: line for line, image in way.items()})

    def put(self, position: Position, page: Page) -> None:
        assert page.values.keys() == set(position.open_lines), "A line that is left out might win."
        name, way = _least_image(position)
        self._pages[name] = page.turned(way)


@functools.cache
def load() -> OpeningBook:
    return OpeningBook.read(FILE)


def answer(
    position: Position, nodes: float, lines: Lines | None, dice: Random
) -> EngineAnswer | None:
    """A move comes from the book, unless the search has no limit.

    So does analysis, unless so many nodes could find out more of what is asked.
    """
    page = load().get(position)
    if not page or lines in ("best", "regions"):
        return None
    best = page.values[page.best]
    is_proven = best.is_exact and all(_is_at_most(each, best) for each in page.values.values())
    is_settled = (
        all(each.is_exact for each in page.values.values()) if lines == "all" else is_proven
    )
    if not is_settled and (nodes > page.nodes if lines else nodes >= NO_LIMIT):
        return None
    shown = page.values if lines == "all" else {page.best: best} if lines and is_proven else {}
    guesses = {line: value for line, value in shown.items() if not value.is_exact}
    return EngineAnswer(
        line := page.best if lines else dice.choice(page.playable),
        best.margin,
        is_proven,
        values={line: value.margin for line, value in shown.items() if value.is_exact},
        estimates={line: value.margin for line, value in guesses.items()},
        chance=best.chance,
        chances={line: value.chance for line, value in guesses.items()},
        pv=(line,),
    )


def page_name(position: Position) -> str:
    return _least_image(position)[0]


def _is_at_most(value: Value, best: Value) -> bool:
    """Says whether a line is proven to be no better than one whose margin is exact."""
    return value.is_exact or (value.chance == 0 and best.margin >= -1)


def _least_image(position: Position) -> tuple[str, dict[Line, Line]]:
    def name(way: dict[Line, Line]) -> str:
        drawn = sorted(str(way[line]) for line in position.drawn)
        return " ".join([f"{position.lead:+}", *drawn])

    way = min((turning.lines for turning in turnings(GRID)), key=name)
    return name(way), way

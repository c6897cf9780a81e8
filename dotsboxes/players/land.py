"""A player's land: how many plots their stars enclose, where each lies, and what stands on it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import isqrt
from typing import NamedTuple

from dotsboxes.players.levels import CHARACTERS
from dotsboxes.players.stars import Stars, first_win
from dotsboxes.players.things import THINGS

Cell = tuple[int, int]  # a column from the left and a row from the bottom, both from 0


class Piece(NamedTuple):
    """One thing or character on the land. A character's name is its id too."""

    id: str
    thing: str
    plot: int  # numbered from 0, in the order in which they are enclosed
    changed: float = 0

    @property
    def is_newcomer(self) -> bool:
        """A character is given no plot of its own until the land is next changed."""
        return self.plot < 0


def stars_for_plots(plots: int) -> int:
    """The first 12 take one star each, the next 48 two, and the rest four. Never raise these."""
    return plots + max(0, plots - 12) + 2 * max(0, plots - 60)


def plots_for_stars(stars: int) -> int:
    return max(plots for plots in range(stars + 1) if stars_for_plots(plots) <= stars)


def residents(stars: Stars) -> list[str]:
    return [name for level, name in enumerate(CHARACTERS, 1) if first_win(level) in stars]


def plot_count(stars: Stars) -> int:
    """Each character brings a plot of its own, so that it never pushes anything out."""
    return plots_for_stars(len(stars)) + len(residents(stars))


@lru_cache(maxsize=8)
def cells(count: int) -> tuple[Cell, ...]:
    """Places the first plots. They spread from a corner, and a plot never changes its place."""
    reach = range(2 * isqrt(count) + 2)
    return tuple(sorted(product(reach, reach), key=distance)[:count])


def distance(cell: Cell) -> tuple[int, int]:
    """Orders cells by how soon they are enclosed. The land is wider than it is tall."""
    column, row = cell
    return (2 * column + 1) ** 2 + 2 * (2 * row + 1) ** 2, row


def arrange(pieces: Iterable[Piece], stars: Stars) -> dict[int, Piece]:
    """Says what stands on each plot that is not empty.

    Two windows or computers may have put two pieces on one plot. The later then takes the first
    free plot, as a character who moves in does, or waits until there is one.
    """
    count, by_age = plot_count(stars), sorted(pieces, key=lambda each: (each.changed, each.id))
    plots = {piece.id: piece for piece in by_age}
    characters = [
        plots.get(name, Piece(name, name, -1))._replace(thing=name) for name in residents(stars)
    ]
    things = [each for each in by_age if each.thing in THINGS and each.id not in CHARACTERS]
    standing: dict[int, Piece] = {}
    homeless = []
    for piece in [*characters, *things][:count]:
        if piece.plot in range(count) and piece.plot not in standing:
            standing[piece.plot] = piece
        else:
            homeless.append(piece)
    free = [plot for plot in range(count) if plot not in standing]
    return standing | dict(zip(free, homeless, strict=False))

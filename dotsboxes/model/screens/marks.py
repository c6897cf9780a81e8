"""What teaching draws over a board. Lines and boxes go by their names, such as `a1-b1` and `a1`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from dotsboxes.records.record import Colour
from dotsboxes.rules import Box, Game, Line, Move


class Sign(StrEnum):
    RIGHT = auto()
    WRONG = auto()
    ASKED = auto()  # What would this line do?


class Worth(StrEnum):
    BEST = auto()
    UNSURE = auto()  # Nothing is known against it.
    COSTLY = auto()
    LOSING = auto()  # It changes who wins.


class Value(NamedTuple):
    text: str
    worth: Worth
    is_proven: bool
    was_drawn_next: bool = False


class LineCount(NamedTuple):
    pupils: int  # who chose the line
    sign: Sign | None = None


class ChainMark(NamedTuple):
    boxes: tuple[str, ...]  # in order along it
    is_loop: bool
    is_settled: bool = True  # Otherwise Regions shows that a joint may yet change it.


class RegionMark(NamedTuple):
    boxes: tuple[str, ...]
    nimber: int | None  # None until it is known


@dataclass(frozen=True)
class Marks:
    """Each mark has one meaning, on every page."""

    shows_chains: bool = False  # all that the board has, which a `Screen` lists in `chains`
    place: tuple[str, ...] = ()  # Look at these boxes.
    dashed: tuple[str, Colour] | None = None  # Draw this line.
    values: Mapping[str, Value] = field(default_factory=dict)
    signs: Mapping[str, Sign] = field(default_factory=dict)
    counts: Mapping[str, int] = field(default_factory=dict)  # of turns, or of boxes
    numbers: Mapping[str, int] = field(default_factory=dict)  # of the moves, on paper
    regions: tuple[RegionMark, ...] = ()
    chains: tuple[ChainMark, ...] = ()
    undecided: tuple[str, ...] = ()  # The count of long chains is still open in these boxes.
    letters: Mapping[str, str] = field(default_factory=dict)  # by which the card calls lines
    verdict: Sign | None = None  # on the whole answer, which frames the board
    slots: tuple[int, int] | None = None  # how many answers have been found, and of how many
    tallies: Mapping[str, LineCount] = field(default_factory=dict)


def latest_moves(game: Game) -> list[Move]:
    """Returns the whole last turn, and the turn under way if it has begun."""
    under_way = game.moves and game.moves[-1].boxes and not game.is_over
    return [move for turn in game.turns[-2 if under_way else -1 :] for move in turn]


def names(places: Iterable[Line | Box]) -> tuple[str, ...]:
    return tuple(map(str, places))


def numbered(places: Iterable[Line | Box]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names(places), 1)}

"""Counts of what the pupils of a class have done."""

from collections.abc import Mapping
from typing import NamedTuple

from dotsboxes.rules import Line

STUCK_AFTER = 3  # misses in a row at one step or puzzle
STUCK_DAYS = 28  # of a pupil's later work, after which they have moved on


class Stuck(NamedTuple):
    item: str
    misses: int
    last: float


class PupilWork(NamedTuple):
    """The counts of tries and games are for a period. The rest is for all time."""

    lessons: int = 0
    puzzles: int = 0
    tries: int = 0
    items: int = 0  # the steps and puzzles that those tries were at
    right_at_once: int = 0  # of those items
    games: int = 0
    wins: int = 0
    last: float = 0  # when they last tried or played anything
    stuck: tuple[Stuck, ...] = ()  # the latest first


class HardItem(NamedTuple):
    """Each count is of pupils."""

    item: str
    tried: int
    went_wrong: int
    unsolved: int


class WrongLines(NamedTuple):
    counts: Mapping[Line, int]  # the commonest first
    later: int  # went wrong only once more lines had been drawn

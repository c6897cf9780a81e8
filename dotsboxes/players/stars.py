"""A star that a player has earned. Once it is stored, nothing takes it away."""

from enum import StrEnum, auto
from typing import NamedTuple

from dotsboxes.players.result import WIN
from dotsboxes.rules.ending import Ending


class StarReason(StrEnum):
    """What a star is for. docs/formats.md says how each reason names its items."""

    GAME = auto()  # the first that was finished
    WIN = auto()  # the first against a character, or against a friend
    LESSON = auto()
    PRACTICE = auto()
    MATCH = auto()
    DAILY = auto()  # a puzzle of the day
    MISTAKE = auto()  # of the player's own, mended


class Star(NamedTuple):
    reason: StarReason
    item: str = ""
    number: int = 1  # among the stars of that item


Stars = frozenset[Star]


def first_win(level: int | None) -> Star:
    return Star(StarReason.WIN, str(level or "friend"))


def stars_for_game(
    level: int | None, points: float, ending: Ending, *, is_half_played: bool = False
) -> set[Star]:
    """Lists what a game against this level is worth, if it is the first of its kind.

    One that was given up or lost on time is not whole, and is a win only if it was half played.
    """
    is_whole = ending in (Ending.BOARD, Ending.STOPPED)
    stars = {Star(StarReason.GAME)} if is_whole else set()
    if points == WIN and (is_whole or is_half_played):
        stars.add(first_win(level))
    return stars

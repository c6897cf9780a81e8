"""The hands of rock-paper-scissors."""

from __future__ import annotations

from enum import StrEnum, auto


class Hand(StrEnum):
    ROCK = auto()
    PAPER = auto()
    SCISSORS = auto()

    def beats(self, other: Hand) -> bool:
        return other is _BEATEN[self]


_BEATEN = {Hand.ROCK: Hand.SCISSORS, Hand.PAPER: Hand.ROCK, Hand.SCISSORS: Hand.PAPER}

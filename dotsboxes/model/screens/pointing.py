"""Where the hand points, for a child who cannot read what to do."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from dotsboxes.model.screens.card import CardMessage
from dotsboxes.rules import Box, Line


class Target(StrEnum):
    LINE = auto()
    BOX = auto()
    ACTION = auto()


class Pointing(NamedTuple):
    target: Target
    name: str  # of the line or the box, or the action's id

    @classmethod
    def at(cls, place: Line | Box) -> Pointing:
        return cls(Target.LINE if isinstance(place, Line) else Target.BOX, str(place))

    @classmethod
    def at_main_button(cls, card: CardMessage) -> Pointing | None:
        return cls(Target.ACTION, card.primary.id) if card.primary else None


AT_HINT = Pointing(Target.ACTION, "hint")

"""A game together with who played it and what was said about it."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from dotsboxes.i18n import _
from dotsboxes.records.levels import level_name
from dotsboxes.rules import Game, Player

SYMBOLS = ("star", "leaf", "heart", "moon", "fish", "flower", "bolt", "diamond")


class Colour(StrEnum):
    ORANGE = "orange"
    GREEN = "green"

    @property
    def other(self) -> Colour:
        return Colour.GREEN if self is Colour.ORANGE else Colour.ORANGE

    @property
    def label(self) -> str:
        return _("Orange") if self is Colour.ORANGE else _("Green")


@dataclass(frozen=True)
class Seat:
    """One side of the table. An empty name stands for the level's or colour's, in any language."""

    colour: Colour
    symbol: str
    name: str = ""
    level: int | None = None  # None for a person

    @property
    def label(self) -> str:
        unnamed = level_name(self.level) if self.level else self.colour.label
        return " ".join(self.name.split()) or unnamed


ORANGE = Seat(Colour.ORANGE, "star")
GREEN = Seat(Colour.GREEN, "leaf")


@dataclass(frozen=True)
class Record:
    game: Game
    seats: tuple[Seat, Seat] = (ORANGE, GREEN)  # indexed by Player: the first to move is first
    date: datetime.date | None = None
    event: str = ""
    comments: Mapping[int, str] = field(default_factory=dict)  # by move number, from 1
    warnings: tuple[str, ...] = field(default=(), compare=False)  # about the file it came from

    @property
    def seat_to_move(self) -> Seat:
        return self.seats[self.game.turn]

    @property
    def has_person(self) -> bool:
        return any(seat.level is None for seat in self.seats)

    def player(self, colour: Colour) -> Player:
        return Player.FIRST if self.seats[0].colour is colour else Player.SECOND

    def seat(self, colour: Colour) -> Seat:
        return self.seats[self.player(colour)]

    def score(self, colour: Colour) -> int:
        return self.game.score[self.player(colour)]

    def with_seat(self, seat: Seat) -> Record:
        """The same game with this seat in place of the one of its colour."""
        first, second = (seat if old.colour is seat.colour else old for old in self.seats)
        return replace(self, seats=(first, second))

    def with_comment(self, number: int, text: str) -> Record:
        comments = {**self.comments, number: text}
        return replace(self, comments={number: text for number, text in comments.items() if text})

    def started_by(self, colour: Colour) -> Record:
        return replace(self, seats=(self.seat(colour), self.seat(colour.other)))

    def until(self, count: int) -> Record:
        """The record of the first `count` moves."""
        comments = {number: text for number, text in self.comments.items() if number <= count}
        return replace(self, game=self.game.until(count), comments=comments)

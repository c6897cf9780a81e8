"""A game together with who played it and what was said about it."""

from __future__ import annotations

import datetime
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from dotsboxes.i18n import _
from dotsboxes.players.levels import Rung, level_name
from dotsboxes.players.occupant import Occupant
from dotsboxes.records.clock import Clock
from dotsboxes.records.outcome import Outcome
from dotsboxes.rules import Game, Line, Player
from dotsboxes.rules.ending import Ending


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
    """One side of a game. An empty name stands for the level's or colour's, in any language."""

    colour: Colour
    symbol: str
    name: str = ""
    level: int | None = None  # None for a person
    profile_id: str | None = None  # of a person who is one of this computer's players
    rungs_down: int = 0  # from the level's full strength

    @property
    def rung(self) -> Rung | None:
        return self.occupant.rung

    @property
    def is_computer(self) -> bool:
        return self.level is not None

    @property
    def occupant(self) -> Occupant:
        """Says who this is, whatever they are called."""
        return Occupant(self.level, self.profile_id, self.rungs_down)

    @property
    def label(self) -> str:
        unnamed = level_name(self.level) if self.level else self.colour.label
        return " ".join(self.name.split()) or unnamed


ORANGE = Seat(Colour.ORANGE, "fish")
GREEN = Seat(Colour.GREEN, "leaf")

MovePath = tuple[Line, ...]  # from the start of a game


class Tried(NamedTuple):
    """A move of a variation. `tree.GameTree` reads and changes them."""

    path: MovePath  # up to and with this move
    note: str = ""


def shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    pairs = zip(one, other, strict=False)
    return sum(1 for _pair in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))


@dataclass(frozen=True)
class Record:
    game: Game
    seats: tuple[Seat, Seat] = (ORANGE, GREEN)  # indexed by Player: the first to move is first
    date: datetime.date | None = None
    event: str = ""
    comments: Mapping[int, str] = field(default_factory=dict)  # by move number, from 1
    early_end: Outcome | None = None  # if it ended before the board was full
    clock: Clock | None = None
    variations: tuple[Tried, ...] = ()  # Each comes after the move before it.
    # These two are about the file that it came from.
    warnings: tuple[str, ...] = field(default=(), compare=False)
    is_mover_unknown: bool = field(default=False, compare=False)

    @property
    def outcome(self) -> Outcome | None:
        """It is None while the game goes on."""
        return Outcome(Ending.BOARD, self.game.winner) if self.game.is_over else self.early_end

    @property
    def winner(self) -> Player | None:
        """It is None after a draw, and while the game goes on."""
        return self.outcome.winner if self.outcome else None

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def has_handicap(self) -> bool:
        return any(self.game.start.score)

    @property
    def seat_to_move(self) -> Seat:
        return self.seats[self.game.turn]

    def player(self, colour: Colour) -> Player:
        return Player.FIRST if self.seats[0].colour is colour else Player.SECOND

    def seat(self, colour: Colour) -> Seat:
        return self.seats[self.player(colour)]

    def score(self, colour: Colour) -> int:
        return self.game.score[self.player(colour)]

    def with_seat(self, seat: Seat) -> Record:
        """Returns the game with this seat in place of the one of its colour."""
        first, second = (seat if old.colour is seat.colour else old for old in self.seats)
        return replace(self, seats=(first, second))

    def with_comment(self, number: int, text: str) -> Record:
        comments = {**self.comments, number: text}
        return replace(self, comments={number: text for number, text in comments.items() if text})

    def with_notes_of(self, other: Record) -> Record:
        """Takes the comments and variations of another record of the same game."""
        return replace(self, comments=other.comments, variations=other.variations)

    def started_by(self, colour: Colour) -> Record:
        return replace(self, seats=(self.seat(colour), self.seat(colour.other)))

    def with_first_move_for(self, colour: Colour) -> Record:
        """Changes who starts, before any move. Boxes that were given stay with their colour."""
        start = self.game.start
        taken = start.taken if colour is self.seats[0].colour else start.taken[::-1]
        game = Game.new(replace(start, taken=taken))
        return replace(self, game=game, is_mover_unknown=False).started_by(colour)

    def until(self, count: int) -> Record:
        """Keeps the first `count` moves. Later ones that have notes become a variation."""
        if count >= len(self.game.moves):
            return self
        comments = {number: text for number, text in self.comments.items() if number <= count}
        is_noted = len(comments) < len(self.comments)
        lines = self.game.lines if self.variations or is_noted else ()
        forks = (shared_length(each.path, lines) for each in self.variations)
        last = len(lines) if is_noted else max(forks, default=0)
        stem = (Tried(lines[:n], self.comments.get(n, "")) for n in range(count + 1, last + 1))
        variations = (*stem, *self.variations)
        game = self.game.until(count)
        return replace(self, game=game, comments=comments, variations=variations, early_end=None)

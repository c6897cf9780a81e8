"""All that there is to know about a game in a room. The room sends the whole of it each time."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct, field

from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.parts import Count, Id, Name, Secret, Terms, Throw, Wish, Word
from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.records.clock import Clock
from dotsboxes.records.outcome import Outcome, has_over_half
from dotsboxes.records.record import Colour, Record, Seat
from dotsboxes.rules import Game, Player
from dotsboxes.rules.ending import Ending
from dotsboxes.rules.starts import handicap_position, handicaps


class Status(StrEnum):
    TOSSING = auto()
    PLAYING = auto()
    OVER = auto()
    CALLED_OFF = auto()  # Nobody has won.


class Side(Struct):
    """One of the two players."""

    id: Id
    name: Name
    symbol: Word
    is_away: bool = False
    seconds: Annotated[float, Meta(ge=0, le=999_999)] = 0  # left on their clock, if there is one
    seal: Secret | None = None  # of their hand in this round of the toss
    throw: Throw | None = None  # in the last round in which both showed theirs

    def __post_init__(self) -> None:
        self.name = clean_name(self.name)


class Question(Struct):
    asker: Colour
    wish: Wish
    is_declined: bool = False


class GameState(Struct):
    id: Id
    terms: Terms
    orange: Side
    green: Side
    status: Status
    first: Colour = Colour.ORANGE  # It means nothing during the toss.
    ties: Count = 0  # rounds of the toss that settled nothing
    lines: list[Word] = field(default_factory=list)
    undos: Count = 0  # so far. With the number of lines, it names the position that a move is for.
    question: Question | None = None  # until the next line
    ending: Ending | None = None
    winner: Colour | None = None
    fixture: Word = ""  # its label, in a tournament
    is_held: bool = False  # The teacher has called for eyes up.

    @property
    def is_live(self) -> bool:
        return self.status in (Status.TOSSING, Status.PLAYING)

    @property
    def is_clock_running(self) -> bool:
        """It starts with the first line, and waits for a lost link or an open question."""
        is_on = self.status is Status.PLAYING and bool(self.terms.clock and self.lines)
        is_asking = self.question is not None and not self.question.is_declined
        return is_on and not (
            is_asking or self.is_held or self.orange.is_away or self.green.is_away
        )

    def side(self, colour: Colour) -> Side:
        return self.orange if colour is Colour.ORANGE else self.green

    def colour_of(self, person: str) -> Colour | None:
        return next((each for each in Colour if self.side(each).id == person), None)

    def colour(self, player: Player) -> Colour:
        return self.first if player is Player.FIRST else self.first.other

    def game(self) -> Game:
        """Raises `RulesError` if its lines are no game."""
        terms, taker = self.terms, self.colour_of(self.terms.handicap_for or "")
        boxes = min(terms.handicap, handicaps(terms.grid)[-1]) if taker else 0
        owner = Player.FIRST if taker is self.first else Player.SECOND
        return Game.new(handicap_position(terms.grid, boxes, owner)).play(*self.lines)

    def record(self) -> Record:
        """Raises `ValueError` if the state contradicts itself."""
        control, colours = self.terms.time_control, (self.first, self.first.other)
        first, second = map(self.side, colours)
        record = Record(
            self.game(),
            (self._seat(colours[0]), self._seat(colours[1])),
            clock=Clock(control, (first.seconds, second.seconds)) if control else None,
        )
        if self.status is not Status.OVER or record.is_over:
            return record
        if not self.winner or not self.ending or self.ending is Ending.BOARD:
            raise ValueError(self.ending)
        winner = record.player(self.winner)
        if self.ending is Ending.STOPPED and has_over_half(record.game) != winner:
            raise ValueError(self.winner)
        return replace(record, early_end=Outcome(self.ending, winner))

    def _seat(self, colour: Colour) -> Seat:
        side = self.side(colour)
        return Seat(
            colour, side.symbol if side.symbol in KNOWN_SYMBOLS else KNOWN_SYMBOLS[0], side.name
        )

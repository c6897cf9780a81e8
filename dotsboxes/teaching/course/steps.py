"""The kinds of thing that a learner is set: to watch, to draw, to answer, or to play a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Box, Game, Line, Player
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.knowledge import Concept


class LessonStage(StrEnum):
    """A lesson goes through these in order."""

    SEE = auto()
    HELP = auto()
    ALONE = auto()
    GAME = auto()


class Asks(StrEnum):
    """What a question wants to know. `questions.py` works its answer out."""

    THREE_SIDES = auto()  # Tap every box that has them.
    SAFE_LINES = auto()  # Tap every one.
    CHAIN = auto()  # Tap every box of the chain that `box` is in.
    FALLS = auto()  # How many boxes fall after `line`?
    LONG_CHAINS = auto()  # How many are there?
    GIVES_FIRST = auto()  # Who must give a box away first?
    OPENS_FIRST = auto()  # Who must open the first long chain?
    TURNS = auto()  # How many will the whole game have, if it goes on with `play`?
    DOUBLE_CROSSES = auto()  # How many will there be in `play`?
    LAST_TURN = auto()  # Who has it in `play`?


@dataclass(frozen=True)
class WatchStep:
    """These lines are drawn while the learner looks on."""

    play: tuple[Line, ...]
    wrong: Line | None = None  # the one among them that shows what not to do


@dataclass(frozen=True)
class DrawStep:
    """The learner draws, against the best defence, and collects what that earns."""

    line: Line | None = None  # the model answer; any that is as good is right
    goal: int = 1  # the margin to keep, where there is no model answer
    is_shown: bool = False  # The model answer is dashed.
    takes_any_safe: bool = False  # A line is right if it gives nothing away, and only then.
    forgives: bool = False  # A mistake that the learner has not been taught passes, unpraised.
    reply: tuple[Line, ...] = ()  # to the model answer, where the story needs a certain one
    to_the_end: bool = False  # Otherwise it ends when there is nothing more to collect.


@dataclass(frozen=True)
class QuizStep:
    asks: Asks
    line: Line | None = None
    box: Box | None = None
    play: tuple[Line, ...] = ()  # shows the answer, where the rules alone do not


@dataclass(frozen=True)
class PlayStep:
    """A game to win against one of the simple levels, which makes its own mistakes."""

    level: int
    stops: frozenset[Mistake] = frozenset()  # unless the line is proven best


@dataclass(frozen=True)
class Step:
    """A position, and what to do in it. The learner is to move."""

    record: Record
    task: WatchStep | DrawStep | QuizStep | PlayStep
    id: str = ""  # what progress is stored by
    stage: LessonStage = LessonStage.ALONE
    say: str = ""
    done: str = ""
    lead_in: int = 0  # how many of its last moves are drawn before the learner's eyes
    shows_chains: bool = False
    counts_turns: bool = False
    teaches: frozenset[Concept] = frozenset()
    states: Mapping[str, object] = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def learner(self) -> Player:
        return self.game.turn


def seated(game: Game) -> Record:
    """Makes a record in which the learner is orange, whoever moved first."""
    return Record(game).started_by(Colour.ORANGE if game.turn is Player.FIRST else Colour.GREEN)

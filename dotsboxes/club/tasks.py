"""What a teacher gives her class: a question, a lesson or some puzzles.

They travel in a room as they are, so the types are also the checks that they have to pass.
"""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct, field

from dotsboxes.club.puzzle_sets import is_possible_answer
from dotsboxes.records.words import printable
from dotsboxes.rules import Box, Dot, Game, Grid, Line, Position
from dotsboxes.teaching.puzzles.set_puzzles import LONGEST_QUESTION, Aim, SetPuzzle

MOST_PUZZLES = 30  # in one task
MOST_LINES = 3  # that a child may send in answer to one question

Item = Annotated[str, Meta(pattern=r"^[!-~]{1,64}\Z")]
Words = Annotated[str, Meta(max_length=LONGEST_QUESTION)]
_Names = Annotated[tuple[Annotated[str, Meta(max_length=5)], ...], Meta(max_length=200)]


class TaskKind(StrEnum):
    QUESTION = auto()
    LESSON = auto()
    PUZZLES = auto()


class Problem(Struct, omit_defaults=True):
    """A position in which to find a line. With no size, it is the built-in puzzle of that id."""

    item: Item  # what its tries are stored by
    size: str = ""
    lines: _Names = ()  # at the start
    first_boxes: _Names = ()
    second_boxes: _Names = ()
    moves: _Names = ()
    question: Words = ""
    aim: Aim | None = None  # None if nothing is proven, so that no line is right or wrong
    margins: dict[str, int] = field(default_factory=dict)  # after each right line

    def __post_init__(self) -> None:
        self.question = tidy_words(self.question)
        if self.size:
            position = self.game().position
            answers = self.answers().items()
            if position.is_over or not all(is_possible_answer(position, *e) for e in answers):
                raise ValueError("No such answer is possible.")

    @classmethod
    def of(
        cls, item: str, game: Game, question: str, aim: Aim | None, margins: dict[Line, int]
    ) -> "Problem":
        start = game.start
        lines, first, second = (tuple(map(str, sorted(e))) for e in (start.drawn, *start.taken))
        moves, right = tuple(map(str, game.lines)), {str(k): v for k, v in margins.items()}
        return cls(item, str(game.grid), lines, first, second, moves, question, aim, right)

    @classmethod
    def of_puzzle(cls, puzzle: SetPuzzle) -> "Problem":
        return cls.of(puzzle.id, puzzle.game, puzzle.question, puzzle.aim, dict(puzzle.margins))

    def game(self) -> Game:
        first, second = (
            [Box(*Dot.parse(name)) for name in names]
            for names in (self.first_boxes, self.second_boxes)
        )
        start = Position.set_up(Grid.parse(self.size), map(Line.parse, self.lines), first, second)
        return Game.new(start).play(*self.moves)

    def answers(self) -> dict[Line, int]:
        return {Line.parse(line): margin for line, margin in self.margins.items()}

    def puzzle(self) -> SetPuzzle | None:
        """It is None unless the right lines are known."""
        if not (self.size and self.aim and self.margins):
            return None
        return SetPuzzle(self.game().position, self.question, self.aim, self.answers())


class ClassTask(Struct, omit_defaults=True):
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{8,32}\Z")]
    kind: TaskKind
    title: Words = ""  # the teacher's own
    lesson: Item | None = None
    problems: Annotated[tuple[Problem, ...], Meta(max_length=MOST_PUZZLES)] = ()

    def __post_init__(self) -> None:
        self.title = tidy_words(self.title)
        is_whole = {
            TaskKind.QUESTION: len(self.problems) == 1 and self.problems[0].size,
            TaskKind.LESSON: self.lesson,
            TaskKind.PUZZLES: self.problems,
        }
        if not is_whole[self.kind]:
            raise ValueError("The task has nothing to do in it.")


class Part(Struct):
    """One pupil's part in a task."""

    since: float = 0  # Their tries after this time are at this task.
    line: str = ""  # their answer to a question
    lines_sent: int = 0


class GivenTask(Struct):
    task: ClassTask
    given: float  # in seconds since 1970
    parts: dict[str, Part]  # by pupil. A question has only those who have answered.
    is_explained: bool = False


def tidy_words(typed: str) -> str:
    return printable(" ".join(typed.split()))[:LONGEST_QUESTION].strip()

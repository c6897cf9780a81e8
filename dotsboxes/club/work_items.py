"""Names the step, puzzle or question that a try was at, and finds its board."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from dotsboxes.i18n import _
from dotsboxes.rules import Game, Line
from dotsboxes.teaching.course.lessons import Lesson, course
from dotsboxes.teaching.course.steps import DrawStep
from dotsboxes.teaching.judging.advice_words import theme
from dotsboxes.teaching.puzzles import puzzle_words
from dotsboxes.teaching.puzzles.built_in import Puzzle, puzzles
from dotsboxes.teaching.puzzles.class_question import ClassQuestion, usual_words


class WorkItem(NamedTuple):
    title: str
    question: str = ""
    game: Game | None = None  # None once a teacher's puzzle has been deleted
    right: tuple[Line, ...] = ()
    for_class: ClassQuestion | None = None  # if one line answers it

    @classmethod
    def of(cls, title: str, asked: ClassQuestion) -> "WorkItem":
        words = asked.words or usual_words(asked.aim)
        return cls(title, words, asked.game, tuple(asked.margins), asked)


class WorkItems:
    """`teachers` finds one of her own puzzles or questions by its id.

    What a teacher has typed may name a child, so `is_private` leaves that out.
    """

    def __init__(self, teachers: Callable[[str], WorkItem | None]) -> None:
        self._teachers = cache(teachers)

    def title(self, item: str, *, is_private: bool = False) -> str:
        if item in _steps():
            lesson, index = _steps()[item]
            return _("{lesson}, step {number}").format(lesson=_(lesson.title), number=index + 1)
        if puzzle := _puzzles().get(item):
            number = _("Puzzle {number}").format(number=puzzle.number)
            return f"{number} · {theme(puzzle.theme)}"
        found = None if is_private else self._teachers(item)
        return found.title if found else _("From a teacher")

    def get(self, item: str, *, is_private: bool = False) -> WorkItem:
        title = self.title(item, is_private=is_private)
        if item in _steps():
            lesson, index = _steps()[item]
            step = lesson.steps[index]
            right = (step.task.line,) if isinstance(step.task, DrawStep) and step.task.line else ()
            asked = ClassQuestion.of(step) if right else None
            return WorkItem(title, _(step.say), step.game, right, asked)
        if puzzle := _puzzles().get(item):
            solutions = tuple(map(Line.parse, puzzle.solutions))
            asked = ClassQuestion.of(puzzle)
            return WorkItem(title, puzzle_words.task(puzzle), puzzle.game, solutions, asked)
        found = self._teachers(item) or WorkItem(title)
        return found._replace(title=title, question="" if is_private else found.question)


@cache
def _steps() -> dict[str, tuple[Lesson, int]]:
    return {step.id: (each, index) for each in course() for index, step in enumerate(each.steps)}


@cache
def _puzzles() -> dict[str, Puzzle]:
    return {each.id: each for each in puzzles()}

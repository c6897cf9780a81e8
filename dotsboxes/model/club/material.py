"""What a teacher can choose from, to ask about or to send."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from dotsboxes.club.puzzle_sets import PuzzleSet
from dotsboxes.club.task_results import lesson_of
from dotsboxes.club.tasks import ClassTask, GivenTask
from dotsboxes.i18n import _, ngettext
from dotsboxes.records.record import Record
from dotsboxes.teaching.course.lessons import Lesson, course
from dotsboxes.teaching.course.steps import DrawStep, Step, seated
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.judging.advice_words import theme
from dotsboxes.teaching.puzzles import puzzle_words
from dotsboxes.teaching.puzzles.built_in import Puzzle, puzzles
from dotsboxes.teaching.puzzles.set_puzzles import SetPuzzle

Material = Puzzle | SetPuzzle | Step | Lesson


class Source(NamedTuple):
    title: str
    items: Callable[[], Sequence[Material]]
    is_own: bool = False  # It is one of the teacher's sets.


def to_ask(board: Record, sets: Iterable[PuzzleSet]) -> list[Source]:
    """The board comes first, unless it is empty or its game is over."""
    sources = _puzzles(sets)
    if board.game.position.drawn and not board.game.is_over:
        step = Step(seated(board.game), DrawStep())
        sources.insert(0, Source(_("The position on the board"), lambda: [step]))
    lessons = (each for each in course() if _drawn_steps(each))
    return sources + [Source(lesson_title(each), partial(_drawn_steps, each)) for each in lessons]


def to_send(sets: Iterable[PuzzleSet]) -> list[Source]:
    return [*_puzzles(sets), Source(_("A lesson"), course)]


def lesson_title(lesson: Lesson) -> str:
    return _("Lesson {number}: {title}").format(number=lesson.number, title=_(lesson.title))


def work_title(task: ClassTask) -> str:
    if lesson := lesson_of(task):
        return lesson_title(lesson)
    count = len(task.problems)
    return task.title or ngettext("{count} puzzle", "{count} puzzles", count).format(count=count)


def dated_title(work: GivenTask) -> str:
    return f"{datetime.datetime.fromtimestamp(work.given):%Y-%m-%d %H:%M}  {work_title(work.task)}"


def caption(item: Material, number: int) -> str:
    if isinstance(item, Lesson):
        return f"{item.number}. {_(item.title)}"
    return puzzle_words.grade_name(item.grade) if isinstance(item, Puzzle) else str(number)


def picture(item: Material) -> Record:
    return item.picture.record if isinstance(item, Lesson) else seated(item.game)


def _puzzles(sets: Iterable[PuzzleSet]) -> list[Source]:
    own = [Source(e.title, partial(list, e.puzzles), is_own=True) for e in sets if e.puzzles]
    themes = (idea for idea in Idea if _of_theme(idea))
    title = _("Puzzles: {theme}")
    return own + [Source(title.format(theme=theme(e)), partial(_of_theme, e)) for e in themes]


def _of_theme(idea: Idea) -> list[Puzzle]:
    return sorted((each for each in puzzles() if each.theme is idea), key=lambda each: each.grade)


def _drawn_steps(lesson: Lesson) -> list[Step]:
    return [step for step in lesson.steps if isinstance(step.task, DrawStep)]

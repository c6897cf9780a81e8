"""The list of lessons, and one lesson."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QSize

from dotsboxes.i18n import _
from dotsboxes.model.learn.course import Course
from dotsboxes.model.learn.exercise import Phase
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Colour
from dotsboxes.teaching.lessons import course
from dotsboxes.ui.board.overlay import Marks
from dotsboxes.ui.pages.learn.exercise_page import ExercisePage
from dotsboxes.ui.pages.learn.gallery import Gallery, Tile
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Choice, Message


class LessonsPage(Gallery):
    TILE = QSize(222, 270)

    def __init__(self, look: Look, lessons: Course) -> None:
        super().__init__(look, lessons.progress)
        self._course = lessons

    def reset(self) -> None:
        self._course.reset()

    def tiles(self) -> Iterator[Tile]:
        for lesson in course():
            yield Tile(
                f"{lesson.number}. {_(lesson.title)}",
                lesson.steps[-1].game,
                lesson.id in self._course.progress.lessons,
                partial(self._course.open, lesson),
            )


class LessonPage(ExercisePage):
    def __init__(
        self, look: Look, lessons: Course, preferences: Preferences, leave: Callable[[], object]
    ) -> None:
        self._course = lessons
        super().__init__(look, lessons.exercise, preferences, leave)

    def task(self) -> Message:
        lessons, step = self._course, self.exercise.step
        lesson = lessons.lesson
        kicker = _("Lesson {number}, step {step} of {steps}").format(
            number=lesson.number, step=lessons.index + 1, steps=len(lesson.steps)
        )
        if self.exercise.phase is not Phase.DONE:
            back = Choice(_("Step back"), partial(lessons.open_step, lessons.index - 1))
            return Message(
                kicker, _(lesson.title), _(step.say), third=back if lessons.index else None
            )
        has_lost = self.board.game.winner == step.game.turn.other
        title, body = _(lesson.title) if has_lost else _("Well done!"), _(step.done)
        if self.exercise.is_better:
            title, body = _("Even better!"), _("You found more than this step asked for.")
        onward = _("Next")
        if lessons.is_last_step:
            title = _("Lesson {number} is done!").format(number=lesson.number)
            onward = _("Next lesson") if lessons.next_lesson else _("Try the puzzles")
        return Message(kicker, title, body, Choice(onward, lessons.go_on))

    def marks(self) -> Marks:
        step = self.exercise.step
        line = step.line if step.is_shown and self.exercise.is_untouched else None
        shows_chains = step.shows_chains or self.preferences.settings.chains
        return Marks(shows_chains, dashed=line and (line, Colour.ORANGE))

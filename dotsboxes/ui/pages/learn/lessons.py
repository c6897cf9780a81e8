"""The list of lessons, and one lesson."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.learn.exercise import Phase
from dotsboxes.model.navigation import Page
from dotsboxes.records.record import Colour
from dotsboxes.teaching.lessons import course
from dotsboxes.ui.board.overlay import Marks
from dotsboxes.ui.pages.learn.exercise_page import ExercisePage
from dotsboxes.ui.pages.learn.gallery import Gallery, Tile
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Choice, Message


class LessonsPage(Gallery):
    TILE = QSize(222, 270)

    def __init__(self, model: AppModel, look: Look) -> None:
        super().__init__(look, model.course.reset)
        self._model = model

    def tiles(self) -> Iterator[Tile]:
        for lesson in course():
            yield Tile(
                f"{lesson.number}. {_(lesson.title)}",
                lesson.steps[-1].game,
                lesson.id in self._model.progress.lessons,
                partial(self._model.course.open, lesson),
            )


class LessonPage(ExercisePage):
    def __init__(self, model: AppModel, look: Look) -> None:
        super().__init__(
            model, model.course.exercise, look, partial(model.navigation.go, Page.LESSONS)
        )

    def task(self) -> Message:
        school, step = self.model.course, self.exercise.step
        lesson = school.lesson
        kicker = _("Lesson {number}, step {step} of {steps}").format(
            number=lesson.number, step=school.index + 1, steps=len(lesson.steps)
        )
        if self.exercise.phase is not Phase.DONE:
            back = Choice(_("Step back"), partial(school.open_step, school.index - 1))
            return Message(
                kicker, _(lesson.title), _(step.say), third=back if school.index else None
            )
        has_lost = self.board.game.winner == step.game.turn.other
        title, body = _(lesson.title) if has_lost else _("Well done!"), _(step.done)
        if self.exercise.is_better:
            title, body = _("Even better!"), _("You found more than this step asked for.")
        onward = _("Next")
        if school.is_last_step:
            title = _("Lesson {number} is done!").format(number=lesson.number)
            onward = _("Next lesson") if school.next_lesson else _("Try the puzzles")
        return Message(kicker, title, body, Choice(onward, school.go_on))

    def marks(self) -> Marks:
        step = self.exercise.step
        line = step.line if step.is_shown and self.exercise.is_untouched else None
        shows_chains = step.shows_chains or self.model.preferences.settings.chains
        return Marks(shows_chains, dashed=line and (line, Colour.ORANGE))

"""What a ready lesson shows on the projector. It ticks nothing off for anybody."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from dotsboxes.club.plans import Slide
from dotsboxes.i18n import _
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.learn.attempt import Watching
from dotsboxes.model.learn.clicker import clicker_actions
from dotsboxes.model.learn.exercise import Exercise
from dotsboxes.model.learn.marks import marks_for
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.activity import Activity, Viewer
from dotsboxes.model.screens.card import CardMessage, Face
from dotsboxes.model.screens.scores import NO_WORDS, scores
from dotsboxes.model.screens.screen import Screen, StepDot
from dotsboxes.teaching.course.lesson_words import closing
from dotsboxes.teaching.course.steps import DrawStep, WatchStep
from dotsboxes.teaching.knowledge import EVERYTHING


class SlideShow(Activity):
    """Draws each slide a turn at a time, and after the last goes back to the Class page."""

    def __init__(self, viewer: Viewer, analyst: Analyst) -> None:
        exercise = self._exercise = Exercise(analyst, viewer.preferences)
        super().__init__(viewer, exercise.board)
        self._title = ""
        self._slides: Sequence[Slide] = ()
        self._index = 0
        exercise.changed.connect(self.changed)
        exercise.board.changed.connect(self.changed)
        exercise.began.connect(self.began)
        viewer.navigation.on_leaving(Page.SLIDES, exercise.stop)

    def open(self, title: str, slides: Sequence[Slide]) -> None:
        self._title, self._slides = title, slides
        self._go_to(0)
        self.viewer.navigation.go(Page.SLIDES)

    def _go_to(self, index: int) -> None:
        self._index, slide = index, self._slides[index]
        task = slide.step.task if isinstance(slide.step.task, WatchStep) else WatchStep(slide.play)
        self._exercise.begin(replace(slide.step, task=task, lead_in=0), EVERYTHING)

    def _leave(self) -> None:
        self.viewer.navigation.go(Page.CLASS)

    def _describe(self) -> Screen:
        exercise, index, count = self._exercise, self._index, len(self._slides)
        attempt, step, player = exercise.attempt, self._slides[index].step, exercise.board.player
        assert isinstance(attempt, Watching)
        back = partial(self._go_to, index - 1) if index else None
        onward = partial(self._go_to, index + 1) if index + 1 < count else self._leave
        *earlier, forward = clicker_actions(self.offer, exercise, back, onward)
        leave = self.offer("leave", _("Back to the plan"), self._leave, key="Escape")
        marks, body = marks_for(exercise, step.shows_chains), _(step.say)
        if not attempt.has_begun or not player.turn:
            if isinstance(step.task, DrawStep) and step.task.is_shown:
                dashed = str(step.task.line), step.record.seat_to_move.colour
                marks = replace(marks, dashed=dashed)
        elif player.is_at_end:
            body = closing(step, self.board.game)
        else:
            body = player.caption
        card = CardMessage("", _(self._title), body, forward, face=Face.of_uncle(), is_spoken=True)
        buttons = [*(replace(each, picture="previous") for each in earlier), leave]
        standing = scores(self.board.record, NO_WORDS)
        return self._compose(marks, standing, card, buttons, steps=self._dots())

    def _dots(self) -> tuple[StepDot, ...]:
        dots, count = [], len(self._slides)
        for index in range(count if count > 1 else 0):
            label = _("Step {number} of {steps}").format(number=index + 1, steps=count)
            action = self.offer(f"step-{index + 1}", label, partial(self._go_to, index))
            dots.append(StepDot(action, index < self._index, index == self._index))
        return tuple(dots)

"""One lesson, step by step."""

from collections.abc import Callable
from functools import partial

from dotsboxes.i18n import N_, _
from dotsboxes.model.learn.answering import Answering
from dotsboxes.model.learn.attempt import Phase, Watching
from dotsboxes.model.learn.course import Course
from dotsboxes.model.learn.drawing import Drawing
from dotsboxes.model.learn.journey import Journey
from dotsboxes.model.preferences import Preferences
from dotsboxes.rules import Player
from dotsboxes.rules.chains import captures
from dotsboxes.teaching import questions
from dotsboxes.teaching.lesson_words import STAGES, closing
from dotsboxes.teaching.stars import MOST_STARS
from dotsboxes.teaching.steps import Draw, LessonStage
from dotsboxes.ui.pages.learn.exercise_page import ExercisePage
from dotsboxes.ui.pages.learn.step_dots import StepDots
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Choice, Message
from dotsboxes.ui.widgets.makers import large_button
from dotsboxes.ui.widgets.portrait import Tone


class LessonPage(ExercisePage):
    def __init__(
        self,
        look: Look,
        course: Course,
        journey: Journey,
        preferences: Preferences,
        leave: Callable[[], object],
    ) -> None:
        super().__init__(look, course.exercise, preferences)
        self._course = course
        self._journey = journey
        course.finished.connect(lambda: self.celebration.start(_("Lesson done!")))
        self.finish_building(large_button(N_("My path"), leave), above=StepDots(course, look))

    def task(self) -> Message:
        course, step, attempt = self._course, self.exercise.step, self.exercise.attempt
        kicker = f"{course.lesson.number}. {_(course.lesson.title)}"
        if attempt.phase is Phase.DONE:
            return self._done(kicker)
        title, body, go = _(STAGES[step.stage]), _(step.say), None
        is_asking = attempt.phase is Phase.ASKING
        if isinstance(attempt, Watching) and is_asking:
            go = Choice(_("Show me"), attempt.watch)
        if isinstance(attempt, Answering):
            return self._question(kicker, attempt)
        if self._is_collecting():
            title, body = (
                _("Now collect!"),
                _("Green has given you boxes. Take what you have earned."),
            )
        offer = None
        if not course.index and (skipped := course.skipped):
            text = _("New to this? Start with lesson {number}").format(number=skipped.number)
            offer = Choice(text, partial(course.open, skipped))
        return Message(kicker, title, body, go, offer=offer)

    def _is_collecting(self) -> bool:
        """The step's own line is drawn, and Green has had to give boxes in return."""
        step, game = self.exercise.step, self.board.game
        is_short = isinstance(step.task, Draw) and not step.task.to_the_end
        has_replied = any(
            move.player != step.learner for move in game.moves[len(step.game.moves) :]
        )
        return is_short and has_replied and self.board.is_open and bool(captures(game.position))

    def _question(self, kicker: str, attempt: Answering) -> Message:
        step = attempt.step
        if attempt.phase is Phase.SHOWING:
            return Message(kicker, _("Right!"), _("Watch what happens."), tone=Tone.RIGHT)
        if not attempt.choices:
            found = _("Found: {found} of {all}").format(
                found=len(attempt.found), all=len(attempt.targets)
            )
            return Message(kicker, found if attempt.found else _("Can you find them?"), _(step.say))
        names = {step.learner: _("Me"), step.learner.other: self.voice.rival}
        is_who = attempt.question.asks in questions.ASKS_WHO
        answers = tuple(
            Choice(
                names[Player(option)] if is_who else str(option), partial(attempt.answer, option)
            )
            for option in attempt.choices.options
        )
        return Message(kicker, _("A question"), _(step.say), answers=answers)

    def _done(self, kicker: str) -> Message:
        course, step, attempt = self._course, self.exercise.step, self.exercise.attempt
        title, body, tone = _("Well done!"), closing(step, self.board.game), Tone.RIGHT
        if isinstance(attempt, Drawing) and attempt.is_better:
            title, body = _("Even better!"), _("You found more than this step asked for.")
        elif step.stage is LessonStage.SEE:
            title, tone = _("Did you see?"), Tone.PLAIN
        if (index := course.next_index) is None:
            stars = self._journey.stars(course.lesson)
            title = f"{_('Lesson done!')} {'★' * stars}{'☆' * (MOST_STARS - stars)}"
            return Message(
                kicker, title, body, Choice(_("Continue"), self._journey.go_on), tone=tone
            )
        onward = Choice(_("Next"), partial(course.open_step, index))
        return Message(kicker, title, body, onward, tone=tone)

"""A lesson, step by step."""

from dataclasses import replace
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.activities import Activities
from dotsboxes.model.land.reward import earned, still_to_earn
from dotsboxes.model.learn.answering import Answering
from dotsboxes.model.learn.attempt import Phase, Watching
from dotsboxes.model.learn.clicker import clicker_actions
from dotsboxes.model.learn.drawing import Drawing
from dotsboxes.model.learn.exercise_activity import ExerciseActivity
from dotsboxes.model.learn.try_log import TryLog
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.card import Action, CardMessage, Face, Tone
from dotsboxes.model.screens.pictures import COUNT
from dotsboxes.model.screens.screen import Screen, StepDot
from dotsboxes.players.progress import Bookmark, Kind
from dotsboxes.players.stars import Star, StarReason, first_win
from dotsboxes.rules import Game, Line, Player, chains
from dotsboxes.teaching.course import questions
from dotsboxes.teaching.course.lesson_words import STAGES, closing
from dotsboxes.teaching.course.lessons import Lesson, course, taught_until
from dotsboxes.teaching.course.path import chapters
from dotsboxes.teaching.course.stars import kept_at, star_of
from dotsboxes.teaching.course.steps import DrawStep, LessonStage, PlayStep, Step
from dotsboxes.teaching.sayings import Mood


class LessonActivity(ExerciseActivity):
    """Ticks each step off as it is done, and keeps the learner's place."""

    page = Page.LESSON
    _cheers_stars = False  # It cheers the lesson's end.

    def __init__(self, activities: Activities) -> None:
        super().__init__(activities)
        self.lesson = course()[0]
        self.index = 0  # of the step
        self._is_repeat = False  # of a lesson that was finished before
        self._faltered: set[str] = set()  # the steps that have gone wrong since it was opened
        self._stars_before = self._progress.stars  # A repeat can earn one before its last step.
        self._game_stars: list[Star] = []  # that the game on the board has just earned
        self._tries = TryLog(self.exercise, self._progress)
        self.exercise.faltered.connect(lambda: self._faltered.add(self.exercise.step.id))

    def open(self, lesson: Lesson) -> None:
        """Goes to the step where the learner left it."""
        self.lesson, progress = lesson, self._progress
        self._stars_before = progress.stars
        ids = [step.id for step in lesson.steps]
        self._is_repeat, self._faltered = lesson.id in progress[Kind.LESSON], set()
        undone = (each for each in ids if each not in progress[Kind.STEP] and not self._is_repeat)
        left_at = progress.bookmark.step
        self.open_step(ids.index(left_at if left_at in ids else next(undone, ids[0])))
        self.viewer.navigation.go(Page.LESSON)

    def open_step(self, index: int) -> None:
        self.index, step = index, self.lesson.steps[index]
        self._game_stars, self.exercise.board.only_line = [], self._line_to_go_on_from(step)
        self.exercise.begin(self._for_learner(step), self._progress.knows | taught_until(step))
        self._progress.keep_bookmark(Bookmark(self.lesson.id, step.id))

    def _line_to_go_on_from(self, step: Step) -> tuple[Game, Line] | None:
        """Finds a dashed line that the next step's board has, and so no other can stand for."""
        task, following = step.task, self.lesson.steps[self.index + 1 : self.index + 2]
        if not (following and isinstance(task, DrawStep) and task.is_shown and task.line):
            return None
        lines = (*step.game.lines, task.line)
        return (step.game, task.line) if following[0].game.lines[: len(lines)] == lines else None

    def _count_game(self) -> None:
        """Gives the stars that the same game would earn on the Play page."""
        step, stars = self.exercise.step, []
        if not isinstance(step.task, PlayStep):
            return
        if not any(move.player == step.learner for move in step.game.moves):
            stars.append(Star(StarReason.GAME))
        if self.board.game.winner == step.learner:
            stars.append(first_win(step.task.level))
        self._game_stars = [star for star in stars if star not in self._progress.stars]
        self._progress.earn(stars)

    def _fail(self) -> None:
        super()._fail()
        if self.exercise.attempt.is_lost:
            self._count_game()
            self.changed.emit()

    def _keep_success(self) -> None:
        self._count_game()
        progress, steps = self._progress, self.lesson.steps
        progress.tick(Kind.STEP, steps[self.index].id)
        if steps[self.index].id not in self._faltered:
            progress.tick(Kind.CLEAN, steps[self.index].id)
        onward = self._next_index
        progress.keep_bookmark(Bookmark(self.lesson.id, "" if onward is None else steps[onward].id))
        if onward is None:
            self._cheer(lambda: _("Lesson done!"))
            progress.tick(Kind.LESSON, self.lesson.id)

    @property
    def _next_index(self) -> int | None:
        """It is None when the lesson is finished. Steps that were jumped over come last."""
        steps, onward = self.lesson.steps, self.index + 1
        if self._is_repeat:
            return onward if onward < len(steps) else None
        order = [*range(onward, len(steps)), *range(onward)]
        return next((index for index in order if not self._is_done(steps[index])), None)

    @property
    def _skipped(self) -> Lesson | None:
        """Finds the first lesson with new words between the last one finished and this one."""
        done = (each.number for each in course() if each.id in self._progress[Kind.LESSON])
        earlier = course()[max(done, default=0) : self.lesson.number - 1]
        return next((each for each in earlier if each.teaches), None)

    def _is_done(self, step: Step) -> bool:
        return step.id in self._progress[Kind.STEP]

    @property
    def _is_for_beginners(self) -> bool:
        return self.lesson in chapters()[0].stops

    @property
    def _is_watching(self) -> bool:
        return isinstance(self.exercise.attempt, Watching) and self.exercise.attempt.has_begun

    def _describe(self) -> Screen:
        steps, dots = self.lesson.steps, []
        for index, step in enumerate(steps):
            label = _("Step {number} of {steps}").format(number=index + 1, steps=len(steps))
            action = self.offer(f"step-{index + 1}", label, partial(self.open_step, index))
            dots.append(StepDot(action, self._is_done(step), index == self.index))
        back, onward = (
            partial(self.open_step, index) if index in range(len(steps)) else None
            for index in (self.index - 1, self.index + 1)
        )
        commands = *super()._buttons(), *clicker_actions(self.offer, self.exercise, back, onward)
        return replace(super()._describe(), steps=tuple(dots), commands=commands)

    def _buttons(self) -> list[Action]:
        player = self.exercise.board.player
        leave = self.offer("leave", _("My path"), partial(self.viewer.navigation.go, Page.PATH))
        return [*(player.buttons(self.offer) if self._is_watching else super()._buttons()), leave]

    def _task(self) -> CardMessage:
        step, attempt = self.exercise.step, self.exercise.attempt
        kicker = f"{self.lesson.number}. {_(self.lesson.title)}"
        player = self.exercise.board.player
        if self._is_watching and not player.is_at_end:
            return CardMessage(kicker, _("Just watch"), player.caption or _(step.say))
        if attempt.phase is Phase.DONE:
            return self._done(kicker)
        if attempt.is_lost:
            return CardMessage(kicker, stars=tuple(earned(self._game_stars)))
        title, body, go = _(STAGES[step.stage]), _(step.say), None
        is_asking = attempt.phase is Phase.ASKING
        if isinstance(attempt, Watching) and is_asking:
            go = self.offer("watch", _("Show me"), attempt.watch)
        if isinstance(attempt, Answering):
            return self._question(kicker, attempt)
        if isinstance(step.task, DrawStep):
            title = _("Try it and see") if step.stage is LessonStage.SEE else title
            if not self.exercise.is_untouched and self.board.is_open:
                title, body = self._playing_on(step.task) or (title, body)
        first = None
        if not self.index and (skipped := self._skipped):
            text = _("New to this? Start with lesson {number}").format(number=skipped.number)
            first = self.offer("earlier-lesson", text, partial(self.open, skipped))
        return CardMessage(kicker, title, body, go, offer=first)

    def _playing_on(self, task: DrawStep) -> tuple[str, str] | None:
        """Says what to do now, where the step's own words no longer say it."""
        game = self.board.game
        on_offer = chains.offer(game.position).boxes
        later = game.moves[len(self.exercise.step.game.moves) :]
        is_given = on_offer and any(move.player != self.exercise.step.learner for move in later)
        if is_given and on_offer == len(game.grid.boxes) - sum(game.score):
            return _("Now collect!"), _("These are the last boxes. Take them all!")
        if is_given and not task.to_the_end:
            return _("Now collect!"), _("Green has given you boxes. Take what you have earned.")
        return None if on_offer else (_("Keep going"), _("Draw your next line."))

    def _question(self, kicker: str, attempt: Answering) -> CardMessage:
        step = attempt.step
        if attempt.phase is Phase.SHOWING:
            return CardMessage(kicker, _("Right!"), _("Watch what happens."), tone=Tone.RIGHT)
        if not attempt.choices:
            found = _("Found: {found} of {all}").format(
                found=len(attempt.found), all=len(attempt.targets)
            )
            return CardMessage(
                kicker, found if attempt.found else _("Can you find them?"), _(step.say)
            )
        names = {step.learner: _("Me"), step.learner.other: self._voice.rival}
        seats = step.record.seats
        is_who = attempt.question.asks in questions.ASKS_WHO
        answers = tuple(
            self.offer(
                f"answer-{int(option)}",
                names[Player(option)] if is_who else str(option),
                partial(attempt.answer, option),
                picture=seats[option].symbol if is_who else COUNT,
                colour=seats[option].colour if is_who else None,
            )
            for option in attempt.choices.options
        )
        return CardMessage(kicker, _("A question"), _(step.say), answers=answers)

    def _done(self, kicker: str) -> CardMessage:
        step, attempt = self.exercise.step, self.exercise.attempt
        title, body, tone = _("Well done!"), closing(step, self.board.game), Tone.RIGHT
        if isinstance(attempt, Drawing) and attempt.is_better:
            title, body = _("Even better!"), _("You found more than this step asked for.")
        elif step.stage is LessonStage.SEE:
            title, tone = _("Did you see?"), Tone.PLAIN
        elif self._dashed_line_not_drawn:
            title = _("That line works too")
        if (index := self._next_index) is None:
            onward = self.offer("continue", _("Continue"), self._path.go_on)
            title, face = _("Lesson done!"), Face.of_uncle(Mood.CHEERING)
            return self._with_stars(CardMessage(kicker, title, body, onward, face=face, tone=tone))
        onward = self.offer("next", _("Next"), partial(self.open_step, index))
        stars = tuple(earned(self._game_stars))
        return CardMessage(kicker, title, body, onward, tone=tone, stars=stars)

    def _with_stars(self, card: CardMessage) -> CardMessage:
        """Shows all the lesson's stars, new or not."""
        lesson, stars = self.lesson, self._progress.stars
        notes = earned(star_of(lesson, number + 1) for number in range(kept_at(lesson, stars)))
        notes += earned(self._game_stars)
        notes += still_to_earn(lesson, stars, self._progress.ticks)
        return replace(self._reward, before=self._stars_before).told_on(card, self, notes)

    @property
    def _dashed_line_not_drawn(self) -> Line | None:
        step = self.exercise.step
        if not isinstance(step.task, DrawStep) or not step.task.is_shown:
            return None
        drawn = self.board.game.lines[len(step.game.moves)]
        return None if drawn == step.task.line else step.task.line

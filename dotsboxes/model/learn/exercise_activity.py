"""What the screens of a lesson, a puzzle and Uncle's story have in common."""

from dataclasses import replace
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.activities import Activities
from dotsboxes.model.analysis.guide import Guidance, Guide
from dotsboxes.model.analysis.hint_card import hint_card, with_hint
from dotsboxes.model.land.reward import Reward
from dotsboxes.model.learn.answering import Answering
from dotsboxes.model.learn.attempt import Phase, Watching
from dotsboxes.model.learn.drawing import Drawing
from dotsboxes.model.learn.exercise import Exercise
from dotsboxes.model.learn.exercise_hand import guidance, hand_for
from dotsboxes.model.learn.lesson_offer import lesson_offer
from dotsboxes.model.learn.marks import marks_for
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.activity import Activity
from dotsboxes.model.screens.card import Action, CardMessage, Face, Tone, getting_ready
from dotsboxes.model.screens.marks import Marks, Sign
from dotsboxes.model.screens.scores import NO_WORDS, scores
from dotsboxes.model.screens.screen import Screen
from dotsboxes.players.occupant import Occupant
from dotsboxes.records.record import Colour
from dotsboxes.rules.chains import captures
from dotsboxes.teaching.course import question_words
from dotsboxes.teaching.course.exercise import Right
from dotsboxes.teaching.course.steps import DrawStep, Step
from dotsboxes.teaching.judging import mistake_words
from dotsboxes.teaching.knowledge import Concept
from dotsboxes.teaching.sayings import Mood
from dotsboxes.teaching.voice import Voice

_MOODS = {Tone.PLAIN: Mood.CALM, Tone.RIGHT: Mood.PLEASED, Tone.WRONG: Mood.SORRY}

_VERDICTS = {Tone.RIGHT: Sign.RIGHT, Tone.WRONG: Sign.WRONG}


class ExerciseActivity(Activity):
    """Tells of wrong answers and gives hints. A subclass says the rest, in `_task`."""

    page: Page
    _cheers_stars = True

    def __init__(self, activities: Activities) -> None:
        viewer = activities.viewer
        exercise = self.exercise = Exercise(activities.analyst, viewer.preferences)
        super().__init__(viewer, exercise.board)
        self._path = activities.path  # It cheers a new rank, so it must exist before any tick.
        self._demonstrate = activities.demo.show
        self._progress = viewer.progress
        self._seating = activities.current_game.seating

        self._guide = Guide(exercise.board, activities.analyst, self._guidance)
        for signal in (exercise.changed, exercise.board.changed, exercise.hinter.changed):
            signal.connect(self._guide.refresh)
            signal.connect(self.changed)
        self._guide.changed.connect(self.changed)
        viewer.navigation.changed.connect(self._guide.refresh)
        viewer.navigation.closed.connect(self._guide.stop)
        exercise.began.connect(self.began)
        exercise.succeeded.connect(self._succeed)
        self._reward = Reward(self._progress.owner, frozenset(), frozenset())  # of the last success
        exercise.failed.connect(self._fail)
        viewer.navigation.on_leaving(self.page, exercise.stop)

    @property
    def is_unanswered(self) -> bool:
        return self.exercise.phase is not Phase.DONE

    @property
    def _voice(self) -> Voice:
        return Voice.to(self.exercise.step.record, self.exercise.step.learner)

    @property
    def _forgiven(self) -> Right | None:
        attempt = self.exercise.attempt
        return attempt.forgiven if isinstance(attempt, Drawing) else None

    @property
    def _has_found_a_line(self) -> bool:
        attempt = self.exercise.attempt
        return isinstance(attempt, Drawing) and attempt.has_found_a_line

    def _for_learner(self, step: Step) -> Step:
        """Gives a lesson's or a puzzle's orange seat the learner's name and picture."""
        learner = Occupant(profile_id=self._progress.owner)
        orange, green = self._seating.seats_for(learner, Occupant())
        rival = replace(step.record.seat(Colour.GREEN), symbol=green.symbol)
        return replace(step, record=step.record.with_seat(orange).with_seat(rival))

    @property
    def _is_for_beginners(self) -> bool:
        """It is true in the first chapter, where the hand shows all that there is to do."""
        return False

    def _guidance(self) -> Guidance:
        is_on_show = self.viewer.navigation.page is self.page
        return guidance(self.exercise) if is_on_show and self._is_for_beginners else Guidance.NONE

    def _task(self) -> CardMessage:
        """Says what to do, or once it is done, what comes next."""
        raise NotImplementedError

    def _going_on(self, kicker: str) -> CardMessage | None:
        """Takes the place of the task's own words, once the line that they ask for is drawn."""
        attempt = self.exercise.attempt
        if not self._has_found_a_line or self.exercise.is_untouched:
            return None
        is_good = isinstance(attempt, Drawing) and not (attempt.forgiven or attempt.has_slipped)
        title = _("Good line! Keep going.") if is_good else _("Keep going")
        return CardMessage(kicker, title, self._what_now())

    def _what_now(self) -> str:
        task, game = self.exercise.step.task, self.board.game
        if not isinstance(task, DrawStep) or task.to_the_end or not self.board.is_open:
            return _("Now play on to the end.") if self.board.is_open else ""
        if captures(game.position):
            return _("There are boxes to take.")
        return _("You must draw again. Give away as little as you can.")

    def _buttons(self) -> list[Action]:
        exercise = self.exercise
        hint = partial(exercise.hint, is_beginner=self._is_for_beginners)
        return [
            self.offer("undo", _("Start over"), exercise.start_over, picture="again"),
            self.offer("hint", _("Hint"), hint, is_enabled=exercise.can_hint),
        ]

    def _marks(self) -> Marks:
        return marks_for(self.exercise, self.exercise.step.shows_chains)

    def _keep_success(self) -> None:
        """Stores what has been done, and so earns its stars."""
        raise NotImplementedError

    def _fail(self) -> None:
        self.sounded.emit("end" if self.exercise.attempt.is_lost else "wrong")

    def _succeed(self) -> None:
        self._progress.reload()  # Another window's stars are not this success's.
        before = self._progress.stars
        self._keep_success()
        self._reward = Reward(self._progress.owner, before, self._progress.stars)
        if self._reward.new and self._cheers_stars:
            self._cheer(lambda: _("A new star!"))
        if not self._forgiven:
            self.sounded.emit("right")

    def _describe(self) -> Screen:
        exercise = self.exercise
        is_asked = self.board.is_open and isinstance(exercise.attempt, Drawing)
        asking = _("Your turn") if exercise.is_untouched else None  # The last box was not theirs.
        card = hint_card(exercise.hinter, self.offer, self._demonstrate) or self._card()
        hand = hand_for(exercise, self._guide, card, is_beginner=self._is_for_beginners)
        marks = with_hint(self._marks(), exercise.hinter)
        marks = replace(marks, verdict=_VERDICTS.get(card.tone))
        card, marks = self._for_a_child(card, marks)
        idle = "" if exercise.phase is Phase.WRONG else NO_WORDS
        standing = scores(self.board.record, asking if is_asked else idle)
        return self._compose(marks, standing, card, self._buttons(), hand=hand)

    def _card(self) -> CardMessage:
        attempt, task = self.exercise.attempt, self._task()
        if isinstance(attempt, Drawing) and attempt.is_getting_ready:
            return getting_ready()
        if attempt.phase is Phase.WRONG:
            again = self.offer("try-again", _("Try again"), attempt.try_again)
            lesson = self._lesson_for(attempt.needs) if isinstance(attempt, Drawing) else None
            tone, stars = (Tone.PLAIN, task.stars) if attempt.is_lost else (Tone.WRONG, ())
            task = CardMessage(
                task.kicker, *self._why_wrong(), again, offer=lesson, tone=tone, stars=stars
            )
        elif attempt.phase is Phase.DONE and (forgiven := self._forgiven):
            body = _("There was a better line, but it is a hard one to see.")
            lesson = self._lesson_for(forgiven.needs)
            task = replace(task, title=_("A fair try"), body=body, offer=lesson, tone=Tone.PLAIN)
        return replace(task, face=task.face or Face.of_uncle(self._mood(task)), is_spoken=True)

    def _mood(self, card: CardMessage) -> Mood:
        attempt = self.exercise.attempt
        if attempt.is_lost or (isinstance(attempt, Watching) and attempt.wrong_line):
            return Mood.SORRY
        is_going_well = (isinstance(attempt, Drawing) and attempt.right_line) or (
            isinstance(attempt, Answering) and attempt.found
        )
        is_pleased = is_going_well and attempt.phase is Phase.ASKING
        return Mood.PLEASED if is_pleased else _MOODS[card.tone]

    def _lesson_for(self, concept: Concept | None) -> Action | None:
        return lesson_offer(self.offer, concept, self._path.open)

    def _why_wrong(self) -> tuple[str, str]:
        attempt, position = self.exercise.attempt, self.exercise.step.game.position
        if isinstance(attempt, Answering):
            asks, tap = attempt.question.asks, attempt.wrong_tap
            return _("Not quite"), question_words.why_wrong(asks, position, tap, self._voice)
        if isinstance(attempt, Drawing) and (verdict := attempt.verdict):
            return mistake_words.title(verdict), mistake_words.cost(verdict, self._voice)
        return _("Not this time"), _("Have another go. If you get stuck, press Hint.")

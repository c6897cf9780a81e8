"""An attempt in which the learner answers a question, by tapping the board or with a button."""

from dotsboxes.i18n import N_
from dotsboxes.model.learn.attempt import Attempt, Phase
from dotsboxes.model.learn.board import ExerciseBoard
from dotsboxes.model.preferences import Preferences
from dotsboxes.rules import Box, Line
from dotsboxes.teaching.course import questions
from dotsboxes.teaching.course.questions import Option, Tap
from dotsboxes.teaching.course.steps import QuizStep, Step


class Answering(Attempt):
    """Every answer is shown on the board, right or wrong."""

    def __init__(self, step: Step, board: ExerciseBoard, preferences: Preferences) -> None:
        super().__init__(step, board, preferences)
        assert isinstance(step.task, QuizStep)
        self.question = step.task
        self.targets = questions.targets(step.task, step.game.position)
        self.choices = None if self.targets else questions.choices(step.task, step.game)
        self.found: set[Tap] = set()
        self.wrong_tap: Tap | None = None

    def answer(self, option: Option) -> None:
        if self.phase is Phase.ASKING and self.choices:
            if option == self.choices.right:
                self._show(self._demonstration(), self._succeed)
            else:
                self._fail(self._demonstration())

    def hear_tap(self, tap: Tap) -> None:
        if isinstance(tap, Line) and self._board.taps is Box:  # It means a box beside it, or none.
            beside = self._board.game.grid.boxes_beside(tap)
            if box := next((each for each in beside if each in self.targets - self.found), None):
                self.hear_tap(box)
            return
        if tap not in self.targets:
            self.wrong_tap, self.needs_showing = tap, True
            self._fail(self._demonstration(tap))
            return
        self.found.add(tap)
        self.changed.emit()
        if self.found == self.targets:
            self._show(self._demonstration(), self._succeed)

    def _ask(self) -> None:
        self.wrong_tap = None
        if self.choices:
            self._enter(Phase.ASKING, N_("Answer with one of the buttons."))
        else:
            self._board.taps = Line if self.question.asks in questions.TAPS_LINES else Box
            self._enter(Phase.ASKING, "")

    def _demonstration(self, tap: Tap | None = None) -> list[Line]:
        return questions.demonstration(self.question, self.step.game.position, tap)

"""A board of its own on which steps are set, one at a time, with hints."""

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.analysis.hinter import Hint, Hinter
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.learn.answering import Answering
from dotsboxes.model.learn.attempt import Attempt, Phase, Watching
from dotsboxes.model.learn.board import ExerciseBoard
from dotsboxes.model.learn.drawing import Drawing
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Record
from dotsboxes.rules import Line
from dotsboxes.teaching.course.questions import Tap
from dotsboxes.teaching.course.steps import DrawStep, PlayStep, QuizStep, Step, WatchStep
from dotsboxes.teaching.knowledge import Knowledge


class Exercise(QObject):
    """Lessons, puzzles and Uncle's story each have one."""

    changed = Signal()
    began = Signal()
    faltered = Signal()  # by a wrong answer or a hint
    hinted = Signal()
    failed = Signal()
    succeeded = Signal()

    def __init__(self, analyst: Analyst, preferences: Preferences) -> None:
        super().__init__()
        self.board = ExerciseBoard(self, preferences)
        self.knows: Knowledge = frozenset()
        self.hinter = Hinter(self.board, analyst, lambda: self.knows)
        self.attempt = Attempt(Step(self.board.record, DrawStep()), self.board, preferences)
        self._analyst = analyst
        self._preferences = preferences
        self.board.moved.connect(self._on_move)
        self.board.tapped.connect(self._on_tap)
        self.board.player.changed.connect(self.changed)
        self.board.player.ended.connect(self._on_played_out)
        self.failed.connect(self.faltered)
        self.hinted.connect(self.faltered)
        analyst.changed.connect(self.changed)

    @property
    def step(self) -> Step:
        return self.attempt.step

    @property
    def phase(self) -> Phase:
        return self.attempt.phase

    @property
    def is_untouched(self) -> bool:
        return self.board.game == self.step.game

    @property
    def shown_line(self) -> Line | None:
        """Returns the step's answer while it is dashed on the board."""
        task = self.step.task
        return (
            task.line
            if isinstance(task, DrawStep) and task.is_shown and self.is_untouched
            else None
        )

    @property
    def can_hint(self) -> bool:
        if isinstance(self.attempt, Answering):
            return self.board.is_open and not self.attempt.needs_showing
        return isinstance(self.attempt, Drawing) and self.board.is_open and not self.shown_line

    def begin(self, step: Step, knows: Knowledge) -> None:
        self.knows = knows
        self._start(self._attempt_at(step))

    def start_over(self) -> None:
        self._start(self._attempt_at(self.step))

    def show(self, record: Record) -> None:
        """Sets a position on which nothing can be drawn."""
        self._start(Attempt(Step(record, DrawStep()), self.board, self._preferences))

    def hint(self, *, is_beginner: bool = False) -> None:
        if self.can_hint and isinstance(self.attempt, Answering):
            self.attempt.needs_showing = True
            self.hinted.emit()
            self.changed.emit()
        elif self.can_hint:
            if self.hinter.step is Hint.NONE:
                self.hinted.emit()
            self.hinter.tell_more(is_beginner=is_beginner)

    def stop(self) -> None:
        self.attempt.stop()
        self.hinter.dismiss()

    def _attempt_at(self, step: Step) -> Attempt:
        match step.task:
            case WatchStep():
                return Watching(step, self.board, self._preferences)
            case QuizStep():
                return Answering(step, self.board, self._preferences)
            case DrawStep() | PlayStep():
                return Drawing(step, self.board, self._preferences, self._analyst, self.knows)

    def _start(self, attempt: Attempt) -> None:
        self.attempt.stop()
        self.attempt = attempt
        attempt.changed.connect(self.changed)
        attempt.failed.connect(self.failed)
        attempt.succeeded.connect(self.succeeded)
        attempt.start()
        self.began.emit()

    def _on_move(self) -> None:
        if isinstance(self.attempt, Drawing):
            self.attempt.hear_move()

    def _on_tap(self, tap: Tap) -> None:
        if isinstance(self.attempt, Answering):
            self.attempt.hear_tap(tap)

    def _on_played_out(self) -> None:
        if isinstance(self.attempt, Watching):
            self.attempt.hear_end()

"""Stores each try that the learner makes at an exercise, for their teacher to see."""

from collections.abc import Callable

from dotsboxes.model.learn.answering import Answering
from dotsboxes.model.learn.attempt import Watching
from dotsboxes.model.learn.drawing import Drawing
from dotsboxes.model.learn.exercise import Exercise
from dotsboxes.model.learn.progress import Progress
from dotsboxes.players.tries import TryEnding
from dotsboxes.rules import Line
from dotsboxes.storage.tries import new_try


class TryLog:
    """Watching is no try. Nor is anything while `is_kept` says no."""

    def __init__(
        self, exercise: Exercise, progress: Progress, is_kept: Callable[[], bool] = lambda: True
    ) -> None:
        self._exercise = exercise
        self._progress = progress
        self._is_kept = is_kept
        self._hinted: tuple[str, str] | None = None  # who had a hint, and at which step
        exercise.hinted.connect(self._note_hint)
        exercise.failed.connect(self._note_failure)
        exercise.succeeded.connect(self._note_success)

    def note_skip(self) -> None:
        self._keep(TryEnding.SKIPPED)

    def _note_hint(self) -> None:
        self._hinted = self._progress.owner, self._exercise.step.id

    def _note_success(self) -> None:
        is_hinted = self._hinted == (self._progress.owner, self._exercise.step.id)
        self._hinted = None
        self._keep(TryEnding.HINTED if is_hinted else TryEnding.RIGHT)

    def _note_failure(self) -> None:
        attempt = self._exercise.attempt
        if isinstance(attempt, Drawing) and (verdict := attempt.verdict):
            before = len(verdict.position.drawn) - len(attempt.step.game.position.drawn)
            self._keep(TryEnding.WRONG, verdict.line, before)
        elif isinstance(attempt, Answering) and isinstance(attempt.wrong_tap, Line):
            self._keep(TryEnding.WRONG, attempt.wrong_tap)
        else:
            self._keep(TryEnding.WRONG)

    def _keep(self, ending: TryEnding, line: Line | None = None, lines_before: int = 0) -> None:
        if self._is_kept() and not isinstance(self._exercise.attempt, Watching):
            self._progress.keep_try(new_try(self._exercise.step.id, ending, line, lines_before))

"""The phases of a try at a step. `drawing.py` and `answering.py` have its other kinds."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import N_
from dotsboxes.model.analysis.replay import teaching_pace
from dotsboxes.model.learn.board import ExerciseBoard
from dotsboxes.model.preferences import Preferences
from dotsboxes.rules import Line
from dotsboxes.teaching.course.steps import Step, WatchStep


class Phase(Enum):
    """Where the learner is in a step."""

    ASKING = auto()
    SHOWING = auto()  # Lines are being drawn, and the learner only looks on.
    WRONG = auto()  # It stays so until the learner tries again.
    DONE = auto()


class Attempt(QObject):
    """One try at a step. Subclasses judge the learner's moves."""

    changed = Signal()
    failed = Signal()
    succeeded = Signal()

    def __init__(self, step: Step, board: ExerciseBoard, preferences: Preferences) -> None:
        super().__init__()
        self.step = step
        self.phase = Phase.ASKING
        self.needs_showing = False  # after a wrong answer, a lost game, or a hint to a question
        self._board = board
        self._preferences = preferences

    @property
    def is_lost(self) -> bool:
        """It is true when a game has ended without a win, though no line was wrong."""
        return False

    def start(self) -> None:
        """Any lead-in is drawn first."""
        record, lead_in = self.step.record, self.step.lead_in
        shown = len(record.game.moves) - lead_in
        self._board.taps = None
        self._board.load(record.until(shown))
        self._show(record.game.lines[shown:], self._ask)

    def try_again(self) -> None:
        self._board.replay.stop()
        self._board.load(self.step.record)
        self._ask()

    def stop(self) -> None:
        self._board.replay.stop()

    def _ask(self) -> None:
        self._enter(Phase.ASKING, N_("Press the purple button."))

    def _show(self, lines: Iterable[Line], then: Callable[[], object]) -> None:
        self._enter(Phase.SHOWING, N_("Watch what happens."))
        self._board.replay.play(lines, teaching_pace(self._preferences), then)

    def _fail(self, lines: Iterable[Line]) -> None:
        """Draws these lines to show why the answer was wrong."""
        self._board.replay.play(lines, teaching_pace(self._preferences), self.changed.emit)
        self._enter(Phase.WRONG, N_("Press “Try again”."))
        self.failed.emit()

    def _succeed(self) -> None:
        self.phase = Phase.DONE
        self.succeeded.emit()  # first, so that what is shown next has the new stars
        self._enter(Phase.DONE, N_("Press the button to go on."))

    def _enter(self, phase: Phase, lock: str) -> None:
        self.phase = phase
        self._board.lock(lock)
        self.changed.emit()


class Watching(Attempt):
    """The lines wait until the learner has read the words and is ready to look."""

    has_begun = False

    @property
    def wrong_line(self) -> Line | None:
        """Gives the line that shows what not to do, once it is on the board."""
        assert isinstance(self.step.task, WatchStep)
        return self.step.task.wrong if self.step.task.wrong in self._board.game.lines else None

    def watch(self) -> None:
        self._begin()
        self._board.player.play_or_pause()

    def next_turn(self) -> None:
        """Draws one more turn, and waits there."""
        if not self.has_begun:
            self._begin()
        self._board.player.step(1)

    def previous_turn(self) -> None:
        self._board.player.step(-1)

    def _begin(self) -> None:
        assert isinstance(self.step.task, WatchStep)
        self._board.replay.stop()  # The lead-in may still be being drawn.
        self._enter(Phase.SHOWING, N_("Watch what happens."))
        self.has_begun = True
        self._board.player.load(self.step.record, self.step.task.play)

    def hear_end(self) -> None:
        if self.phase is Phase.SHOWING:
            self._succeed()

    def stop(self) -> None:
        super().stop()
        self._board.player.stop()

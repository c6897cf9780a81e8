"""One step of a lesson, or one puzzle, on a board of its own."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.i18n import N_
from dotsboxes.model.analysis.hinter import Hinter
from dotsboxes.model.analysis.replay import Replay
from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Move
from dotsboxes.teaching.exercise import Right, Wrong, check, seated
from dotsboxes.teaching.judge import Verdict
from dotsboxes.teaching.lessons import Step

_TAKE_BACK_AFTER = 3000  # milliseconds to look at how a wrong move ended


class Phase(Enum):
    """Where the learner is in an exercise."""

    ASKING = auto()
    SHOWING_COST = auto()
    DONE = auto()


class Exercise(QObject):
    """Moves are drawn at once and checked behind the learner's back, so input never waits."""

    changed = Signal()
    began = Signal()
    succeeded = Signal()

    def __init__(self, parent: QObject, analyst: Analyst, preferences: Preferences) -> None:
        super().__init__(parent)
        self.step = Step(Game.new("3x3"), "")
        self.board = BoardModel(Record(self.step.game), self)
        self.hinter = Hinter(self.board, analyst)
        self.phase = Phase.ASKING
        self.verdict: Verdict | None = None  # on the last try, if it was wrong
        self.is_better = False  # than the step asked for
        self.has_found_a_line = False
        self._analyst = analyst
        self._replay = Replay(self.board, preferences)
        self._tasks: list[Task[Right | Wrong]] = []
        self._before_mistake = self.board.record
        self._is_replaying = False
        self._take_back = QTimer(self, singleShot=True, interval=_TAKE_BACK_AFTER)
        self._take_back.timeout.connect(self.try_again)
        self.board.moved.connect(self._on_move)
        analyst.changed.connect(self.changed)

    @property
    def is_untouched(self) -> bool:
        return self.board.game == self.step.game

    @property
    def is_getting_ready(self) -> bool:
        return bool(self._tasks) and self._analyst.is_getting_ready(self.step.game.position)

    def begin(self, step: Step) -> None:
        self.step, self.verdict = step, None
        self.is_better = self.has_found_a_line = False
        self.hinter.counts_safe_lines = step.counts_safe_lines
        self._analyst.prepare_for(step.game.position)
        self._ask(seated(step.game))
        self.began.emit()

    def try_again(self) -> None:
        self._ask(self._before_mistake)
        self.board.step_back(self.board.shown)  # so that a screen reader says it was taken back

    def stop(self) -> None:
        while self._tasks:
            self._tasks.pop().drop()
        self._replay.stop()
        self._take_back.stop()
        self._is_replaying = False

    def _ask(self, record: Record) -> None:
        self.stop()
        self.phase = Phase.ASKING
        self.board.lock("")
        self.board.load(record)
        self.changed.emit()

    def _on_move(self, _move: Move) -> None:
        if not self._is_replaying:
            record, self.verdict = self.board.record, None
            work, hear = partial(check, self.step, record.game), partial(self._hear, record)
            failed = partial(self._ask, record.until(len(record.game.moves) - 1))
            self._tasks.append(self._analyst.start(self.step.game.position, work, hear, failed))
            if record.game.turn != self.step.game.turn:
                self.board.lock(N_("Watch what happens."))
            self.changed.emit()

    def _hear(self, record: Record, result: Right | Wrong) -> None:
        del self._tasks[0]
        if isinstance(result, Wrong):
            self._show_cost(record, result)
        elif not self._tasks:
            self.is_better, self.has_found_a_line = result.is_better, True
            self._is_replaying = True
            self._replay.play(result.reply, partial(self._after_reply, bool(result.reply)))
        self.changed.emit()

    def _show_cost(self, record: Record, wrong: Wrong) -> None:
        self.stop()
        self.phase, self.verdict, self._is_replaying = Phase.SHOWING_COST, wrong.verdict, True
        self._before_mistake = record.until(len(record.game.moves) - 1)
        self.board.lock(N_("Watch what happens."))
        self.board.load(record)
        self._replay.play(wrong.consequence, self._take_back.start)

    def _after_reply(self, has_turn_passed: bool) -> None:
        self._is_replaying = False
        is_done = self.board.game.is_over or (has_turn_passed and self.step.line is not None)
        self.board.lock(N_("Well done! Press the button to go on.") if is_done else "")
        if is_done:
            self.phase = Phase.DONE
            self.succeeded.emit()
        self.changed.emit()

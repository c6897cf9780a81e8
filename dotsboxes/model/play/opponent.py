"""Draws the lines of whichever seats on a board are the computer's."""

from enum import Enum, auto
from functools import partial
from random import Random

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from dotsboxes.engine.simple import SIMPLE_LEVELS, crafty
from dotsboxes.i18n import _
from dotsboxes.model.analysis.replay import pause
from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.preferences import Preferences
from dotsboxes.rules import Line
from dotsboxes.rules.chains import offer
from dotsboxes.storage import Report

_OVERHEAD = 0.04  # seconds of the time to think that go on asking and answering
_FOR_A_FREE_BOX = 0.05  # seconds; taking it is right, however long one thinks


class Activity(Enum):
    IDLE = auto()
    GETTING_READY = auto()
    THINKING = auto()


class Opponent(QObject):
    changed = Signal()
    stood_in = Signal()  # The engine failed, and the next line is a weaker level's.

    def __init__(
        self, board: BoardModel, engines: EnginePool, preferences: Preferences, report: Report
    ) -> None:
        super().__init__(board)
        self._board = board
        self._engines = engines
        self._preferences = preferences
        self._report = report
        self._holds: set[object] = set()
        self._task: Task | None = None
        self._line: Line | None = None
        self._since = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw)
        board.changed.connect(self._start_over)
        engines.strong.changed.connect(self.changed)

    @property
    def activity(self) -> Activity:
        level = self._board.record.seat_to_move.level
        if not self._task or not level:
            return Activity.IDLE
        is_waiting = self._engines.for_level(level).is_getting_ready
        return Activity.GETTING_READY if is_waiting else Activity.THINKING

    def hold(self, reason: object, is_held: bool) -> None:
        """The computer waits for as long as any reason holds."""
        if is_held != (reason in self._holds):
            self._holds ^= {reason}
            self._start_over()
            self.changed.emit()

    def stop(self) -> None:
        """For good."""
        self.hold(self, True)

    def _start_over(self) -> None:
        if old := self._task:
            old.drop()
        self._task = None
        self._timer.stop()
        record = self._board.record
        if (level := record.seat_to_move.level) and not record.game.is_over and not self._holds:
            self._since.start()
            self._task = self._engines.for_level(level).start(self._thinking(level))
        for seat in record.seats:
            if seat.level:
                self._engines.warm_up(seat.level)
        if old or self._task:
            self.changed.emit()

    def _thinking(self, level: int) -> Task:
        position = self._board.game.position
        seconds = self._preferences.settings.thinking_seconds - _OVERHEAD
        if offer(position).free:
            seconds = _FOR_A_FREE_BOX
        return Task(
            lambda ask, tell: tell(ask(position, level, seconds, None).line),
            self._draw_in_time,
            partial(self._stand_in, level),
        )

    def _stand_in(self, level: int, reason: str) -> None:
        message = _("The computer cannot think properly, so it plays simple moves. {reason}")
        self._report(message.format(reason=reason))
        if level not in SIMPLE_LEVELS:
            self._report(_("A game in which it does that will not count."))
            self.stood_in.emit()
        self._draw_in_time(SIMPLE_LEVELS.get(level, crafty)(self._board.game.position, Random()))

    def _draw_in_time(self, line: Line | None) -> None:
        self._line = line
        self._timer.start(
            max(0, pause(self._board.game, self._preferences) - self._since.elapsed())
        )

    def _draw(self) -> None:
        assert self._line
        self._board.draw(self._line)

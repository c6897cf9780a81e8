"""The computer as the controller of a seat."""

from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import QElapsedTimer, QTimer

from dotsboxes.engine.pacing import seconds_for
from dotsboxes.engine.question import EngineQuestion
from dotsboxes.engine.simple import SIMPLE_LEVELS, crafty
from dotsboxes.i18n import N_, _
from dotsboxes.model.analysis.replay import pause
from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.play.controller import Controller, ControllerState, Turn
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Seat
from dotsboxes.rules import Line
from dotsboxes.rules.chains import offer
from dotsboxes.storage import Report

_OVERHEAD = 0.04  # seconds of the time to think that go on asking and answering
_FOR_A_FREE_BOX = 0.05  # seconds; taking it is right, however long one thinks


class Thinker(Controller):
    """Has an engine find a line, and draws it at a pace that people can follow."""

    can_lose_on_time = False  # It thinks within its clock, so only a stalled machine could make it.
    refusal = N_("Wait, it is the computer's turn.")

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._task: Task[Any] | None = None
        self._draw: partial[object] | None = None  # once the line is known
        self._since = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._draw and self._draw())

    @property
    def activity(self) -> ControllerState:
        return ControllerState.PAUSING if self._draw else ControllerState.THINKING

    def stop(self) -> None:
        if self._task:
            self._task.drop()
        self._task = self._draw = None
        self._timer.stop()

    def _seconds_for(self, turn: Turn) -> float:
        position = turn.record.game.position
        seconds: float = self._preferences.settings.thinking_seconds
        if offer(position).free:
            seconds = _FOR_A_FREE_BOX + _OVERHEAD
        if turn.clock:
            seconds = min(seconds, seconds_for(position, turn.clock.left[position.turn]))
        return max(0, seconds - _OVERHEAD)

    def _draw_in_time(self, turn: Turn, line: Line | None) -> None:
        assert line
        self._draw = partial(turn.draw, line)
        self._timer.start(
            max(0, pause(turn.record.game, self._preferences.settings.pace) - self._since.elapsed())
        )
        self.changed.emit()


class Computer(Thinker):
    """Plays every seat that has one of our levels."""

    def __init__(self, engines: EnginePool, preferences: Preferences, report: Report) -> None:
        super().__init__(preferences)
        self._engines = engines
        self._report = report
        self._level = 0
        engines.strong.changed.connect(self.changed)

    @property
    def activity(self) -> ControllerState:
        is_waiting = not self._draw and self._engines.for_level(self._level).is_getting_ready
        return ControllerState.GETTING_READY if is_waiting else super().activity

    def controls(self, seat: Seat) -> bool:
        return seat.is_computer

    def sit_down(self, seat: Seat) -> None:
        assert seat.level
        self._engines.warm_up(seat.level)

    def take_turn(self, turn: Turn) -> None:
        rung = turn.record.seat_to_move.rung
        assert rung
        question = EngineQuestion(turn.record.game.position, rung, self._seconds_for(turn))
        self._level = rung.level
        self._since.start()
        self._task = self._engines.for_move(rung.level).start(
            Task(
                lambda ask: ask(question).line,
                partial(self._draw_in_time, turn),
                partial(self._stand_in, turn),
            )
        )

    def _stand_in(self, turn: Turn, reason: str) -> None:
        message = _("The computer cannot think properly, so it plays simple moves. {reason}")
        self._report(message.format(reason=reason))
        if self._level not in SIMPLE_LEVELS:
            self._report(_("A game in which it does that will not count."))
            self.fell_short.emit()
        choose = SIMPLE_LEVELS.get(self._level, crafty)
        self._draw_in_time(turn, choose(turn.record.game.position, Random()))

"""Somebody else's UGI program as the controller of a seat."""

from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.engines.program_thread import ProgramThread
from dotsboxes.model.play.computer import Thinker
from dotsboxes.model.play.controller import ControllerState, Turn
from dotsboxes.model.preferences import Preferences
from dotsboxes.storage.programs import Program


class ProgramPlayer(Thinker):
    """Nobody stands in for it. If it fails, the game waits until it is asked again."""

    can_lose_on_time = True  # It is told the clock, and spends it as it likes.

    def __init__(self, program: Program, engines: EnginePool, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._thread = ProgramThread(engines, program)

    @property
    def activity(self) -> ControllerState:
        return ControllerState.FAILED if self.trouble else super().activity

    def take_turn(self, turn: Turn) -> None:
        self._since.start()
        self._task = self._thread.ask(
            turn.record.game,
            turn.clock or self._seconds_for(turn),
            lambda answer: self._draw_in_time(turn, answer.line),
            self._fail,
        )

    def stop(self) -> None:
        super().stop()
        self.trouble = ""

    def leave(self) -> None:
        self._thread.dismiss()

    def _fail(self, cause: str) -> None:
        self.trouble = cause
        self.changed.emit()

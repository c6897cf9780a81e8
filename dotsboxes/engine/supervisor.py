"""Gets an answer out of our engine, restarting it when it dies or hangs."""

import threading
import time
from collections.abc import Callable

from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.engine.client import LATE_SECONDS, EngineClient, EngineError, NeverReadyError
from dotsboxes.engine.question import EngineQuestion
from dotsboxes.players.levels import Rung
from dotsboxes.rules import Game
from dotsboxes.system import log

_RESTARTS = 2
_REST_SECONDS = 120.0  # after it never got ready, so that each move does not wait all over again


class DroppedError(Exception):
    """Nobody wants the answer any more."""


class Supervisor:
    def __init__(self, on_getting_ready: Callable[[bool], object], **settings: int) -> None:
        self._settings = settings
        self.client = EngineClient(on_getting_ready=lambda: self._tell(True))
        self._on_getting_ready = on_getting_ready
        self._is_getting_ready = False
        self._never_ready: NeverReadyError | None = None
        self._rests_until = 0.0

    def ask(self, drop: threading.Event, question: EngineQuestion) -> EngineAnswer:
        """Asks the engine. Setting `drop` cuts that short, with a `DroppedError`."""
        position, rung, seconds, lines = question
        go = f"movetime {round(seconds * 1000)}" + (f" lines {lines}" if lines else "")
        failures = 0
        if self._never_ready and time.monotonic() < self._rests_until:
            raise NeverReadyError(*self._never_ready.args)
        while not drop.is_set() and not self.client.is_shut_down:
            try:
                self._get_ready(rung)
                answer = self.client.ask(Game.new(position), go, seconds + LATE_SECONDS, drop)
                if not drop.is_set():
                    return answer
            except NeverReadyError as error:
                log.write(str(error))
                self._never_ready, self._rests_until = error, time.monotonic() + _REST_SECONDS
                raise
            except EngineError as error:
                if not self.client.is_shut_down:
                    log.write(str(error))
                if (failures := failures + 1) > _RESTARTS:
                    raise
        raise DroppedError

    def _get_ready(self, rung: Rung) -> None:
        try:
            if self.client.pid:
                self.client.get_ready({})  # With nothing new to set, a hang shows in seconds.
            self.client.get_ready({"Rung": rung.number, **self._settings})
        finally:
            self._tell(False)

    def _tell(self, is_getting_ready: bool) -> None:
        if is_getting_ready != self._is_getting_ready:
            self._is_getting_ready = is_getting_ready
            self._on_getting_ready(is_getting_ready)

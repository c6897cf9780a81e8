"""Keeps somebody else's UGI program, and all waiting for it, off the window's thread."""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.engine.client import LATE_SECONDS, EngineClient, EngineError
from dotsboxes.engine.protocol import write_clock
from dotsboxes.i18n import _
from dotsboxes.model.engines.thread import EngineThread, Task
from dotsboxes.records.clock import Clock
from dotsboxes.records.words import printable
from dotsboxes.rules import Game
from dotsboxes.storage.programs import Program

_LONGEST_CAUSE = 160


class ProgramThread(EngineThread):
    """The program starts when it is asked. Unlike our engine, each failure of it is told."""

    def __init__(self, parent: QObject, program: Program) -> None:
        super().__init__(parent)
        self.program = program
        folder = Path(program.command[0]).parent
        self._client = EngineClient(program.command, folder=folder, is_quiet=True)
        self._ending = threading.Thread(target=self._end)

    def ask(
        self,
        game: Game,
        limit: float | Clock,
        done: Callable[[EngineAnswer], object],
        failed: Callable[[str], object],
    ) -> Task[EngineAnswer]:
        """`limit` is the seconds for this line, or the game's clock.

        The answer's line is legal. Nothing else in it has been checked.
        """
        drop = threading.Event()
        return self.start(Task(lambda _ask: self._answer(game, limit, drop), done, failed, drop))

    def dismiss(self) -> None:
        """Has the program ended, and returns at once. Nothing is heard of it again."""
        if not self._is_closed:
            self._is_closed = True
            self._ending.start()

    def close(self) -> None:
        self.dismiss()
        self._ending.join()

    # What follows runs off the window's thread.

    def _end(self) -> None:
        self._client.shut_down()
        super().close()
        self._client.close()
        self.deleteLater()

    def _answer(self, game: Game, limit: float | Clock, drop: threading.Event) -> EngineAnswer:
        client, began = self._client, time.monotonic()
        try:
            self._get_ready()
            if isinstance(limit, Clock):  # It has run while the program started.
                seconds = limit.left[game.turn] - (time.monotonic() - began)
                go = write_clock(limit.with_left(game.turn, seconds))
            else:
                seconds, go = limit, f"movetime {round(limit * 1000)}"
            return client.ask(game, go, seconds + LATE_SECONDS, drop)
        except EngineError as error:
            cause = printable(str(error))[:_LONGEST_CAUSE]
            if complaint := printable(client.last_complaint)[:_LONGEST_CAUSE]:
                cause += "\n" + _("Its last words: {text}").format(text=complaint)
            raise EngineError(cause) from error

    def _get_ready(self) -> None:
        client = self._client
        client.get_ready(dict(self.program.options), new_game=not client.pid)
        for name, _value in self.program.options:
            if name.lower() not in client.options:
                client.close()
                raise EngineError(_("It has no option called “{name}”.").format(name=name))

"""Draws lines on a board one at a time, slowly enough to follow."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer

from dotsboxes.model.board import BoardModel
from dotsboxes.model.preferences import Preferences
from dotsboxes.rules import Game, Line
from dotsboxes.rules.chains import captures

PACES = {"slow": 1300, "normal": 700, "fast": 300, "instant": 0}  # milliseconds between lines


def pause(game: Game, pace: str) -> int:
    """The pause is long before the first line, to read who starts, and shrinks along a chain."""
    run = next((n for n, move in enumerate(reversed(game.moves)) if not move.boxes), 0)
    share = 2.5 if not game.moves else max(0.3, 0.75**run) if captures(game.position) else 1
    return round(PACES[pace] * share)


def teaching_pace(preferences: Preferences) -> str:
    """What is there to be watched is never rushed, however fast the computer is set to draw."""
    return "slow" if preferences.settings.pace == "slow" else "normal"


class Replay(QObject):
    """Draws a list of lines on a board."""

    def __init__(self, board: BoardModel) -> None:
        super().__init__(board)
        self.is_playing = False
        self._board = board
        self._lines: list[Line] = []
        self._pace = "normal"
        self._then: Callable[[], object] = lambda: None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw_next)
        board.resumed.connect(self._resume)

    def play(
        self, lines: Iterable[Line], pace: str, then: Callable[[], object] = lambda: None
    ) -> None:
        self._lines, self._pace, self._then = list(lines), pace, then
        self.is_playing = True
        self._wait()

    def stop(self) -> None:
        self.is_playing = False
        self._timer.stop()

    def _wait(self) -> None:
        if self._lines:
            self._timer.start(pause(self._board.game, self._pace))
        else:
            self.is_playing = False
            self._then()

    def _resume(self) -> None:
        if self.is_playing:
            self._wait()

    def _draw_next(self) -> None:
        if self._board.is_paused:
            return
        self._board.draw(self._lines.pop(0))
        if self.is_playing:
            self._wait()

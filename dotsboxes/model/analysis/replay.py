"""Draws lines on a board one at a time, slowly enough to follow."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer

from dotsboxes.model.board import BoardModel
from dotsboxes.model.preferences import Preferences
from dotsboxes.rules import Game, Line
from dotsboxes.rules.chains import captures

_PACES = {"slow": 1300, "normal": 700, "fast": 300, "instant": 0}  # milliseconds between lines


def pause(game: Game, preferences: Preferences) -> int:
    """Long before the first line, to read who starts, and ever shorter along a chain."""
    run = next((n for n, move in enumerate(reversed(game.moves)) if not move.boxes), 0)
    share = 2.5 if not game.moves else max(0.3, 0.75**run) if captures(game.position) else 1
    return round(_PACES[preferences.settings.pace] * share)


class Replay(QObject):
    """Plays a list of lines at the pace that the settings give."""

    def __init__(self, board: BoardModel, preferences: Preferences) -> None:
        super().__init__(board)
        self._board = board
        self._preferences = preferences
        self._lines: list[Line] = []
        self._then: Callable[[], object] = lambda: None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw_next)

    def play(self, lines: Iterable[Line], then: Callable[[], object]) -> None:
        self._lines, self._then = list(lines), then
        self._wait()

    def stop(self) -> None:
        self._timer.stop()

    def _wait(self) -> None:
        if self._lines:
            self._timer.start(pause(self._board.game, self._preferences))
        else:
            self._then()

    def _draw_next(self) -> None:
        self._board.draw(self._lines.pop(0))
        self._wait()

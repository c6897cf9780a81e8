"""Gives a board's moves their sounds."""

from PySide6.QtCore import QObject

from dotsboxes.model.board import BoardModel
from dotsboxes.model.preferences import Preferences
from dotsboxes.rules import Move
from dotsboxes.system import sound


class BoardSounds(QObject):
    def __init__(self, board: BoardModel, preferences: Preferences) -> None:
        super().__init__(board)
        self._board = board
        self._preferences = preferences
        board.moved.connect(self._on_move)
        board.refused.connect(lambda: self._play("refused"))

    def _on_move(self, move: Move) -> None:
        self._play("end" if self._board.game.is_over else "box" if move.boxes else "line")

    def _play(self, name: str) -> None:
        if self._preferences.settings.sound:
            sound.play(name)

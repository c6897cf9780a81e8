"""The moves of the game in play. It judges none of them, so it is no help."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from dotsboxes.model.board import BoardModel
from dotsboxes.model.preferences import Preferences
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.move_list import MoveList, Row


class PlayedMoves(MoveList):
    def __init__(self, board: BoardModel, preferences: Preferences, look: Look) -> None:
        super().__init__(look)
        self._board = board
        self._preferences = preferences
        self.lay_out_as_text()
        for signal in (board.changed, preferences.changed, look.changed):
            signal.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollToBottom()

    def _refresh(self) -> None:
        self.setHidden(not self._preferences.settings.moves)
        if not self.isHidden():
            record, px = self._board.record, self._look.px
            self.setFixedHeight(px(60 if self._look.is_roomy else 36))
            self.setGridSize(QSize(px(102), px(24)))
            moves = enumerate(record.game.moves, 1)
            self.show_rows(
                [Row(f"{n}. {move.line}", record.seats[move.player]) for n, move in moves]
            )
            self.scrollToBottom()

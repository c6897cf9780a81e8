"""The layout of every page with a board: the board, and a column of things beside it."""

from PySide6.QtWidgets import QWidget

from dotsboxes.model.board import BoardModel
from dotsboxes.ui.board.view import BoardView
from dotsboxes.ui.look import Look
from dotsboxes.ui.widgets import Part, column, holding, row


class BoardPage(QWidget):
    def __init__(self, board: BoardModel, look: Look) -> None:
        super().__init__()
        self.look = look
        self.view = BoardView(board, look)
        self.setFocusProxy(self.view)

    def lay_out(self, *beside: Part) -> None:
        self._side = holding(column(*beside))
        layout = row(self.view, self._side, spacing=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.look.changed.connect(self._fit_side)
        self._fit_side()

    def _fit_side(self) -> None:
        self._side.setFixedWidth(self.look.px(372 if self.look.zoom >= 1 else 330))

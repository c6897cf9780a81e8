"""Every page with a board: the board, and a card and other things in a column beside it."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.model.board import BoardModel
from dotsboxes.ui.board.keyboard import ENTER_KEYS
from dotsboxes.ui.board.overlay import Marks, Overlay
from dotsboxes.ui.board.view import BoardView
from dotsboxes.ui.card import Card
from dotsboxes.ui.look import Look
from dotsboxes.ui.scoreboard import Scoreboard
from dotsboxes.ui.widgets import Part, column, holding, row


class BoardPage(QWidget):
    """The menus' Undo, Redo and Hint go to the page on show, which may have no use for them."""

    card: Card
    scoreboard: Scoreboard | None = None

    def __init__(self, board: BoardModel, look: Look) -> None:
        super().__init__()
        self.board = board
        self.look = look
        self.view = BoardView(board, look)
        self.overlay = Overlay(self.view.board_scene)
        self.setFocusProxy(self.view)

    def lay_out(self, *beside: Part) -> None:
        self._side = holding(column(*beside, spacing=8))
        layout = row(self.view, self._side, spacing=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.card.emptied.connect(self.view.setFocus)
        self.look.changed.connect(self._fit_side)
        self._fit_side()

    def refresh_on(self, *signals: SignalInstance) -> None:
        for signal in (*signals, self.board.changed, self.look.changed):
            signal.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Shows the model's state."""

    def undo(self) -> None:
        pass

    def redo(self) -> None:
        pass

    def hint(self) -> None:
        pass

    def show_marks(self, marks: Marks) -> None:
        self.overlay.show(marks)
        if self.scoreboard:
            self.scoreboard.count_safe_lines(marks.shows_chains)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter that the board has no use for presses the card's main button."""
        message = self.card.message
        if event.key() in ENTER_KEYS and message.primary and not event.isAutoRepeat():
            message.primary.action()
        else:
            event.ignore()

    def _fit_side(self) -> None:
        self._side.setFixedWidth(self.look.px(372 if self.look.zoom >= 1 else 350))

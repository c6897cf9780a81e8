"""The card that shows one exercise's board, with the wrong lines that were drawn on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from dotsboxes.model.club.item_board import ItemBoard
from dotsboxes.teaching.voice import sentences
from dotsboxes.ui.paper.drawing import paint_board
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import Part, column, label
from dotsboxes.ui.widgets.painting import smooth_painter


class _Picture(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.board = ItemBoard("")
        self._look = look

    def paintEvent(self, event: QPaintEvent) -> None:
        if record := self.board.record:
            with smooth_painter(self) as painter:
                area, theme = QRectF(self.rect()), self._look.theme
                paint_board(painter, area, record, theme, marks=self.board.marks)


class ItemCard(QFrame):
    """`below` goes under the board."""

    def __init__(self, look: Look, *below: Part) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._kicker, self._title = label(style="kicker"), label(style="heading")
        self._question, self._findings = label(style="faint"), label()
        self._picture = _Picture(look)
        parts = self._kicker, self._title, self._question, self._picture, self._findings, *below
        self.setLayout(layout := column(*parts, spacing=4, stretch=[0, 0, 0, 1]))
        layout.setContentsMargins(18, 12, 18, 14)

    @property
    def board(self) -> ItemBoard:
        return self._picture.board

    def show_board(self, kicker: str, board: ItemBoard) -> None:
        self._kicker.setText(kicker)
        self._title.setText(board.title)
        self._question.setText(board.question)
        self._findings.setText("\n".join(board.findings))
        tallies = (f"{line}: {count}." for line, (count, _sign) in board.marks.tallies.items())
        self._picture.setAccessibleName(sentences(*tallies))
        self._picture.board = board
        self._picture.update()

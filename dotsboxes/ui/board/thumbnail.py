"""A small picture of a game, drawn by the real board."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from dotsboxes.model.screens.marks import Marks
from dotsboxes.records.record import Record
from dotsboxes.ui.paper.drawing import paint_board
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.theme import Theme


def thumbnail(
    record: Record, theme: Theme, pixels: int, boldness: float = 1, marks: Marks | None = None
) -> QPixmap:
    picture = icons.blank(pixels)
    with QPainter(picture) as painter:
        area = QRectF(picture.rect())
        paint_board(painter, area, record, theme, labelled=False, marks=marks, boldness=boldness)
    return picture

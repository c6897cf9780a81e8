"""The bar of the ranks. It has a part for each, so a new rank never empties it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dotsboxes.teaching.course.ranks import RANKS
from dotsboxes.ui.widgets.painting import set_colours


def paint_rank_bar(painter: QPainter, area: QRectF, share: float, empty: str, full: str) -> None:
    parts, corner = len(RANKS) - 1, area.height() / 2
    pitch = (area.width() + corner) / parts
    for number in range(parts):
        for filled, colour in ((1, empty), (min(share * parts - number, 1), full)):
            if filled > 1e-9:
                left, width = area.left() + number * pitch, (pitch - corner) * filled
                set_colours(painter, colour)
                part = QRectF(left, area.top(), width, area.height())
                painter.drawRoundedRect(part, corner, corner)

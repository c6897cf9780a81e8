"""Icons for buttons, made from shapes."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap

from dotsboxes.ui.style.symbols import paint


def icon(path: QPainterPath, colour: QColor) -> QIcon:
    pixmap = QPixmap(160, 160)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint(painter, path, QRectF(pixmap.rect()), colour)
    return QIcon(pixmap)

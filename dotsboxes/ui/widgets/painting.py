"""Words and stars, for the widgets that paint themselves."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QApplication

from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.theme import Theme, faded


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: int,
    bold: bool,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    font = QFont(QApplication.font().families())
    font.setPixelSize(size)
    font.setBold(bold)
    painter.setFont(font)
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter, text)


def star_colour(theme: Theme, is_earned: bool) -> QColor:
    return QColor(theme.gold) if is_earned else faded(QColor(theme.faint_ink), 0.3)


def paint_stars(painter: QPainter, first: QRectF, earned: int, count: int, theme: Theme) -> None:
    """A row of them, going right from the first."""
    for number in range(count):
        area = first.translated(number * first.width() * 1.08, 0)
        symbols.paint(painter, symbols.shape("star"), area, star_colour(theme, number < earned))

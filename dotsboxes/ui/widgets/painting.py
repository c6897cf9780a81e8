"""What the widgets that paint themselves have in common."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.theme import Theme, faded

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class PaintedButton(QAbstractButton):
    """Tab reaches it, Enter presses it, and it is painted again as the pointer comes and goes."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def set_colours(
    painter: QPainter, fill: QColor | str, rim: QColor | str | None = None, width: float = 1
) -> None:
    """Sets the inside and the outline of the shapes that are drawn next."""
    painter.setBrush(QColor(fill))
    painter.setPen(Qt.PenStyle.NoPen if rim is None else QPen(QColor(rim), width))


def sized_font(size: int, *, bold: bool = False) -> QFont:
    font = QFont(QApplication.font().families())
    font.setPixelSize(size)
    font.setBold(bold)
    return font


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: int,
    ink: QColor | str,
    side: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> None:
    """Writes one row of text, and cuts it short if the area is too narrow."""
    painter.setFont(sized_font(size, bold=bold))
    painter.setPen(QColor(ink))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, side, text)


def star_colour(theme: Theme, is_earned: bool) -> QColor:
    return QColor(theme.gold) if is_earned else faded(QColor(theme.faint_ink), 0.3)


def paint_stars(painter: QPainter, first: QRectF, earned: int, count: int, theme: Theme) -> None:
    """Paints them in a row, going right from the first."""
    for number in range(count):
        area = first.translated(number * first.width() * 1.08, 0)
        symbols.paint(painter, symbols.shape("star"), area, star_colour(theme, number < earned))

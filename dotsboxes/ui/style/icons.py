"""Icons for buttons: shapes and clocks."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPainterPathStroker, QPen, QPixmap

from dotsboxes.records.clock import TimeControl
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.theme import Theme

_PIXELS = 160
_DIAL_SECONDS = 20 * 60  # once round, so that even a short game fills a slice that can be seen


def icon(path: QPainterPath, colour: QColor) -> QIcon:
    pixmap = blank(_PIXELS)
    with QPainter(pixmap) as painter:
        symbols.paint(painter, path, QRectF(pixmap.rect()), colour)
    return untinted(pixmap)


def of_symbol(symbol: str | None, colour: QColor) -> QIcon:
    """Shows a player's symbol, or a figure for someone who has none."""
    return icon(symbols.shape(symbol) if symbol else figure(), colour)


def untinted(pixmap: QPixmap) -> QIcon:
    """Makes an icon that keeps its colours when it is selected."""
    picture = QIcon(pixmap)
    picture.addPixmap(pixmap, QIcon.Mode.Selected)
    return picture


def figure() -> QPainterPath:
    """Draws a person whom we do not know, to fit where a symbol does."""
    path = QPainterPath()
    path.addEllipse(QPointF(0, -22), 21, 21)
    path.moveTo(-38, 44)
    path.cubicTo(-38, -8, 38, -8, 38, 44)
    return path


def tick() -> QPainterPath:
    return _stroke([(-30, 2), (-9, 24), (31, -23)])


def cross() -> QPainterPath:
    return _stroke([(-24, -24), (24, 24)], [(24, -24), (-24, 24)])


@cache
def sparkle() -> QPainterPath:
    """It has four points, since a star with five stands for something earned."""
    path = QPainterPath(QPointF(0, -50))
    for x, y in ((50, 0), (0, 50), (-50, 0), (0, -50)):
        path.quadTo((path.currentPosition() + QPointF(x, y)) * 0.14, QPointF(x, y))
    return path


def _stroke(*strokes: list[tuple[int, int]]) -> QPainterPath:
    path = QPainterPath()
    for points in strokes:
        path.addPolygon([QPointF(*point) for point in points])
    return QPainterPathStroker(
        QPen(Qt.GlobalColor.black, 19, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    ).createStroke(path)


def plus() -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for bar in (QRectF(-34, -7, 68, 14), QRectF(-7, -34, 14, 68)):
        path.addRoundedRect(bar, 7, 7)
    return path


def minus() -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(-34, -7, 68, 14), 7, 7)
    return path


def dial(control: TimeControl | None, theme: Theme) -> QIcon:
    """Draws the time as a slice, with a plus for an increment, or strikes out the dial."""
    pixmap, area = blank(_PIXELS), QRectF(16, 16, 128, 128)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink = QColor(theme.ink if control else theme.faint_ink)
        if control:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            painter.drawPie(
                area, 90 * 16, -round(360 * 16 * min(1, control.seconds / _DIAL_SECONDS))
            )
        painter.setPen(QPen(ink, 10, c=Qt.PenCapStyle.RoundCap))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(area)
        painter.drawLine(*((80, 80, 80, 34) if control else (36, 124, 124, 36)))
        if control and control.increment:
            symbols.paint(painter, plus(), QRectF(26, 54, 52, 52), ink)
    return QIcon(pixmap)


def blank(pixels: int) -> QPixmap:
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap

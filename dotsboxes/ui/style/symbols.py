"""The players' symbols. Each is one path that fits 100 by 100 around the origin."""

import math
from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

Points = Sequence[tuple[float, float]]


@cache
def shape(symbol: str) -> QPainterPath:
    return _SYMBOLS[symbol]()


def paint(painter: QPainter, path: QPainterPath, area: QRectF, colour: QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.center())
    painter.scale(area.width() / 100, area.height() / 100)
    painter.fillPath(path, colour)
    painter.restore()


def _polygon(points: Points, rounding: float = 0.16) -> QPainterPath:
    corners = [QPointF(*point) for point in points]
    path = QPainterPath((corners[-1] + corners[0]) / 2)
    for index, corner in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        path.lineTo(corner + (before - corner) * rounding)
        path.quadTo(corner, corner + (after - corner) * rounding)
    path.closeSubpath()
    return path


def _curves(start: tuple[float, float], *curves: Sequence[float]) -> QPainterPath:
    path = QPainterPath(QPointF(*start))
    for x1, y1, x2, y2, x, y in curves:
        path.cubicTo(x1, y1, x2, y2, x, y)
    path.closeSubpath()
    return path


def _around(radius: float, turns: float) -> tuple[float, float]:
    return radius * math.sin(turns * math.tau), -radius * math.cos(turns * math.tau)


def _star() -> QPainterPath:
    points = [_around(25 if index % 2 else 55, index / 10) for index in range(10)]
    return _polygon(points).translated(0, 4)


def _leaf() -> QPainterPath:
    path = _curves((-40, 40), (-52, -18, -14, -48, 42, -42), (48, 14, 18, 52, -40, 40))
    path.addPath(_polygon([(-27, 23), (15, -18), (18, -15), (-23, 27)], 0.4))
    return path


def _heart() -> QPainterPath:
    return _curves((0, 44), (-84, -10, -30, -68, 0, -24), (30, -68, 84, -10, 0, 44))


def _moon() -> QPainterPath:
    return _curves(
        (4, -46),
        (-56, -42, -60, 42, 0, 46),
        (22, 47, 40, 34, 46, 15),
        (2, 32, -22, -18, 4, -46),
    )


def _fish() -> QPainterPath:
    path = _curves(
        (50, 0),
        (30, -38, -8, -36, -26, -9),
        (-34, -18, -42, -26, -50, -26),
        (-42, -8, -42, 8, -50, 26),
        (-42, 26, -34, 18, -26, 9),
        (-8, 36, 30, 38, 50, 0),
    )
    path.addEllipse(QPointF(26, -6), 5, 5)
    return path


def _flower() -> QPainterPath:
    petals = [
        (*_around(64, (petal - 0.05) / 5), *_around(64, (petal + 1.05) / 5), *_around(21, end))
        for petal in range(5)
        for end in [(petal + 1) / 5]
    ]
    path = _curves(_around(21, 0), *petals)
    path.addEllipse(QPointF(), 11, 11)
    return path


def _bolt() -> QPainterPath:
    return _polygon([(18, -54), (-38, 10), (-6, 10), (-18, 54), (38, -10), (6, -10)], 0.1)


def _diamond() -> QPainterPath:
    return _polygon([(-27, -38), (27, -38), (50, -10), (0, 50), (-50, -10)], 0.1)


_SYMBOLS: dict[str, Callable[[], QPainterPath]] = {
    "star": _star,
    "leaf": _leaf,
    "heart": _heart,
    "moon": _moon,
    "fish": _fish,
    "flower": _flower,
    "bolt": _bolt,
    "diamond": _diamond,
}

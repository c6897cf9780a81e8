"""The things on the board. They only set up Qt's own items, so painting never calls Python."""

from enum import IntEnum, auto

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPen
from PySide6.QtWidgets import (
    QGraphicsEllipseItem,
    QGraphicsLineItem,
    QGraphicsPathItem,
    QGraphicsSimpleTextItem,
)

from dotsboxes.records.record import Seat
from dotsboxes.rules import Box
from dotsboxes.ui.board.geometry import SYMBOL_SCALE, Geometry, centre
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.theme import Theme


class Depth(IntEnum):
    BOX = auto()
    MARK = auto()
    LINE = auto()
    AIM = auto()
    DOT = auto()
    TEXT = auto()
    SPARK = auto()


def pen(colour: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


class Stroke(QGraphicsLineItem):
    def __init__(self, segment: QLineF, stroke: QPen, depth: Depth) -> None:
        super().__init__(segment)
        self._segment = segment
        self.setPen(stroke)
        self.setZValue(depth)

    def grow(self, progress: float) -> None:
        """Shows so much of the line, growing from the middle outwards."""
        half = 0.2 + 0.3 * progress
        self.setLine(QLineF(self._segment.pointAt(0.5 - half), self._segment.pointAt(0.5 + half)))


class Disc(QGraphicsEllipseItem):
    def __init__(self, place: QPointF, radius: float, fill: QColor, rim: QPen) -> None:
        super().__init__(-radius, -radius, 2 * radius, 2 * radius)
        self.setPos(place)
        self.setBrush(fill)
        self.setPen(rim)
        self.setZValue(Depth.DOT)


class Text(QGraphicsSimpleTextItem):
    """A text that is centred on a point, and `size` scene units high."""

    def __init__(
        self, text: str, place: QPointF, size: float, colour: QColor, *, bold: bool = False
    ) -> None:
        super().__init__(text)
        font = QFont()
        font.setPixelSize(40)
        font.setBold(bold)
        self.setFont(font)
        self.setBrush(colour)
        self.setScale(size / 40)
        self.setPos(place - self.boundingRect().center() * self.scale())
        self.setZValue(Depth.TEXT)


class TakenBox(QGraphicsPathItem):
    def __init__(self, box: Box, owner: Seat, theme: Theme, geometry: Geometry) -> None:
        super().__init__(geometry.box_outline())
        self.setPos(centre(box))
        self.setPen(Qt.PenStyle.NoPen)
        self.setBrush(theme.tint(owner.colour))
        self.setZValue(Depth.BOX)
        self._symbol = QGraphicsPathItem(symbols.shape(owner.symbol), self)
        self._symbol.setPen(Qt.PenStyle.NoPen)
        self._symbol.setBrush(theme.strong(owner.colour))
        self.grow(1)

    def grow(self, progress: float) -> None:
        self._symbol.setScale(SYMBOL_SCALE * (0.4 + 0.6 * progress))

    def hop(self, progress: float) -> None:
        """Lifts and tilts the symbol, and at 1 has put it back."""
        height = 4 * progress * (1 - progress)
        self._symbol.setY(-12 * height)
        self._symbol.setRotation(-14 * height)


class Badge(Disc):
    """A number on a disc."""

    def __init__(
        self, text: str, place: QPointF, radius: float, ink: str, fill: str, rim: str
    ) -> None:
        super().__init__(place, radius, QColor(fill), pen(QColor(rim), radius / 14))
        size = radius * (1.2 if len(text) < 3 else 2.5 / len(text))
        self._text = Text(text, QPointF(), size, QColor(ink), bold=True)
        self._text.setParentItem(self)
        self.setZValue(Depth.TEXT)

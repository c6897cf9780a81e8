"""Paints the field: its plots, the fence around them, and the characters who wait outside."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dotsboxes.model.land.screen import Field
from dotsboxes.model.screens.card import Face
from dotsboxes.players.land import Cell
from dotsboxes.ui.pages.land.drawings import ground, inset, paint_thing
from dotsboxes.ui.style.faces import paint_face
from dotsboxes.ui.style.theme import Theme, faded
from dotsboxes.ui.widgets.painting import paint_stars, set_colours

_MARGIN = 0.23  # around the field, in cells

Side = tuple[Cell, Cell]  # its two dots, each named as the cell whose bottom left corner it is


class FieldPainter:
    """Fits the field into an area, and knows where each cell then lies."""

    def __init__(self, field: Field, area: QRectF, theme: Theme) -> None:
        self._field, self._area, self._theme = field, area, theme
        self.side = min(
            area.width() / (field.columns + 2 * _MARGIN), area.height() / (field.rows + 2 * _MARGIN)
        )
        self._origin = area.center() + QPointF(-field.columns, field.rows) * self.side / 2

    def square(self, cell: Cell) -> QRectF:
        return QRectF(self._dot((cell[0], cell[1] + 1)), self._dot((cell[0] + 1, cell[1])))

    def cell_at(self, point: QPointF) -> Cell:
        offset = point - self._origin
        return int(offset.x() // self.side), int(-offset.y() // self.side)

    def paint_ground(self, painter: QPainter, corner: int) -> None:
        field, colours = self._field, ground(self._theme)
        set_colours(painter, colours.meadow)
        painter.drawRoundedRect(self._area, corner, corner)
        for plot in field.plots:
            square = self.square(plot.cell).toAlignedRect()
            painter.fillRect(square, QColor(colours.grass[sum(plot.cell) % 2]))
        painter.setOpacity(0.35)
        for character in field.waiting:
            paint_face(painter, Face(character.thing), inset(self.square(character.cell), 0.14))
        painter.setOpacity(1)
        self._paint_fence(painter)

    def paint_empty(self, painter: QPainter, cell: Cell, *, is_chosen: bool) -> None:
        theme, square = self._theme, inset(self.square(cell), 0.13)
        ink = QColor(theme.accent) if is_chosen else faded(QColor(theme.accent), 0.6)
        painter.setBrush(faded(QColor(theme.paper), 1 if is_chosen else 0.45))
        painter.setPen(self._pen(ink, 0.035, is_dashed=True) if is_chosen else Qt.PenStyle.NoPen)
        painter.drawRoundedRect(square, self.side * 0.16, self.side * 0.16)
        painter.setPen(self._pen(ink, 0.045))
        for arm in (QPointF(self.side * 0.12, 0), QPointF(0, self.side * 0.12)):
            painter.drawLine(square.center() - arm, square.center() + arm)

    def paint_waiting(self, painter: QPainter, cell: Cell, thing: str) -> None:
        """Shows faintly, on an empty plot, the thing that a tap would put there."""
        square = inset(self.square(cell), 0.13)
        painter.setBrush(QColor(self._theme.paper))
        painter.setPen(self._pen(QColor(self._theme.accent), 0.035, is_dashed=True))
        painter.drawRoundedRect(square, self.side * 0.16, self.side * 0.16)
        painter.setOpacity(0.35)
        paint_thing(painter, thing, inset(square, 0.1))
        painter.setOpacity(1)

    def paint_ring(self, painter: QPainter, cell: Cell, colour: str, fill: float = 0) -> None:
        painter.setBrush(faded(QColor(self._theme.paper), fill))
        painter.setPen(self._pen(QColor(colour), 0.04))
        painter.drawRoundedRect(inset(self.square(cell), 0.075), self.side * 0.16, self.side * 0.16)

    def _paint_fence(self, painter: QPainter) -> None:
        """The next plot has a dashed fence, and a star that fills as the player nears it."""
        field, theme = self._field, self._theme
        sides = Counter(side for plot in field.plots for side in _sides(plot.cell))
        painter.setPen(self._pen(faded(QColor(theme.orange), 0.5), 0.045, is_dashed=True))
        self._draw(painter, (side for side in _sides(field.next_plot) if side not in sides))
        painter.setPen(self._pen(QColor(theme.orange), 0.08))
        self._draw(painter, (side for side, count in sides.items() if count == 1))
        star = inset(self.square(field.next_plot), 0.3)
        paint_stars(painter, star, 0, 1, theme)
        painter.save()
        painter.setClipRect(star.adjusted(0, 0, -star.width() * (1 - field.fenced), 0))
        paint_stars(painter, star, 1, 1, theme)
        painter.restore()
        posts = {dot for side in sides for dot in side}
        for dot in product(range(field.columns + 1), range(field.rows + 1)):
            set_colours(painter, theme.ink if dot in posts else ground(theme).far_dot)
            painter.drawEllipse(self._dot(dot), self.side * 0.063, self.side * 0.063)

    def _draw(self, painter: QPainter, sides: Iterable[Side]) -> None:
        for start, end in sides:
            painter.drawLine(QLineF(self._dot(start), self._dot(end)))

    def _dot(self, dot: Cell) -> QPointF:
        return self._origin + QPointF(dot[0], -dot[1]) * self.side

    def _pen(self, colour: QColor, width: float, *, is_dashed: bool = False) -> QPen:
        pen = QPen(colour, self.side * width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        if is_dashed:
            pen.setDashPattern([2, 2.4])
        return pen


def _sides(cell: Cell) -> list[Side]:
    x, y = cell
    far = (x + 1, y + 1)
    return [(cell, (x + 1, y)), (cell, (x, y + 1)), ((x + 1, y), far), ((x, y + 1), far)]

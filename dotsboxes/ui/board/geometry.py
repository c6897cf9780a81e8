"""Where things are in the scene, and what a point in it is aiming at."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath

from dotsboxes.rules import Box, Dot, Grid, Line

CELL = 100  # scene units from one dot to the next
SYMBOL_SCALE = 0.6  # of a cell, for the symbol in a box
DOT_REACH = 17
LINE_REACH = 36  # leaves the middle of a box, where all four sides are as near, to none of them


def point(dot: Dot) -> QPointF:
    return QPointF(dot.column * CELL, -dot.row * CELL)


def segment(line: Line) -> QLineF:
    return QLineF(point(line.start), point(line.end))


def centre(box: Box) -> QPointF:
    return QPointF((box.column + 0.5) * CELL, -(box.row + 0.5) * CELL)


def box_called(name: str) -> Box:
    return Box(*Dot.parse(name))


def middle_of(name: str) -> QPointF:
    """Finds the middle of a line such as `a1-b1`, or of a box such as `a1`."""
    return segment(Line.parse(name)).center() if "-" in name else centre(box_called(name))


def box_at(place: QPointF) -> Box:
    return Box(math.floor(place.x() / CELL), math.floor(-place.y() / CELL))


@dataclass(frozen=True)
class Geometry:
    """Lines and labels take more of a cell on a big board, so they stay easy to see."""

    grid: Grid
    boldness: float = 1  # more for a small picture

    @property
    def span(self) -> int:
        return max(self.grid.columns, self.grid.rows) - 1

    @property
    def line_width(self) -> float:
        return min(8.2 + 0.6 * self.span, 13) * self.boldness

    @property
    def dot_radius(self) -> float:
        return self.line_width * 0.9

    @property
    def dot_rim(self) -> float:
        return self.line_width * 0.18

    @property
    def label_size(self) -> float:
        return 2 + 3.1 * self.span

    @property
    def badge_radius(self) -> float:
        return 9 + 1.8 * self.span

    @property
    def margin(self) -> float:
        """It is kept whether or not coordinates stand in it, so the board never jumps."""
        return self.label_size * 3.1

    def box_outline(self) -> QPainterPath:
        """Returns a rounded square just inside a box's lines, centred on the origin."""
        half = CELL / 2 - self.line_width * 0.9
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 7, 7)
        return outline

    def bounds(self, labelled: bool) -> QRectF:
        margin = self.margin if labelled else self.line_width * 1.8
        corner = point(Dot(self.grid.columns - 1, self.grid.rows - 1))
        dots = QRectF(0, corner.y(), corner.x(), -corner.y())
        return dots.adjusted(-margin, -margin, margin, margin)

    def dot_near(self, place: QPointF, reach: float = DOT_REACH) -> Dot | None:
        dot = Dot(round(place.x() / CELL), round(-place.y() / CELL))
        return dot if dot in self.grid and QLineF(place, point(dot)).length() <= reach else None

    def line_near(self, place: QPointF, reach: float = LINE_REACH) -> Line | None:
        x, y = place.x() / CELL, -place.y() / CELL
        off_row, off_column = abs(y - round(y)), abs(x - round(x))
        if off_row <= off_column:
            line = Line(Dot(math.floor(x), round(y)), Dot(math.floor(x) + 1, round(y)))
        else:
            line = Line(Dot(round(x), math.floor(y)), Dot(round(x), math.floor(y) + 1))
        is_near = min(off_row, off_column) * CELL <= reach
        return line if is_near and self.grid.boxes_beside(line) else None

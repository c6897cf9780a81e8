"""A region of the board, tinted with its nimber, or striped while it is undecided."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem

from dotsboxes.rules import Box
from dotsboxes.ui.board.geometry import CELL, Geometry, centre
from dotsboxes.ui.board.items import Badge, Depth, pen
from dotsboxes.ui.style.theme import Theme, faded

_HUES = (205, 335, 55, 180, 10, 90)  # in degrees; the accent's purple means something else
_STRIPES = 3  # on each side of a box's diagonal, counting that one


def region_item(
    boxes: tuple[Box, ...], nimber: int | None, number: int, theme: Theme, geometry: Geometry
) -> QGraphicsPathItem:
    """Tints a region's boxes in the colour that `number` picks, and shows its nimber."""
    colour, outline = QColor.fromHsv(_HUES[number % len(_HUES)], 190, 215), QPainterPath()
    for box in boxes:
        outline.addPath(geometry.box_outline().translated(centre(box)))
    item = QGraphicsPathItem(outline)
    item.setPen(pen(faded(colour, 0.6), 1.5))
    item.setBrush(faded(colour, 0.22))
    item.setZValue(Depth.MARK)
    middle = sum(map(centre, boxes), QPointF()) / len(boxes)
    place = min(map(centre, boxes), key=lambda point: (point - middle).manhattanLength())
    text, radius = f"*{'?' if nimber is None else nimber}", geometry.badge_radius
    Badge(text, place, radius, theme.ink, theme.paper, colour.name()).setParentItem(item)
    return item


def stripes_item(box: Box, theme: Theme) -> QGraphicsPathItem:
    """Stripes a box in grey. Neighbours' stripes line up, so that a region looks like one patch."""
    path, corner = QPainterPath(), QPointF(CELL, CELL) / 2
    for step in range(1, 2 * _STRIPES):
        along = CELL * step / _STRIPES
        near, far = max(0, along - CELL), min(along, CELL)
        path.moveTo(near, far)
        path.lineTo(far, near)
    item = QGraphicsPathItem(path.translated(centre(box) - corner))
    item.setPen(pen(faded(QColor(theme.ink), 0.3), 2))
    item.setZValue(Depth.MARK)
    return item

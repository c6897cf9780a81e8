"""The land's colours, and the drawings of what stands on it."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from dotsboxes.model.screens.card import Face
from dotsboxes.players.levels import CHARACTERS
from dotsboxes.resources import asset
from dotsboxes.teaching.sayings import Mood
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.faces import paint_face
from dotsboxes.ui.style.theme import DARK, Theme
from dotsboxes.ui.widgets.painting import set_colours


class Ground(NamedTuple):
    meadow: str
    far_dot: str
    grass: tuple[str, str]  # like a chessboard


def ground(theme: Theme) -> Ground:
    if theme == DARK:
        return Ground("#232E26", "#48594A", ("#3C5F3F", "#365839"))
    return Ground("#E8F2DB", "#B9C9A3", ("#BFE3A0", "#B3DA92"))


def inset(area: QRectF, share: float) -> QRectF:
    margin = area.width() * share
    return area.adjusted(margin, margin, -margin, -margin)


def paint_thing(painter: QPainter, name: str, area: QRectF) -> None:
    """Paints a thing, or a character who has moved in."""
    if name in CHARACTERS:
        side = area.width()
        set_colours(painter, QColor(0, 0, 0, 26))
        painter.drawEllipse(area.adjusted(side * 0.2, side * 0.83, -side * 0.2, -side * 0.06))
        paint_face(painter, Face(name, Mood.PLEASED), inset(area, 0.08).translated(0, -side * 0.03))
        return
    pixmap = _pixmap(name, max(1, round(area.width() * painter.device().devicePixelRatioF())))
    painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))


@lru_cache(maxsize=96)
def _pixmap(name: str, pixels: int) -> QPixmap:
    pixmap = icons.blank(pixels)
    with QPainter(pixmap) as painter:
        QSvgRenderer(asset("land", f"{name}.svg").read_bytes()).render(painter)
    return pixmap

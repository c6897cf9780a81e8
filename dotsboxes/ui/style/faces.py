"""The characters' faces. Each drawing has a group for each mood, of which one is shown."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from dotsboxes.model.screens.card import Face
from dotsboxes.resources import asset
from dotsboxes.ui.style import icons

_ICON_PIXELS = 192


def level_icon(level: int) -> QIcon:
    return face_icon(Face.of_level(level))


def face_icon(face: Face) -> QIcon:
    return icons.untinted(face_pixmap(face, _ICON_PIXELS))


def paint_face(painter: QPainter, face: Face, area: QRectF) -> None:
    pixels = round(painter.deviceTransform().mapRect(area).width())
    pixmap = face_pixmap(face, max(1, pixels))
    painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))


@lru_cache(maxsize=64)
def face_pixmap(face: Face, pixels: int) -> QPixmap:
    drawing = asset("faces", f"{face.name}.svg").read_text("utf-8")
    drawing = drawing.replace('id="calm"', 'id="calm" display="none"')
    drawing = drawing.replace(f'id="{face.mood}" display="none"', f'id="{face.mood}"')
    pixmap = icons.blank(pixels)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing.encode())).render(painter)
    return pixmap

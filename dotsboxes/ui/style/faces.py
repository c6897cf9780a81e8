"""The characters' faces. Each drawing has a group for each mood, of which one is shown."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from dotsboxes.resources import asset
from dotsboxes.teaching.sayings import Mood

_LEVELS = ("chick", "rabbit", "fox", "owl", "tiger", "dragon")
_ICON_PIXELS = 192


class Face(NamedTuple):
    name: str
    mood: Mood = Mood.CALM

    @classmethod
    def of_level(cls, level: int, mood: Mood = Mood.CALM) -> "Face":
        return cls(_LEVELS[level - 1], mood)

    @classmethod
    def of_uncle(cls, mood: Mood = Mood.CALM) -> "Face":
        return cls("uncle", mood)

    def icon(self) -> QIcon:
        picture = QIcon(_pixmap(self, _ICON_PIXELS))
        picture.addPixmap(_pixmap(self, _ICON_PIXELS), QIcon.Mode.Selected)  # or Qt would tint it
        return picture

    def paint(self, painter: QPainter, area: QRectF) -> None:
        pixels = round(painter.deviceTransform().mapRect(area).width())
        pixmap = _pixmap(self, max(1, pixels))
        painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))


@lru_cache(maxsize=64)
def _pixmap(face: Face, pixels: int) -> QPixmap:
    drawing = asset("faces", f"{face.name}.svg").read_text("utf-8")
    drawing = drawing.replace('id="calm"', 'id="calm" display="none"')
    drawing = drawing.replace(f'id="{face.mood}" display="none"', f'id="{face.mood}"')
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing.encode())).render(painter)
    return pixmap

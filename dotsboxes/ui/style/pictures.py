"""The pictures on buttons: a drawing in assets/icons or a player's symbol, in any one colour."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.resources import asset
from dotsboxes.ui.style import icons, symbols

_ICON_PIXELS = 96


def picture_icon(name: str, colour: QColor | str) -> QIcon:
    """Makes the icon for one of Qt's own buttons."""
    return icons.untinted(_pixmap(name, QColor(colour).name(), _ICON_PIXELS))


def paint_picture(painter: QPainter, name: str, area: QRectF, colour: QColor | str) -> None:
    pixels = max(1, round(painter.deviceTransform().mapRect(area).width()))
    pixmap = _pixmap(name, QColor(colour).name(), pixels)
    painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))


@lru_cache(maxsize=128)
def _pixmap(name: str, colour: str, pixels: int) -> QPixmap:
    pixmap = icons.blank(pixels)
    with QPainter(pixmap) as painter:
        if name in KNOWN_SYMBOLS:
            symbols.paint(painter, symbols.shape(name), QRectF(pixmap.rect()), QColor(colour))
        else:
            drawing = asset("icons", f"{name}.svg").read_text("utf-8")
            QSvgRenderer(QByteArray(drawing.replace("currentColor", colour).encode())).render(
                painter
            )
    return pixmap

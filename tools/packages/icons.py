"""Makes each system's icon file from `assets/icon.svg`."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from dotsboxes.resources import asset


def write_icon(path: Path, pixels: int) -> Path:
    """The ending chooses the format. An `.ico` or `.icns` also gets the smaller sizes."""
    image = QImage(pixels, pixels, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(asset("icon.svg"))).render(painter)
    Image.frombytes("RGBA", (pixels, pixels), bytes(image.constBits())).save(path)
    return path

"""Makes each system's icon file from `assets/icon.svg`."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from dotsboxes.resources import asset
from dotsboxes.ui.style.theme import LIGHT


def write_icon(path: Path, pixels: int) -> Path:
    """The ending chooses the format. An `.ico` or `.icns` also gets the smaller sizes."""
    _icon(pixels).save(path)
    return path


def write_banner(path: Path) -> None:
    """For the side of the installer's last page, at twice the size that NSIS asks for."""
    banner, icon = Image.new("RGB", (328, 628), LIGHT.orange_tint), _icon(240)
    banner.paste(icon, (44, 110), icon)
    banner.save(path)


def _icon(pixels: int) -> Image.Image:
    image = QImage(pixels, pixels, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(asset("icon.svg"))).render(painter)
    return Image.frombytes("RGBA", (pixels, pixels), bytes(image.constBits()))

"""A QR code, dark on white in any theme, with whole pixels to a module."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dotsboxes.i18n import _

_QUIET_MODULES = 4  # round it, as the standard asks
_LEAST_SIDE = 82  # two pixels to a module, for a room's address


class QrCode(QWidget):
    """It is as large as fits, in the middle of the widget, and hidden while it has no text."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.hide()

    def show_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.update()
        self.setAccessibleName(_("QR code"))
        self.setAccessibleDescription(text)
        self.setVisible(bool(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_SIDE, _LEAST_SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        modules, ratio = _modules(self._text), self.devicePixelRatioF()
        room = QRect(0, 0, int(self.width() * ratio), int(self.height() * ratio))
        side = max(min(room.width(), room.height()) // modules.width(), 1) * modules.width()
        image = modules.scaled(side, side)
        image.setDevicePixelRatio(ratio)
        corner = QPointF((room.width() - side) // 2, (room.height() - side) // 2)
        with QPainter(self) as painter:
            painter.drawImage(corner / ratio, image)


@lru_cache(maxsize=2)
def _modules(text: str) -> QImage:
    """Has a pixel for each. A screen needs little error correction, so they can be larger."""
    import segno

    rows = list(segno.make_qr(text, error="l").matrix_iter(border=_QUIET_MODULES))
    image = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            image.setPixelColor(x, y, Qt.GlobalColor.black if is_dark else Qt.GlobalColor.white)
    return image

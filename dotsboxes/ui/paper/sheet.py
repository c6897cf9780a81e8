"""What everything on paper shares. A page is `WIDTH` units wide, whatever the printer."""

from typing import Protocol

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from dotsboxes.ui.paper.drawing import paint_text
from dotsboxes.ui.style.theme import PAPER

WIDTH = 1000
HEADING = 60


class Sheets:
    def __init__(self, device: QPagedPaintDevice, painter: QPainter) -> None:
        scale = device.width() / WIDTH
        painter.scale(scale, scale)
        self.painter = painter
        self._device = device
        self._height = device.height() / scale
        self._has_begun = False

    def begin(self, heading: str) -> QRectF:
        """Starts a page, and returns the room under its heading."""
        if self._has_begun:
            self._device.newPage()
        self._has_begun = True
        paint_text(self.painter, QRectF(0, 0, WIDTH, HEADING * 0.7), heading, PAPER, bold=True)
        return QRectF(0, HEADING, WIDTH, self._height - HEADING)


class Sheet(Protocol):
    def paint(self, pages: Sheets) -> None: ...


def cells(room: QRectF, count: int, shape: float = 1) -> list[QRectF]:
    """Cuts the room into `count`, so that things `shape` times as wide as high come out biggest."""

    def width_with(columns: int) -> float:
        return min(room.width() / columns, room.height() / -(-count // columns) * shape)

    columns = max(range(1, count + 1), key=width_with)
    width, height = room.width() / columns, room.height() / -(-count // columns)
    corners = (
        (room.left() + n % columns * width, room.top() + n // columns * height)
        for n in range(count)
    )
    return [QRectF(x, y, width, height).adjusted(14, 12, -14, -12) for x, y in corners]


def usual_layout() -> QPageLayout:
    is_american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    size = QPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4)
    margins = QMarginsF(15, 15, 15, 15)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, margins, QPageLayout.Unit.Millimeter)


def print_on(device: QPagedPaintDevice, sheet: Sheet) -> bool:
    """False if the device would not start."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    sheet.paint(Sheets(device, painter))
    return painter.end()


def to_pdf(sheet: Sheet, layout: QPageLayout | None = None) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(layout or usual_layout())
    writer.setResolution(300)
    writer.setCreator("dotsboxes")
    print_on(writer, sheet)
    return bytes(buffer.data().data())

"""What everything on paper shares. A page is `WIDTH` units wide, whatever the printer."""

from typing import Protocol

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from dotsboxes.i18n import _
from dotsboxes.ui.paper.drawing import paint_text
from dotsboxes.ui.style.theme import PAPER
from dotsboxes.ui.widgets.painting import RIGHT

WIDTH = 1000
HEADING = 60
PAPERS = {
    "a4": QPageSize.PageSizeId.A4,
    "letter": QPageSize.PageSizeId.Letter,
    "a3": QPageSize.PageSizeId.A3,
}
_NAME = 260  # the width of the line for a child's name
_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


class Pages:
    """Starts each page of a print. What is painted on a page that is not wanted is dropped."""

    def __init__(self, device: QPagedPaintDevice, painter: QPainter) -> None:
        scale = device.width() / WIDTH
        painter.scale(scale, scale)
        self.painter = painter
        self._device = device
        self._height = device.height() / scale
        self._wanted = device.pageRanges()
        self._number = 0
        self._has_printed = False

    def begin(self, heading: str, *, has_name_line: bool = False, indent: float = 0) -> QRectF:
        """Starts a page, and returns the room under its heading."""
        self._number += 1
        is_wanted = self._wanted.isEmpty() or self._wanted.contains(self._number)
        if is_wanted and self._has_printed:
            self._device.newPage()
        self._has_printed |= is_wanted
        self.painter.setClipRect(QRectF(0, 0, WIDTH, self._height) if is_wanted else QRectF())
        width = WIDTH - _NAME * has_name_line
        area = QRectF(indent, 0, width - indent, HEADING * 0.7)
        paint_text(self.painter, area, heading, PAPER, bold=True)
        if has_name_line:
            line = QRectF(width, HEADING * 0.15, _NAME, HEADING * 0.5)
            paint_text(self.painter, line, _("Name: ______________"), PAPER, RIGHT)
        return QRectF(0, HEADING, WIDTH, self._height - HEADING)


class Sheet(Protocol):
    def paint(self, pages: Pages) -> None: ...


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


def usual_paper() -> str:
    country = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if country in _LETTER_COUNTRIES.split() else "a4"


def layout_for(paper: str | None = None) -> QPageLayout:
    size = QPageSize(PAPERS[paper or usual_paper()])
    margins = QMarginsF(15, 15, 15, 15)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, margins, QPageLayout.Unit.Millimeter)


def print_on(device: QPagedPaintDevice, sheet: Sheet) -> bool:
    """Prints the sheet, and returns False if the device would not start."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    sheet.paint(Pages(device, painter))
    return painter.end()


def to_pdf(sheet: Sheet, layout: QPageLayout | None = None) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(layout or layout_for())
    writer.setResolution(300)
    writer.setCreator("dotsboxes")
    print_on(writer, sheet)
    return bytes(buffer.data().data())

"""A table of text under a heading: a tournament's round, its standings or its cross-table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from dotsboxes.records import words
from dotsboxes.ui.paper.drawing import paint_paragraph
from dotsboxes.ui.paper.sheet import WIDTH, Pages
from dotsboxes.ui.style.theme import PAPER
from dotsboxes.ui.widgets.painting import CENTRE, LEFT, sized_font, write

_Rows = Sequence[Sequence[str]]

_ROW, _NOTE = 46, 70
_LARGEST, _SMALLEST = 22, 11  # letters
_HEADING = 0.75  # of the size of the other letters
_REPEATED = 2  # columns, which say whose row it is on each page of a wide table
_LONGEST_CENTRED = 3.4  # letters' heights


@dataclass(frozen=True)
class TableSheet:
    heading: str
    rows: _Rows  # The first has the headings, and is on every page.
    note: str = ""  # under the table

    def paint(self, pages: Pages) -> None:
        for headings, *left in self._parts():
            needs = column_needs([headings, *left])
            while True:
                room = pages.begin(self.heading)
                count = int((room.height() - _NOTE * bool(self.note)) // _ROW) - 1
                rows = [headings, *left[:count]]
                _paint_table(pages.painter, room, rows, needs)
                below = QRectF(0, room.top() + len(rows) * _ROW + 10, WIDTH, _NOTE - 10)
                paint_paragraph(pages.painter, below, self.note, 18)
                if not (left := left[count:]):
                    break

    def _parts(self) -> Iterator[_Rows]:
        """Cuts a table that is too wide to read into several, to hang side by side."""
        needs, start = column_needs(self.rows), _REPEATED
        for end in range(_REPEATED + 1, len(needs) + 1):
            wanted = sum(needs[:_REPEATED]) + sum(needs[start : end + 1])
            if end == len(needs) or wanted * _SMALLEST > WIDTH:
                yield [[*cells[:_REPEATED], *cells[start:end]] for cells in self.rows]
                start = end


def column_needs(rows: _Rows) -> list[float]:
    """Gives each column's width, in the height of its letters. A heading is written smaller."""
    metrics = QFontMetricsF(sized_font(100, bold=True))
    return [
        0.8 + max([100, _HEADING * title, *cells]) / 100
        for title, *cells in (map(metrics.horizontalAdvance, e) for e in zip(*rows, strict=True))
    ]


def paint_row(
    painter: QPainter,
    area: QRectF,
    cells: Sequence[str],
    needs: Sequence[float],
    size: float,
    ink: str,
    *,
    is_heading: bool,
) -> list[QRectF]:
    """Writes a row across the area, and returns its cells. Narrow columns are centred."""
    cell, found = QRectF(area.left(), area.top(), 0, area.height()), []
    letters = max(1, int(size * (_HEADING if is_heading else 1)))
    for need, text in zip(needs, cells, strict=True):
        cell = QRectF(cell.right(), cell.top(), area.width() * need / sum(needs), cell.height())
        side, inset = (CENTRE, 0) if need < _LONGEST_CENTRED else (LEFT, size * 0.4)
        inside = cell.adjusted(inset, 0, 0, 0)
        write(painter, inside, words.printable(text), letters, ink, side, bold=is_heading)
        found.append(cell)
    return found


def _paint_table(painter: QPainter, area: QRectF, rows: _Rows, needs: list[float]) -> None:
    """An empty last column, for results still to be written, is as wide as the widest."""
    if not any(cells[-1] for cells in rows[1:]):
        needs = [*needs[:-1], max(needs)]
    size = min(_LARGEST, area.width() / sum(needs))
    for y, cells in enumerate(rows):
        line = QRectF(area.left(), area.top() + y * _ROW, area.width(), _ROW)
        frames = paint_row(painter, line, cells, needs, size, PAPER.ink, is_heading=not y)
        painter.setPen(QPen(QColor(PAPER.orange), 1))
        painter.drawRects(frames)

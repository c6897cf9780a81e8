"""Paints a knock-out's bracket, for the window, the projector and paper."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from dotsboxes.club.posters import BracketPoster, BracketSeat
from dotsboxes.records import words
from dotsboxes.ui.paper.sheet import Pages
from dotsboxes.ui.style.theme import PAPER, Theme
from dotsboxes.ui.widgets.painting import CENTRE, set_colours, sized_font, write

_Columns = list[list[BracketSeat]]

_ON_PAPER = replace(PAPER, accent=PAPER.ink, accent_tint=PAPER.green_tint)
_ROUNDS_ON_A_PAGE = 5
_GAP = 0.12  # of a column's width, for the lines between seats


@dataclass(frozen=True)
class BracketSheet:
    poster: BracketPoster

    def paint(self, pages: Pages) -> None:
        for part in _parts(self.poster.columns):
            paint_bracket(pages.painter, pages.begin(self.poster.heading), part, _ON_PAPER, 22)


def paint_bracket(
    painter: QPainter,
    area: QRectF,
    columns: _Columns,
    theme: Theme,
    largest: float,
    *,
    has_two_wings: bool = False,
) -> None:
    """With two wings, the second half of the field comes in from the right."""
    if not columns:
        return
    wings, last = 1 + has_two_wings, len(columns) - 1
    width = area.width() / (last * wings + 1)
    height = min(area.height() * wings / len(columns[0]) * 0.86, largest * 1.9)

    def place(x: int, y: int) -> QRectF:
        count = max(len(columns[x]) // wings, 1)
        left = area.left() + width * (x if y < count else 2 * last - x)
        middle = area.top() + area.height() * (y % count + 0.5) / count
        return QRectF(left + width * _GAP / 2, middle - height / 2, width * (1 - _GAP), height)

    seats = [(x, y, e) for x, own in enumerate(columns) for y, e in enumerate(own) if x or e.name]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for x, y, seat in sorted(seats, key=lambda each: each[2].has_won):
        if x < last:
            ink = theme.accent if seat.has_won else theme.faint_ink
            painter.setPen(QPen(QColor(ink), height / (12 if seat.has_won else 30)))
            _join(painter, place(x, y).center(), place(x + 1, y // 2).center())
    for x, y, seat in seats:
        _paint_seat(painter, place(x, y), seat, theme, min(largest, height * 0.68))
    painter.restore()


def _join(painter: QPainter, start: QPointF, end: QPointF) -> None:
    x = (start.x() + end.x()) / 2
    painter.drawPolyline([start, QPointF(x, start.y()), QPointF(x, end.y()), end])


def _paint_seat(
    painter: QPainter, area: QRectF, seat: BracketSeat, theme: Theme, size: float
) -> None:
    """A long name is written smaller before it is cut short."""
    fill, rim = (
        (theme.accent_tint, theme.accent) if seat.has_won else (theme.paper, theme.faint_ink)
    )
    set_colours(painter, fill, rim, 0.8)
    painter.drawRoundedRect(area, area.height() / 4, area.height() / 4)
    name, inside = words.printable(seat.name), area.adjusted(size / 5, 0, -size / 5, 0)
    painter.setFont(sized_font(max(1, int(size)), bold=seat.has_won))
    fit = inside.width() / (painter.fontMetrics().horizontalAdvance(name) + size / 2)
    letters = max(1, int(size * min(1, max(fit, 0.6))))
    write(painter, inside, name, letters, theme.ink, CENTRE, bold=seat.has_won)


def _parts(columns: _Columns) -> Iterator[_Columns]:
    """Cuts a large bracket into branches that fit a page each. The last rounds follow."""
    early = columns[: _ROUNDS_ON_A_PAGE + 1]
    count = len(early[-1]) if early else 1
    for branch in range(count):
        yield [e[len(e) * branch // count : len(e) * (branch + 1) // count] for e in early]
    if count > 1:
        yield from _parts(columns[_ROUNDS_ON_A_PAGE:])

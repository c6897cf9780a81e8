"""What all cards to cut out share: their places on the page, a pupil's name, and the class's."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from dotsboxes.club.register import Pupil
from dotsboxes.ui.paper.drawing import font, paint_text
from dotsboxes.ui.paper.sheet import Pages
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.theme import PAPER
from dotsboxes.ui.widgets.painting import CENTRE

_COLUMNS, _ROWS = 3, 4


def pupil_cards(
    pages: Pages, heading: str, title: str, pupils: Sequence[Pupil], warning: str
) -> Iterator[tuple[Pupil, QRectF]]:
    """Paints a card for each pupil, and yields the room between its name and its foot."""
    count = _COLUMNS * _ROWS
    for start in range(0, len(pupils), count):
        room = pages.begin(heading)
        width, height = (room.width() - 2) / _COLUMNS, (room.height() - 2) / _ROWS
        for number, pupil in enumerate(pupils[start : start + count]):
            down, across = divmod(number, _COLUMNS)
            card = QRectF(1 + across * width, room.top() + down * height, width, height)
            yield pupil, _paint_card(pages.painter, card, pupil, warning, title)


def _paint_card(painter: QPainter, card: QRectF, pupil: Pupil, warning: str, title: str) -> QRectF:
    painter.setPen(QPen(QColor(PAPER.orange), 1, Qt.PenStyle.DashLine))
    painter.drawRect(card)
    left, top, width = card.left() + 16, card.center().y() - 140, card.width() - 32
    emblem = QRectF(left, top + 6, 38, 38)
    symbols.paint(painter, symbols.shape(pupil.symbol), emblem, QColor(PAPER.ink))
    wide = QFontMetricsF(font(31, bold=True)).horizontalAdvance(pupil.label)
    tall = 50 * min(1, (width - 66) / max(wide, 1))  # A long name shrinks, and is never cut.
    name = QRectF(left + 48, top + 25 - tall / 2, width - 48, tall)
    paint_text(painter, name, pupil.label, PAPER, bold=True)
    foot = QRectF(left, top + 238, width, 24)
    paint_text(painter, foot, warning, PAPER, CENTRE)
    paint_text(painter, foot.translated(0, 22), title, PAPER, CENTRE, bold=True)
    return QRectF(left, top + 62, width, 176)

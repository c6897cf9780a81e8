"""Cards to cut out, each with a pupil's name and the two pictures that sign them in."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from dotsboxes.club.register import Pupil
from dotsboxes.club.sign_in_pictures import picture_name
from dotsboxes.i18n import _
from dotsboxes.resources import asset
from dotsboxes.ui.paper.drawing import font, paint_text
from dotsboxes.ui.paper.sheet import Pages
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.theme import PAPER
from dotsboxes.ui.widgets.painting import CENTRE

_COLUMNS, _ROWS = 3, 4


@dataclass(frozen=True)
class SignInCards:
    title: str  # of the class
    pupils: Sequence[Pupil]

    def paint(self, pages: Pages) -> None:
        count = _COLUMNS * _ROWS
        for start in range(0, len(self.pupils), count):
            room = pages.begin(_("Sign-in cards: {title}").format(title=self.title))
            width, height = (room.width() - 2) / _COLUMNS, (room.height() - 2) / _ROWS
            for number, pupil in enumerate(self.pupils[start : start + count]):
                down, across = divmod(number, _COLUMNS)
                card = QRectF(1 + across * width, room.top() + down * height, width, height)
                self._paint_card(pages.painter, card, pupil)

    def _paint_card(self, painter: QPainter, card: QRectF, pupil: Pupil) -> None:
        painter.setPen(QPen(QColor(PAPER.orange), 1, Qt.PenStyle.DashLine))
        painter.drawRect(card)
        left, top, width = card.left() + 16, card.center().y() - 140, card.width() - 32
        emblem = QRectF(left, top + 6, 38, 38)
        symbols.paint(painter, symbols.shape(pupil.symbol), emblem, QColor(PAPER.ink))
        wide = QFontMetricsF(font(31, bold=True)).horizontalAdvance(pupil.label)
        tall = 50 * min(1, (width - 66) / max(wide, 1))  # A long name shrinks, and is never cut.
        name = QRectF(left + 48, top + 25 - tall / 2, width - 48, tall)
        paint_text(painter, name, pupil.label, PAPER, bold=True)
        for place, picture in enumerate(pupil.pictures):
            area = QRectF(left + 8 + place * width / 2, top + 62, width / 2 - 16, width / 2 - 16)
            QSvgRenderer(asset("land", f"{picture}.svg").read_bytes()).render(painter, area)
            words = QRectF(area.left() - 8, area.bottom() + 2, width / 2, 30)
            paint_text(painter, words, f"{place + 1}  {picture_name(picture)}", PAPER, CENTRE)
        foot = QRectF(left, top + 238, width, 24)
        paint_text(painter, foot, _("Keep your pictures secret."), PAPER, CENTRE)
        paint_text(painter, foot.translated(0, 22), self.title, PAPER, CENTRE, bold=True)

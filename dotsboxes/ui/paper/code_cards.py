"""Cards to cut out, each with a pupil's name and their code that works once."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from dotsboxes.club.one_time_codes import OneTimeCodes, how_to_use
from dotsboxes.i18n import _
from dotsboxes.ui.paper.drawing import paint_paragraph, paint_text
from dotsboxes.ui.paper.pupil_cards import pupil_cards
from dotsboxes.ui.paper.sheet import Pages
from dotsboxes.ui.style.theme import PAPER
from dotsboxes.ui.widgets.painting import CENTRE


@dataclass(frozen=True)
class CodeCards:
    title: str  # of the class
    codes: OneTimeCodes

    def paint(self, pages: Pages) -> None:
        heading, codes = _("One-time codes: {title}").format(title=self.title), self.codes
        pupils = list(codes.by_pupil)
        for pupil, room in pupil_cards(pages, heading, self.title, pupils, codes.expiry):
            digits = QRectF(room.left(), room.top(), room.width(), 78)
            paint_text(pages.painter, digits, codes.spaced(pupil), PAPER, CENTRE, bold=True)
            paint_paragraph(pages.painter, room.adjusted(10, 88, -10, -6), how_to_use(), 18)

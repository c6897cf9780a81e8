"""Cards to cut out, each with a pupil's name and the two pictures that sign them in."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtSvg import QSvgRenderer

from dotsboxes.club.register import Pupil
from dotsboxes.club.sign_in_pictures import picture_name
from dotsboxes.i18n import _
from dotsboxes.resources import asset
from dotsboxes.ui.paper.drawing import paint_text
from dotsboxes.ui.paper.pupil_cards import pupil_cards
from dotsboxes.ui.paper.sheet import Pages
from dotsboxes.ui.style.theme import PAPER
from dotsboxes.ui.widgets.painting import CENTRE


@dataclass(frozen=True)
class SignInCards:
    title: str  # of the class
    pupils: Sequence[Pupil]

    def paint(self, pages: Pages) -> None:
        heading, painter = _("Sign-in cards: {title}").format(title=self.title), pages.painter
        warning = _("Keep your pictures secret.")
        for pupil, room in pupil_cards(pages, heading, self.title, self.pupils, warning):
            half = room.width() / 2
            for place, picture in enumerate(pupil.pictures):
                area = QRectF(room.left() + 8 + place * half, room.top(), half - 16, half - 16)
                QSvgRenderer(asset("land", f"{picture}.svg").read_bytes()).render(painter, area)
                words = QRectF(area.left() - 8, area.bottom() + 2, half, 30)
                paint_text(painter, words, f"{place + 1}  {picture_name(picture)}", PAPER, CENTRE)

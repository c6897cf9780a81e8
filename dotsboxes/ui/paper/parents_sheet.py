"""A page for each child's parents. No page names another child."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from dotsboxes.i18n import _
from dotsboxes.model.club.pupil_page import PupilPage
from dotsboxes.model.learn.report import Finding, Together
from dotsboxes.teaching.course.stars import MOST_STARS
from dotsboxes.ui.paper.drawing import paint_board, paint_paragraph, paint_text
from dotsboxes.ui.paper.sheet import HEADING, WIDTH, Pages
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.theme import PAPER

_HALF, _GAP = 480, 40
_TITLE, _ROW, _DETAIL = 52, 32, 54
_FINDINGS, _TOGETHER = 750, 400  # the heights of the two parts, which fit on Letter


@dataclass(frozen=True)
class ParentsSheet:
    class_title: str
    period: str  # that the counts of work are for
    children: Sequence[PupilPage]

    def paint(self, pages: Pages) -> None:
        for child in self.children:
            title = _("How {name} is doing").format(name=child.pupil.full_label)
            room, side = pages.begin(title, indent=HEADING * 0.7), HEADING * 0.56
            emblem, shape = QRectF(0, HEADING * 0.07, side, side), symbols.shape(child.pupil.symbol)
            symbols.paint(pages.painter, shape, emblem, QColor(PAPER.ink))
            about = f"{_('Dots and Boxes')}  ·  {self.class_title}  ·  {datetime.date.today()}"
            paint_text(pages.painter, QRectF(0, room.top() - 16, WIDTH, _ROW), about, PAPER)
            _paint_page(pages.painter, room.adjusted(0, _ROW, 0, 0), child, self.period)


def _paint_page(painter: QPainter, room: QRectF, child: PupilPage, period: str) -> None:
    report, right = child.report, _HALF + _GAP
    top = _paint_title(painter, 0, room.top(), _("Learned so far"))
    lessons, *others = report.learned
    top = _paint_findings(painter, 0, top, [Finding(lessons.title)])
    for title, count in child.lesson_stars:
        paint_text(painter, QRectF(0, top, _HALF - 100, _ROW), title, PAPER)
        for number in range(MOST_STARS):
            area = QRectF(_HALF - 90 + 30 * number, top + 3, 26, 26)
            ink = QColor(PAPER.ink if number < count else PAPER.green_tint)
            symbols.paint(painter, symbols.shape("star"), area, ink)
        top += _ROW
    _paint_findings(painter, 0, top + 14, others)
    top = _paint_title(painter, right, room.top(), f"{_('Work done')}  ·  {period}")
    top = _paint_findings(painter, right, top, child.activity, _DETAIL * 0.6)
    top = _paint_title(painter, right, top + 10, _("Hard for now"))
    _paint_findings(painter, right, top, report.hard or [Finding(_("Nothing stands out"))])
    top = _paint_title(painter, 0, room.top() + _FINDINGS, _("Play together"), WIDTH)
    _paint_together(painter, top, report.together)


def _paint_title(painter: QPainter, x: float, y: float, text: str, width: float = _HALF) -> float:
    """Returns where the next thing goes, as `_paint_findings` does."""
    paint_text(painter, QRectF(x, y, width, _TITLE - 12), text, PAPER, bold=True)
    painter.setPen(QPen(QColor(PAPER.orange), 1.5))
    painter.drawLine(QLineF(x, y + _TITLE - 10, x + width, y + _TITLE - 10))
    return y + _TITLE


def _paint_findings(
    painter: QPainter, x: float, y: float, found: Sequence[Finding], height: float = _DETAIL
) -> float:
    for title, detail in found:
        paint_text(painter, QRectF(x, y, _HALF, _ROW), title, PAPER, bold=True)
        paint_paragraph(painter, QRectF(x, y + _ROW, _HALF, height), detail, 18)
        y += _ROW + height * bool(detail)
    return y


def _paint_together(painter: QPainter, top: float, together: Together) -> None:
    paint_board(painter, QRectF(0, top, _TOGETHER, _TOGETHER), together.picture, PAPER)
    words = QRectF(_TOGETHER + _GAP, top + 20, WIDTH - _TOGETHER - _GAP, 36)
    paint_text(painter, words, together.title, PAPER, bold=True)
    for row, text in enumerate(filter(None, (together.advice, together.task))):
        paint_paragraph(painter, words.adjusted(0, 50 + 100 * row, 0, 104 + 100 * row), text, 21)

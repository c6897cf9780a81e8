"""A ready lesson on paper, for the teacher's desk."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dotsboxes.club import plan_words
from dotsboxes.club.plans import AskPuzzle, Plan, PlanPart
from dotsboxes.i18n import _
from dotsboxes.model.screens.marks import Marks, Sign
from dotsboxes.ui.paper.drawing import font, paint_board, paint_paragraph, paint_text
from dotsboxes.ui.paper.sheet import WIDTH, Pages
from dotsboxes.ui.style.theme import PAPER

_ROW, _GAP, _BOARD, _MINUTES = 36, 12, 220, 130
_SAY, _NOTE = 21, 18  # the sizes of their letters


@dataclass(frozen=True)
class PlanSheet:
    plan: Plan

    def paint(self, pages: Pages) -> None:
        painter, heading = pages.painter, plan_words.title(self.plan)
        room = pages.begin(heading)
        top = _paint_words(painter, room, _(self.plan.aim), _SAY)
        for part in self.plan.parts:
            if top + _height(painter, part) > room.bottom():
                top = pages.begin(heading).top()
            _paint_part(painter, part, top)
            top += _height(painter, part)


def answer_marks(part: PlanPart) -> Marks:
    """Ticks a question's right lines, and crosses the wrong one that its note explains."""
    if not isinstance(asked := part.doing, AskPuzzle):
        return Marks()
    wrong = {str(asked.tempting): Sign.WRONG} if asked.tempting else {}
    return Marks(signs=dict.fromkeys(asked.puzzle.solutions, Sign.RIGHT) | wrong)


def _words_area(part: PlanPart, top: float) -> QRectF:
    width = WIDTH - _MINUTES - (_BOARD + _GAP if plan_words.picture(part) else 0)
    return QRectF(_MINUTES, top, width, WIDTH)


def _paragraphs(part: PlanPart) -> list[tuple[str, int]]:
    doing = [(f"□ {plan_words.command(part.doing)}", _NOTE)] if part.doing else []
    return [*doing, (plan_words.saying(part), _SAY), (_(part.note), _NOTE)]


def _words_height(painter: QPainter, area: QRectF, text: str, pixels: int) -> float:
    painter.setFont(font(pixels))
    return painter.boundingRect(area, Qt.TextFlag.TextWordWrap, text).height() + _GAP / 2


def _paint_words(painter: QPainter, area: QRectF, text: str, pixels: int) -> float:
    """Paints a paragraph at the top of the area, and returns where it ends."""
    paint_paragraph(painter, area, text, pixels)
    return area.top() + _words_height(painter, area, text, pixels)


def _height(painter: QPainter, part: PlanPart) -> float:
    area = _words_area(part, 0)
    words = _ROW + sum(_words_height(painter, area, *each) for each in _paragraphs(part))
    return max(words, _BOARD if plan_words.picture(part) else 0) + _GAP * 1.5


def _paint_part(painter: QPainter, part: PlanPart, top: float) -> None:
    painter.setPen(QPen(QColor(PAPER.ink), 1))
    painter.drawLine(QLineF(0, top + _GAP / 2, WIDTH, top + _GAP / 2))
    area = _words_area(part, top := top + _GAP)
    paint_text(painter, QRectF(0, top + 3, _MINUTES, _ROW - 6), plan_words.minutes(part), PAPER)
    paint_text(painter, QRectF(_MINUTES, top, area.width(), _ROW), _(part.title), PAPER, bold=True)
    area.moveTop(top + _ROW)
    for text, pixels in _paragraphs(part):
        area.moveTop(_paint_words(painter, area, text, pixels))
    if record := plan_words.picture(part):
        board = QRectF(WIDTH - _BOARD, top, _BOARD, _BOARD)
        paint_board(painter, board, record, PAPER, marks=answer_marks(part))

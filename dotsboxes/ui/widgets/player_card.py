"""One seat: who has it and their score. It has a pencil on their turn, and a crown if they win."""

import re

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen

from dotsboxes.model.screens.scores import SeatStanding
from dotsboxes.records.clock import face as clock_face
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import paint_picture
from dotsboxes.ui.widgets.moving_face import MovingFace
from dotsboxes.ui.widgets.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    PaintedButton,
    set_colours,
    sized_font,
    smooth_painter,
    write,
)
from dotsboxes.ui.widgets.paws import paint_paws

# A card is drawn in these units, then scaled to its real height.
HEIGHT, LEAST_WIDTH = 112, 260
_TALL_HEIGHT = 200  # on a projector, with the words under the score
_SHORT_OF_TIME = 20  # seconds
_NAME_SIZES, _STATUS_SIZES = (26, 23, 20), (20, 18, 16, 13)
_WRAPPED = LEFT | Qt.TextFlag.TextWordWrap


class PlayerCard(PaintedButton):
    """It is only a picture, unless it is enabled."""

    def __init__(self, look: Look, shown: SeatStanding, *, has_paws: bool) -> None:
        super().__init__()
        self.setEnabled(False)
        self.standing = shown
        self.is_tall = False
        self.moving = MovingFace(look, self, shown.face)
        self._look = look
        self._has_paws = has_paws  # which a character shows while it has no words
        self._name_for_readers()

    def set_standing(self, shown: SeatStanding) -> None:
        if shown != self.standing:
            self.moving.show(shown.face, again=shown.score > self.standing.score)
            self.standing = shown
            self._name_for_readers()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, shown = self._look.theme, self.standing
        height = _TALL_HEIGHT if self.is_tall else HEIGHT
        scale = self.height() / height
        width = self.width() / scale
        with smooth_painter(self) as painter:
            painter.scale(scale, scale)
            rim = theme.strong(shown.colour) if shown.is_lit else QColor(theme.paper)
            if self.isEnabled() and (self.underMouse() or self.hasFocus()):
                rim = QColor(theme.accent)
            set_colours(painter, theme.tint(shown.colour) if shown.is_lit else theme.paper, rim, 4)
            painter.drawRoundedRect(QRectF(2, 2, width - 4, height - 4), 22, 22)
            self._paint_picture(painter)
            score = QRectF(width - 116, 0, 100, HEIGHT - 4)
            size = 64 if shown.score < 10 or width > LEAST_WIDTH + 30 else 44
            write(painter, score, str(shown.score), size, theme.ink, RIGHT, bold=True)
            room = width - 120 - painter.fontMetrics().horizontalAdvance(str(shown.score))
            beside = QRectF(100, 6, room, HEIGHT - 12)
            self._paint_words(painter, QRectF(20, 98, width - 40, 96) if self.is_tall else beside)

    def _name_for_readers(self) -> None:
        shown = self.standing
        self.setAccessibleName(f"{shown.full_name}: {shown.score}. {shown.status}")
        self.setAccessibleDescription("" if shown.seconds is None else clock_face(shown.seconds))

    def _paint_picture(self, painter: QPainter) -> None:
        """A character holds its symbol, so that a child can tell whose boxes those are."""
        theme, shown, area = self._look.theme, self.standing, QRectF(21, 26, 64, 64)
        colour = theme.strong(shown.colour)
        if shown.face:
            self.moving.paint(painter, QRectF(10, 13, 86, 86))
            area = QRectF(70, 77, 21, 21)
            set_colours(painter, theme.paper, theme.edge)
            painter.drawEllipse(area.adjusted(-5, -5, 5, 5))
        symbols.paint(painter, symbols.shape(shown.symbol), area, colour)
        if shown.is_to_move or shown.has_won:
            set_colours(painter, theme.gold if shown.has_won else colour)
            painter.drawEllipse(QRectF(0, 0, 38, 38))
            name = "crown" if shown.has_won else "pencil"
            paint_picture(painter, name, QRectF(7, 7, 24, 24), theme.paper)

    def _paint_words(self, painter: QPainter, area: QRectF) -> None:
        """The name, what they are doing, and their clock are rows in the middle of the area."""
        theme, shown = self._look.theme, self.standing
        paws = shown.paws if self._has_paws and not shown.status else None
        clock = 0 if shown.seconds is None else 28
        status = re.sub("([!！]) ?(?=.)", "\\1\n", shown.status)
        size, middle = _fitted(status, area.width(), area.height() - 34 - clock)
        middle = 28 if paws else middle
        top = area.center().y() - (34 + middle + clock) / 2
        self._paint_name(painter, QRectF(area.left(), top, area.width(), 34))
        row = QRectF(area.left(), top + 34, area.width(), middle)
        if paws:
            paint_paws(painter, row.adjusted(0, 3, 0, -3), paws, theme)
        painter.setFont(sized_font(size))
        painter.setPen(QColor(theme.ink if shown.is_lit else theme.faint_ink))
        painter.drawText(row, _WRAPPED, status)
        if shown.seconds is not None:
            self._paint_clock(painter, QRectF(row.left(), row.bottom() + 2, 76, 26), shown.seconds)

    def _paint_name(self, painter: QPainter, area: QRectF) -> None:
        theme, name = self._look.theme, self.standing.name
        widths = {
            s: QFontMetrics(sized_font(s, bold=True)).horizontalAdvance(name) for s in _NAME_SIZES
        }
        size = next((s for s in _NAME_SIZES if widths[s] < area.width() - 1), _NAME_SIZES[-1])
        write(painter, area, name, size, theme.ink, bold=True)
        x, y = area.left() + widths[size] + 6, area.center().y()
        if self.isEnabled() and x + 10 < area.right():  # An arrow says that it is a choice.
            painter.setPen(QPen(QColor(theme.faint_ink), 2, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([QPointF(x, y - 1), QPointF(x + 5, y + 4), QPointF(x + 10, y - 1)])

    def _paint_clock(self, painter: QPainter, area: QRectF, seconds: int) -> None:
        """It is dark once time is short."""
        theme, is_short = self._look.theme, seconds <= _SHORT_OF_TIME
        fill, ink = (theme.ink, theme.paper) if is_short else (theme.paper, theme.ink)
        set_colours(painter, fill, theme.edge)
        painter.drawRoundedRect(area, 9, 9)
        write(painter, area, clock_face(seconds), 20, ink, CENTRE, bold=self.standing.is_lit)


def _fitted(text: str, width: float, height: float) -> tuple[int, float]:
    """Returns the largest size at which the text fits, and its height."""
    for size in _STATUS_SIZES:
        needed = QFontMetrics(sized_font(size)).boundingRect(
            QRect(0, 0, int(width), 0), _WRAPPED, text
        )
        if needed.width() <= width and needed.height() <= height:
            break
    return size, min(needed.height(), height) if text else 0

"""Whose turn it is and who leads, plain to a child who cannot read yet."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QWidget

from dotsboxes.model.screens.scores import Scores, SeatStanding
from dotsboxes.records.clock import face as clock_face
from dotsboxes.records.record import Colour
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.faces import paint_face
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, holding, label, row
from dotsboxes.ui.widgets.painting import (
    CENTRE,
    RIGHT,
    PaintedButton,
    set_colours,
    smooth_painter,
    write,
)
from dotsboxes.ui.widgets.paws import paint_paws

_SHORT_OF_TIME = 20  # seconds
_CARD_HEIGHT = 96  # A card is drawn in these units, then scaled to its real height.
_TALL_HEIGHT = 160  # on a projector, with the words under the score


class PlayerCard(PaintedButton):
    """It is only a picture, unless it is enabled."""

    def __init__(self, look: Look, shown: SeatStanding, *, has_paws: bool) -> None:
        super().__init__()
        self.setEnabled(False)
        self._look = look
        self._has_paws = has_paws  # which a character shows while it has no words
        self.standing = shown

    def set_standing(self, shown: SeatStanding) -> None:
        if shown != self.standing:
            self.standing = shown
            self.update()
        self.setAccessibleName(f"{shown.full_name}: {shown.score}. {shown.status}")
        self.setAccessibleDescription("" if shown.seconds is None else clock_face(shown.seconds))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, shown = self._look.theme, self.standing
        colour = theme.strong(shown.colour)
        is_tall = self.height() > self.width() * 0.55
        height = _TALL_HEIGHT if is_tall else _CARD_HEIGHT
        scale = self.height() / height
        width = self.width() / scale
        with smooth_painter(self) as painter:
            painter.scale(scale, scale)
            rim, rim_width = (colour, 3.0) if shown.is_lit else (QColor(theme.edge), 1)
            if self.isEnabled() and (self.underMouse() or self.hasFocus()):
                rim, rim_width = QColor(theme.accent), 3 if shown.is_lit or self.hasFocus() else 1.5
            fill = theme.tint(shown.colour) if shown.is_lit else theme.paper
            set_colours(painter, fill, rim, rim_width)
            painter.drawRoundedRect(QRectF(1.5, 1.5, width - 3, height - 3), 16, 16)
            self._paint_picture(painter)
            score = QRectF(width - 102, 0, 80, _CARD_HEIGHT - 4)
            write(painter, score, str(shown.score), 58, theme.ink, RIGHT, bold=True)
            room = width - 120 - painter.fontMetrics().horizontalAdvance(str(shown.score))
            self._paint_words(
                painter, QRectF(20, 82, width - 40, 0) if is_tall else QRectF(90, 15, room, 0)
            )

    def _paint_picture(self, painter: QPainter) -> None:
        """A character holds its symbol, so that a child can tell whose boxes those are."""
        theme, shown, area = self._look.theme, self.standing, QRectF(22, 22, 52, 52)
        if shown.face:
            paint_face(painter, shown.face, QRectF(8, 9, 76, 76))
            area = QRectF(62, 64, 20, 20)
            set_colours(painter, theme.paper, theme.edge)
            painter.drawEllipse(area.adjusted(-5, -5, 5, 5))
        symbols.paint(painter, symbols.shape(shown.symbol), area, theme.strong(shown.colour))

    def _paint_words(self, painter: QPainter, top: QRectF) -> None:
        theme, shown = self._look.theme, self.standing
        paws = shown.paws if self._has_paws and not shown.status else None
        drop = 0 if shown.status or paws else 13
        name = top.adjusted(0, drop, 0, drop + 38)
        if shown.seconds is not None:
            name.setRight(self._paint_clock(painter, name, shown.seconds) - 4)
        area = name.adjusted(0, 0, -18 * self.isEnabled(), 0)
        write(painter, area, shown.name, 24, theme.ink, bold=True)
        if self.isEnabled():  # A small arrow says that there is a choice behind the name.
            end = name.left() + painter.fontMetrics().horizontalAdvance(shown.name)
            x, y = min(end + 8, name.right() - 13), name.center().y()
            painter.setPen(QPen(QColor(theme.faint_ink), 2, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([QPointF(x, y - 1), QPointF(x + 5, y + 4), QPointF(x + 10, y - 1)])
        ink = theme.ink if shown.is_lit else theme.faint_ink
        write(painter, top.adjusted(0, 35, 0, 63), shown.status, 18, ink, bold=shown.is_lit)
        if paws:
            first = QRectF(top.left() + 4, top.top() + 40, 20, 20)
            paint_paws(painter, first, paws, theme)

    def _paint_clock(self, painter: QPainter, beside: QRectF, seconds: int) -> float:
        """It ends the name's row, and is dark once time is short. Returns its left edge."""
        theme, is_short = self._look.theme, seconds <= _SHORT_OF_TIME
        area = QRectF(beside.right() - 74, beside.top() + 4, 74, 30)
        fill, ink = (theme.ink, theme.paper) if is_short else (theme.paper, theme.ink)
        set_colours(painter, fill, theme.edge)
        painter.drawRoundedRect(area, 9, 9)
        write(painter, area, clock_face(seconds), 20, ink, CENTRE, bold=self.standing.is_lit)
        return area.left()


class RaceBar(QWidget):
    """Orange fills it from the left and green from the right. Whoever passes the middle wins."""

    def __init__(self, look: Look, shown: Scores) -> None:
        super().__init__()
        self._look = look
        self.scores = shown

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width, height = self._look.theme, self.width(), self.height()
        orange, green = (seat.score * width / self.scores.boxes for seat in self.scores.seats)
        with smooth_painter(self) as painter:
            for left, length, colour in (
                (0, width, theme.well),
                (0, orange, theme.orange),
                (width - green, green, theme.green),
            ):
                bar = QPainterPath()
                bar.addRoundedRect(QRectF(left, 2, length, height - 4), height / 3, height / 3)
                painter.fillPath(bar, QColor(colour))
            painter.fillRect(QRectF(width / 2 - 1, 0, 2, height), QColor(theme.faint_ink))


class Scoreboard(QWidget):
    def __init__(
        self, look: Look, shown: Scores, *beside_caption: QWidget, is_compact: bool = False
    ) -> None:
        """A compact one leaves the room to the words under it."""
        super().__init__()
        self._is_compact = is_compact
        self._look = look
        self.cards = {
            seat.colour: PlayerCard(look, seat, has_paws=not is_compact) for seat in shown.seats
        }
        self._bar = RaceBar(look, shown)
        self._caption = label(style="faint", wrap=False)
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        caption = row(self._caption, *beside_caption, stretch=[1])
        self.race = holding(column(self._bar, caption, spacing=2))
        self._seats = row(*self.cards.values(), spacing=10, stretch=[1, 1])
        self.setLayout(column(self._seats, self.race, spacing=8))
        self._height = 0
        look.changed.connect(self._restyle)
        self._restyle()

    def enlarge(self, height: int) -> None:
        """Makes each card this high. With 0, they are their usual size again."""
        self._height = height
        way = QBoxLayout.Direction
        self._seats.setDirection(way.TopToBottom if height else way.LeftToRight)
        self._restyle()

    def let_choose(self, choose: Callable[[Colour], object]) -> None:
        """Makes each card a button."""
        for colour, card in self.cards.items():
            card.setEnabled(True)
            card.clicked.connect(lambda _checked=False, colour=colour: choose(colour))

    def show_scores(self, shown: Scores) -> None:
        for seat in shown.seats:
            self.cards[seat.colour].set_standing(seat)
        self._caption.setText(shown.caption)
        if shown != self._bar.scores:
            self._bar.scores = shown
            self._bar.update()

    def _restyle(self) -> None:
        is_small = self._look.zoom < 1
        height = (70, 52)[is_small] if self._is_compact else (84, 64)[is_small]
        for card in self.cards.values():
            card.setFixedHeight(self._height or self._look.px(height))
        if self._is_compact:
            self.race.setVisible(bool(self._height))
        self._bar.setFixedHeight(self._look.px(16))
        self.update()

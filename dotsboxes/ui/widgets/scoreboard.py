"""Whose turn it is and who leads, plain to a child who cannot read yet."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from dotsboxes.model.screens.scores import Scores
from dotsboxes.records.record import Colour
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, holding, label, row
from dotsboxes.ui.widgets.painting import set_colours, smooth_painter
from dotsboxes.ui.widgets.player_card import HEIGHT, LEAST_WIDTH, PlayerCard

_BETWEEN_CARDS = 10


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
                set_colours(painter, colour)
                bar = QRectF(left, height * 0.16, length, height * 0.68)
                painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)
            set_colours(painter, theme.ink)
            painter.drawRoundedRect(QRectF(width / 2 - 1.5, 0, 3, height), 1.5, 1.5)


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
        self._race = row(self._bar, caption, spacing=8, stretch=[1])
        self.race = holding(self._race)
        self._seats = row(*self.cards.values(), spacing=_BETWEEN_CARDS, stretch=[1, 1])
        self.setLayout(column(self._seats, self.race, spacing=6))
        self._height = 0
        look.changed.connect(self._restyle)
        self._restyle()

    def enlarge(self, height: int) -> None:
        """Makes each card this high. With 0, they are their usual size again."""
        if height == self._height:
            return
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
        if shown.caption != self._caption.text():
            self._caption.setText(shown.caption)
            self._place_caption()
        if shown != self._bar.scores:
            self._bar.scores = shown
            self._bar.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._restyle()

    def _place_caption(self) -> None:
        """A short one is beside the bar, which leaves more room for the card."""
        is_long = (
            self._caption.fontMetrics().horizontalAdvance(self._caption.text()) > self.width() / 3
        )
        way = QBoxLayout.Direction
        self._race.setDirection(way.TopToBottom if is_long else way.LeftToRight)

    def _restyle(self) -> None:
        px, is_roomy = self._look.px, self._look.is_roomy
        usual = (62, 88)[is_roomy] if self._is_compact else (76, HEIGHT)[is_roomy]
        most = (self.width() - _BETWEEN_CARDS) * HEIGHT // (2 * LEAST_WIDTH)
        for card in self.cards.values():
            card.is_tall = bool(self._height)
            card.setFixedHeight(self._height or min(px(usual), most))
        if self._is_compact:
            self.race.setVisible(is_roomy or bool(self._height))
            self._caption.setVisible(bool(self._height))
        self._place_caption()
        self._bar.setFixedHeight(px(26 if is_roomy else 20))
        self.update()

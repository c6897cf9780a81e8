"""A banner and a shower of confetti over a board. It is brief, and clicks go straight through."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.painting import CENTRE, set_colours, sized_font, smooth_painter, write

MILLISECONDS = 2400
_PIECES = 36
_BANNER_IN, _BANNER_OUT = 1 / 7, 1 / 8  # shares of the time


class _Piece(NamedTuple):
    """A piece of confetti. Its lengths are shares of the board."""

    across: float
    delay: float
    sway: float
    size: float


class Celebration(QWidget):
    """Covers a board with a banner and confetti. Without animation, the banner stands alone."""

    def __init__(self, board: QWidget, look: Look) -> None:
        super().__init__(board)
        self.texts: list[str] = []
        self._board = board
        self._look = look
        dice = Random(1)
        self._pieces = [
            _Piece(
                dice.random(), dice.random() / 2, dice.uniform(-0.1, 0.1), dice.uniform(0.02, 0.05)
            )
            for _ in range(_PIECES)
        ]
        self._animation = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=MILLISECONDS
        )
        self._animation.valueChanged.connect(self._repaint_what_moves)
        self._moving = QRegion()  # in the last frame
        self._end = QTimer(self, singleShot=True, interval=MILLISECONDS)
        self._end.timeout.connect(self.stop)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def start(self, text: str) -> None:
        """Shows the text. If another is on show, this joins it as a second line."""
        if not self.texts:
            self._look.play_sound("cheer")
        self.texts = [*self.texts[-1:], text]
        self.setGeometry(self._board.rect())
        self.show()
        self.update()
        self._end.start()
        self._animation.stop()
        if self._look.animated:
            self._animation.start()

    def stop(self) -> None:
        self.texts = []
        self._animation.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_moving = self._animation.state() is QVariantAnimation.State.Running
        time = self._animation.currentValue() if is_moving else 0.5
        with smooth_painter(self) as painter:
            if is_moving:
                self._paint_confetti(painter, time)
            self._paint_banner(painter, time)

    def _repaint_what_moves(self, time: float) -> None:
        moving = QRegion()
        for piece in self._pieces:
            reach = piece.size * self.width() * 0.6 + 2
            area = QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(self._place(piece, time))
            moving += area.toAlignedRect()
        if not _BANNER_IN < time < 1 - _BANNER_OUT:
            reach = self.width() * 0.13
            moving += QRectF(0, self.height() * 0.45 - reach, self.width(), 2 * reach).toRect()
        self.update(moving + self._moving)
        self._moving = moving

    def _place(self, piece: _Piece, time: float) -> QPointF:
        fallen = (time - piece.delay) * 2.2
        across = piece.across + piece.sway * fallen
        return QPointF(across * self.width(), (fallen - 0.05) * self.height())

    def _paint_confetti(self, painter: QPainter, time: float) -> None:
        theme = self._look.theme
        colours = (theme.gold, theme.orange, theme.accent, theme.right, theme.wrong)
        for number, piece in enumerate(self._pieces):
            place, size = self._place(piece, time), piece.size * self.width()
            painter.save()
            painter.translate(place)
            painter.rotate(piece.sway * (time - piece.delay) * 8800)
            area = QRectF(-size / 2, -size / 2, size, size)
            symbols.paint(painter, icons.sparkle(), area, QColor(colours[number % len(colours)]))
            painter.restore()

    def _paint_banner(self, painter: QPainter, time: float) -> None:
        theme, row = self._look.theme, 62
        grown = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(min(1, time / _BANNER_IN))
        scale = max(0.01, grown) * self.width() / 760
        painter.setOpacity(min(1, (1 - time) / _BANNER_OUT))
        painter.translate(QPointF(self.width() / 2, self.height() * 0.45))
        painter.scale(scale, scale)
        height = row * len(self.texts) + 30
        banner = QRectF(-310, -height / 2, 620, height)
        set_colours(painter, theme.paper, theme.gold, 6)
        painter.drawRoundedRect(banner, 30, 30)
        for x in (-292, 240):
            symbols.paint(painter, icons.sparkle(), QRectF(x, -26, 52, 52), QColor(theme.gold))
        for number, text in enumerate(self.texts):
            area = QRectF(-232, banner.top() + 15 + number * row, 464, row)
            write(painter, area, *fitted(text, int(area.width())), theme.ink, CENTRE, bold=True)


def fitted(text: str, width: int) -> tuple[str, int]:
    """Returns the words and their size. If none fits, the cut is in the middle, inside a name."""
    for size in range(42, 23, -2):
        metrics = QFontMetrics(sized_font(size, bold=True))
        if metrics.horizontalAdvance(text) < width - 4:
            break
    return metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width - 4), size

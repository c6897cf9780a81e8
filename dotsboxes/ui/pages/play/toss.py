"""The three hands of rock-paper-scissors, large over the board."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QToolButton, QWidget

from dotsboxes.model.screens.screen import TossState
from dotsboxes.records.hands import Hand
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.icons import icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.painting import set_colours, smooth_painter

_SHOWN_MILLISECONDS = 1400
# Each finger's length and its lean in degrees, from the first finger to the little one.
_FINGERS = {
    Hand.ROCK: ((15, 0), (18, 0), (17, 0), (13, 0)),
    Hand.PAPER: ((44, -6), (50, -2), (46, 3), (36, 9)),
    Hand.SCISSORS: ((48, -17), (51, 10), (17, 0), (13, 0)),
}


@cache
def shape(hand: Hand) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addRoundedRect(QRectF(-25, 0, 56, 46), 19, 19)
    path.addRect(QRectF(-25, 0, 56, 20))
    for index, (length, lean) in enumerate(_FINGERS[hand]):
        path.addPath(_finger(-19 + 14.6 * index, 2, length, lean))
    path.addPath(_finger(-14, 33, *((38, -45) if hand is Hand.PAPER else (29, -36))))
    return path.translated(0, -12 if hand is Hand.ROCK else 2)


def _finger(x: float, y: float, length: float, lean: float) -> QPainterPath:
    finger = QPainterPath()
    finger.addRoundedRect(QRectF(-6, -length, 12, length + 10), 6, 6)
    return QTransform().translate(x, y).rotate(lean).map(finger)


class TossOverBoard(QObject):
    """Three buttons to pick with, and then both hands. The board around them can still be used."""

    def __init__(self, look: Look, board: QWidget, take: Callable[[str], object]) -> None:
        super().__init__(board)
        self._toss: TossState | None = None
        self._look = look
        self._board = board
        self._buttons = {hand: QToolButton(board) for hand in Hand}
        self._shown = _BothHands(look, board)
        for hand, button in self._buttons.items():
            button.setObjectName("hand")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.clicked.connect(lambda _checked=False, hand=hand: take(hand.value))
            button.hide()
        self._over = QTimer(self, singleShot=True, interval=_SHOWN_MILLISECONDS)
        self._over.timeout.connect(self._shown.hide)
        board.installEventFilter(self)
        look.changed.connect(self._place)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def show_toss(self, toss: TossState | None) -> None:
        self._toss = self._shown.toss = toss
        self._over.stop()
        self._shown.setVisible(bool(toss and toss.hands))
        self._shown.update()
        if toss and toss.winner:
            self._over.start()
        for button in self._buttons.values():
            button.setVisible(bool(toss and toss.choices))
        self._place()

    def _place(self) -> None:
        if not self._toss:
            return
        area, colour = self._board.rect(), self._look.theme.strong(self._toss.chooser)
        side = min(area.width(), area.height()) * 28 // 100
        self._shown.resize(side * 3, side * 3 // 2)
        self._shown.move(area.center() - QPoint(side * 3 // 2, side * 3 // 4))
        for place, choice in enumerate(self._toss.choices):
            button = self._buttons[Hand(choice.id)]
            button.setText(f"{choice.key} {choice.label}")
            button.setIcon(icon(shape(Hand(choice.id)), colour))
            button.setIconSize(QSize(side, side) * 0.68)
            button.setStyleSheet(f"font-size: {min(self._look.px(22), side // 6)}px")
            button.resize(side, side * 6 // 5)
            button.move(
                area.center() - button.rect().center() + QPoint((place - 1) * side * 11 // 10, 0)
            )


class _BothHands(QWidget):
    """The winning hand is the bigger, on its player's colour."""

    def __init__(self, look: Look, board: QWidget) -> None:
        super().__init__(board)
        self.toss: TossState | None = None
        self._look = look
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.toss:
            return
        theme, half = self._look.theme, self.width() / 2
        with smooth_painter(self) as painter:
            for place, (colour, hand) in enumerate(self.toss.hands.items()):
                wins = colour is self.toss.winner
                inset = half * (0.02 if wins else 0.13)
                area = QRectF(place * half, 0, half, half).adjusted(inset, inset, -inset, -inset)
                ink = theme.strong(colour)
                fill, rim = (theme.tint(colour), ink) if wins else (theme.paper, theme.edge)
                set_colours(painter, fill, rim, half / 50)
                painter.drawEllipse(area)
                inset = area.width() * 0.17
                symbols.paint(
                    painter, shape(hand), area.adjusted(inset, inset, -inset, -inset), ink
                )

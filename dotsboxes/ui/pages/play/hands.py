"""The three hands of rock-paper-scissors, large over the board."""

from functools import cache, partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QToolButton, QWidget

from dotsboxes.i18n import N_, _, is_chinese
from dotsboxes.model.play.toss import Stage, Toss
from dotsboxes.records.hands import Hand
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.icons import icon
from dotsboxes.ui.style.look import Look

NAMES = {Hand.ROCK: N_("Rock"), Hand.PAPER: N_("Paper"), Hand.SCISSORS: N_("Scissors")}

_SHOWN_MILLISECONDS = 1400
# Each finger's length and its lean in degrees, from the first finger to the little one.
_FINGERS = {
    Hand.ROCK: ((15, 0), (18, 0), (17, 0), (13, 0)),
    Hand.PAPER: ((44, -6), (50, -2), (46, 3), (36, 9)),
    Hand.SCISSORS: ((48, -17), (51, 10), (17, 0), (13, 0)),
}


@cache
def _shape(hand: Hand) -> QPainterPath:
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


def hands_in_order() -> tuple[Hand, ...]:
    """As children chant them in the language of the moment."""
    return (Hand.ROCK, Hand.SCISSORS, Hand.PAPER) if is_chinese() else tuple(Hand)


class HandsOverBoard(QObject):
    """Three buttons to pick with, and then both hands. The board around them can still be used."""

    def __init__(self, toss: Toss, look: Look, board: QWidget) -> None:
        super().__init__(board)
        self._toss = toss
        self._look = look
        self._board = board
        self._buttons = {hand: QToolButton(board) for hand in Hand}
        self._shown = _BothHands(toss, look, board)
        for hand, button in self._buttons.items():
            button.setObjectName("hand")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.clicked.connect(partial(toss.choose, hand))
        self._over = QTimer(self, singleShot=True, interval=_SHOWN_MILLISECONDS)
        self._over.timeout.connect(self._shown.hide)
        board.installEventFilter(self)
        toss.changed.connect(self._on_toss)
        look.changed.connect(self._place)
        self._on_toss()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _on_toss(self) -> None:
        self._over.stop()
        self._shown.setVisible(bool(self._toss.hands))
        self._shown.update()
        if self._toss.stage is Stage.DECIDED:
            self._over.start()
        for button in self._buttons.values():
            button.setVisible(self._toss.stage is Stage.CHOOSING)
        self._place()

    def _place(self) -> None:
        if self._toss.stage is Stage.OFF:
            return
        area, colour = self._board.rect(), self._look.theme.strong(self._toss.chooser)
        side = min(area.width(), area.height()) * 28 // 100
        self._shown.setGeometry(
            area.center().x() - side * 3 // 2,
            area.center().y() - side * 3 // 4,
            side * 3,
            side * 3 // 2,
        )
        for place, hand in enumerate(hands_in_order()):
            button = self._buttons[hand]
            button.setText(f"{place + 1} {_(NAMES[hand])}")
            button.setIcon(icon(_shape(hand), colour))
            button.setIconSize(QSize(side, side) * 0.68)
            button.setStyleSheet(f"font-size: {min(self._look.px(22), side // 6)}px")
            button.resize(side, side * 6 // 5)
            button.move(
                area.center() - button.rect().center() + QPoint((place - 1) * side * 11 // 10, 0)
            )


class _BothHands(QWidget):
    """The winning hand is the bigger, on its player's colour."""

    def __init__(self, toss: Toss, look: Look, board: QWidget) -> None:
        super().__init__(board)
        self._toss = toss
        self._look = look
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, half = self._look.theme, self.width() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (colour, hand) in enumerate(self._toss.hands.items()):
                wins = colour is self._toss.winner
                inset = half * (0.02 if wins else 0.13)
                area = QRectF(place * half, 0, half, half).adjusted(inset, inset, -inset, -inset)
                painter.setPen(
                    QPen(theme.strong(colour) if wins else QColor(theme.edge), half / 50)
                )
                painter.setBrush(theme.tint(colour) if wins else QColor(theme.paper))
                painter.drawEllipse(area)
                inset = area.width() * 0.17
                symbols.paint(
                    painter,
                    _shape(hand),
                    area.adjusted(inset, inset, -inset, -inset),
                    theme.strong(colour),
                )

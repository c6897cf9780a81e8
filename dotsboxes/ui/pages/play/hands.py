"""The three hands of rock-paper-scissors, as buttons and as the result."""

from functools import cache, partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.play.toss import Hand, Stage, Toss
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.icons import icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import row

NAMES = {Hand.ROCK: N_("Rock"), Hand.PAPER: N_("Paper"), Hand.SCISSORS: N_("Scissors")}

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


class HandButtons(QWidget):
    def __init__(self, toss: Toss, look: Look) -> None:
        super().__init__()
        self._toss = toss
        self._look = look
        self._buttons = {hand: QToolButton() for hand in Hand}
        for hand, button in self._buttons.items():
            button.setObjectName("tile")
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(toss.choose, hand))
        self.setLayout(row(*self._buttons.values(), spacing=6))
        self.setContentsMargins(0, 4, 0, 0)
        toss.changed.connect(self._refresh)
        look.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setHidden(self._toss.stage is not Stage.CHOOSING)
        if self.isHidden():
            return
        colour = self._look.theme.strong(self._toss.chooser)
        for hand, button in self._buttons.items():
            button.setText(f"{hand + 1} {_(NAMES[hand])}")
            button.setIcon(icon(_shape(hand), colour))
            button.setIconSize(QSize(self._look.px(44), self._look.px(44)))


class HandsShown(QWidget):
    def __init__(self, toss: Toss, look: Look) -> None:
        super().__init__()
        self._toss = toss
        self._look = look
        toss.changed.connect(self._refresh)
        look.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setVisible(bool(self._toss.hands))
        self.setFixedHeight(self._look.px(72))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.height()
        with QPainter(self) as painter:
            for side, (colour, hand) in zip((-1.2, 0.2), self._toss.hands.items(), strict=False):
                ink = QColor(self._look.theme.strong(colour))
                area = QRectF(self.width() / 2 + side * size, 0, size, size)
                symbols.paint(painter, _shape(hand), area, ink)

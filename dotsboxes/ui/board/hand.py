"""The hand that points at a line, a box or a button. Clicks go straight through it."""

import math
from functools import cache

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QHideEvent, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from dotsboxes.model.screens.pointing import Pointing, Target
from dotsboxes.ui.board.geometry import middle_of
from dotsboxes.ui.board.items import pen
from dotsboxes.ui.board.view import BoardView
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.theme import LIGHT, faded
from dotsboxes.ui.widgets.painting import smooth_painter
from dotsboxes.ui.widgets.picture_button import PictureButton

_MILLISECONDS = 1300
_TAPS = 2
SKIN = "#FFD9B8"
# In units of which the hand is 100 high, with the tip of its finger at the origin.
CREASES = ((10, 42, 10, 54), (27, 45, 27, 57), (43, 50, 43, 62))  # between the folded fingers
_AREA = QRectF(-42, -42, 122, 170)  # with room for the ripple, and to draw back
_FINGER_AND_PALM = (QRectF(-10, 0, 20, 40), QRectF(-27, 35, 86, 62))
_DRAW_BACK = QPointF(12, 24)
_LAYOUT_EVENTS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


class PointingHand(QWidget):
    """Taps twice and then rests. Without animation it only points."""

    def __init__(self, page: QWidget, view: BoardView, look: Look) -> None:
        super().__init__(page)
        self.pointing: Pointing | None = None
        self._is_from_above = False
        self._page = page
        self._view = view
        self._look = look
        self._watched: list[QWidget] = []  # whose moves would move its target
        self._animation = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=_MILLISECONDS
        )
        self._animation.valueChanged.connect(self.update)
        self._after_layout = QTimer(self, singleShot=True, interval=0)
        self._after_layout.timeout.connect(self._place)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def tip(self) -> QPoint:
        """Returns the place in the page that the finger touches."""
        return self.pos() - self._pose(self._is_from_above).mapRect(_AREA).toRect().topLeft()

    @property
    def covered(self) -> list[QRectF]:
        """Lists the parts of the page that it hides while it rests."""
        return self._covered(self.tip, self._is_from_above)

    @property
    def _scale(self) -> float:
        return self._look.px(62) / 100

    def point(self, pointing: Pointing | None) -> None:
        if pointing != self.pointing:
            self.pointing = pointing
            self.hide()
        if pointing or self._watched:
            self._after_layout.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _LAYOUT_EVENTS:
            self._after_layout.start()
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        self._animation.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_moving = self._animation.state() is QVariantAnimation.State.Running
        taps = self._animation.currentValue() * (_TAPS - 0.5) + 0.5 if is_moving else 0
        since_touch = taps % 1
        with smooth_painter(self) as painter:
            painter.translate(self.tip - self.pos())
            painter.setTransform(self._pose(self._is_from_above), combine=True)
            if taps >= 1 and since_touch:
                painter.setPen(pen(faded(QColor(self._look.theme.accent), 1 - since_touch), 6))
                painter.drawEllipse(QPointF(), *[10 + 28 * since_touch] * 2)
            painter.translate(_DRAW_BACK * math.sin(math.pi * since_touch))
            painter.setPen(pen(QColor(LIGHT.ink), 4))
            painter.setBrush(QColor(SKIN))
            painter.drawPath(shape())
            painter.setPen(pen(QColor(LIGHT.ink), 3))
            for crease in CREASES:
                painter.drawLine(*crease)

    def _place(self) -> None:
        widget = self._target()
        self._watch(widget)
        if not self.pointing or not widget or not widget.isVisible():
            self.hide()
            return
        if isinstance(widget, PictureButton):
            tip, self._is_from_above = self._clear_of_words(widget)
        else:
            tip = widget.mapTo(self._page, self._view.mapFromScene(middle_of(self.pointing.name)))
            tip.setY(min(tip.y(), self._page.height() - round(100 * self._scale)))
            self._is_from_above = False
        self.setGeometry(self._pose(self._is_from_above).mapRect(_AREA).toRect().translated(tip))
        if self.isHidden():
            self.show()
            self.raise_()
            if self._look.animated:
                self._animation.start()

    def _target(self) -> QWidget | None:
        if not self.pointing:
            return None
        if self.pointing.target is not Target.ACTION:
            return self._view.viewport()
        return next((e for e in self._buttons() if e.action.id == self.pointing.name), None)

    def _buttons(self) -> list[PictureButton]:
        buttons = self._page.findChildren(PictureButton)
        return [each for each in buttons if each.isVisibleTo(self._page)]

    def _clear_of_words(self, button: PictureButton) -> tuple[QPoint, bool]:
        """Finds the tip, and whether to come from above, that hides the least of any button."""
        page, edge = self._page, round(14 * self._scale)
        words = {e: e.words_area.translated(e.mapTo(page, QPoint())) for e in self._buttons()}

        def harm(way: tuple[QPoint, bool]) -> float:
            parts = self._covered(*way)
            if not all(QRectF(page.rect()).contains(part) for part in parts):
                return math.inf
            hidden = ((each, part & area) for part in parts for each, area in words.items())
            return sum(a.width() * a.height() * (10 if e is button else 1) for e, a in hidden)

        heights = ((button.height() // 2, False), (button.height() - edge, False), (edge, True))
        ways = (
            (button.mapTo(page, QPoint(across, down)), is_from_above)
            for down, is_from_above in heights
            for across in range(button.width() - 2 * edge, edge, -edge)
        )
        return min(ways, key=harm, default=(button.mapTo(page, button.rect().center()), False))

    def _pose(self, is_from_above: bool) -> QTransform:
        return QTransform.fromScale(self._scale, -self._scale if is_from_above else self._scale)

    def _covered(self, tip: QPoint, is_from_above: bool) -> list[QRectF]:
        pose = self._pose(is_from_above)
        return [pose.mapRect(part).translated(tip) for part in _FINGER_AND_PALM]

    def _watch(self, widget: QWidget | None) -> None:
        for each in self._watched:
            each.removeEventFilter(self)
        self._watched = []
        while widget and widget is not self._page.parentWidget():
            widget.installEventFilter(self)
            self._watched.append(widget)
            widget = widget.parentWidget()


@cache
def shape() -> QPainterPath:
    path = QPainterPath(QPointF(-10, 8))
    path.cubicTo(-10, -5, 10, -5, 10, 8)
    path.lineTo(10, 40)
    path.cubicTo(13, 32, 26, 33, 27, 44)
    path.cubicTo(31, 36, 43, 38, 43, 49)
    path.cubicTo(48, 42, 59, 45, 59, 55)
    path.lineTo(59, 72)
    path.cubicTo(59, 88, 50, 97, 36, 97)
    path.lineTo(16, 97)
    path.cubicTo(0, 97, -8, 86, -27, 62)
    path.cubicTo(-33, 52, -21, 45, -10, 60)
    path.closeSubpath()
    return path

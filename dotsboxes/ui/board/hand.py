"""The hand that points at a line, a box or a button. Clicks go straight through it."""

import math
from functools import cache

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QHideEvent, QPainterPath, QPaintEvent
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
_SKIN = "#FFD9B8"
# In units of which the hand is 100 high, with the tip of its finger at the origin.
_AREA = QRectF(-42, -42, 122, 170)  # with room for the ripple, and to draw back
_DRAW_BACK = QPointF(12, 24)
_LAYOUT_EVENTS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


class PointingHand(QWidget):
    """Taps twice and then rests. Without animation it only points."""

    def __init__(self, page: QWidget, view: BoardView, look: Look) -> None:
        super().__init__(page)
        self.pointing: Pointing | None = None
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
        return self.pos() - (_AREA.topLeft() * self._scale).toPoint()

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
            painter.scale(self._scale, self._scale)
            painter.translate(-_AREA.topLeft())
            if taps >= 1 and since_touch:
                painter.setPen(pen(faded(QColor(self._look.theme.accent), 1 - since_touch), 6))
                painter.drawEllipse(QPointF(), *[10 + 28 * since_touch] * 2)
            painter.translate(_DRAW_BACK * math.sin(math.pi * since_touch))
            painter.setPen(pen(QColor(LIGHT.ink), 4))
            painter.setBrush(QColor(_SKIN))
            painter.drawPath(_shape())
            painter.setPen(pen(QColor(LIGHT.ink), 3))
            for x, y in ((10, 42), (27, 45), (43, 50)):
                painter.drawLine(x, y, x, y + 12)

    def _place(self) -> None:
        widget, place = self._target()
        self._watch(widget)
        if not widget or not widget.isVisible():
            self.hide()
            return
        tip, scale = widget.mapTo(self._page, place), self._scale
        tip.setY(min(tip.y(), self._page.height() - round(100 * scale)))
        area = QRectF(_AREA.topLeft() * scale, _AREA.size() * scale)
        self.setGeometry(area.toRect().translated(tip))
        if self.isHidden():
            self.show()
            self.raise_()
            if self._look.animated:
                self._animation.start()

    def _target(self) -> tuple[QWidget | None, QPoint]:
        if not self.pointing:
            return None, QPoint()
        if self.pointing.target is not Target.ACTION:
            return self._view.viewport(), self._view.mapFromScene(middle_of(self.pointing.name))
        for button in self._page.findChildren(PictureButton):
            if button.action.id == self.pointing.name and button.isVisibleTo(self._page):
                across = max(button.width() - round(90 * self._scale), button.width() // 2)
                return button, QPoint(across, button.height() * 2 // 5)
        return None, QPoint()

    def _watch(self, widget: QWidget | None) -> None:
        for each in self._watched:
            each.removeEventFilter(self)
        self._watched = []
        while widget and widget is not self._page.parentWidget():
            widget.installEventFilter(self)
            self._watched.append(widget)
            widget = widget.parentWidget()


@cache
def _shape() -> QPainterPath:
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

"""The field, on which things are moved by dragging, by two clicks or by the keyboard."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.model.land.land import Land
from dotsboxes.model.land.screen import LandScreen
from dotsboxes.players.land import Cell
from dotsboxes.ui.pages.land.drawings import inset, paint_thing
from dotsboxes.ui.pages.land.field_painter import FieldPainter
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import announce
from dotsboxes.ui.widgets.painting import smooth_painter

_STEPS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_TAP_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_DRAG = 0.2  # of a cell. A small hand wobbles as it clicks.


class FieldView(QWidget):
    thing_wanted = Signal()  # by the keyboard, for an empty plot

    def __init__(self, look: Look, land: Land) -> None:
        super().__init__()
        self._look, self._land = look, land
        self._screen = land.screen
        self._cursor: Cell | None = None  # shown once the keyboard is used
        self._pressed: tuple[int, QPointF] | None = None  # a plot, and where on it
        self._dragged_to: QPointF | None = None
        self._aimed_at: int | None = None  # the plot under a thing from the picker
        self._landing = 0  # the plot whose thing springs up
        self._spring = QVariantAnimation(self, startValue=0.4, endValue=1.0, duration=380)
        self._spring.setEasingCurve(QEasingCurve.Type.OutBack)
        self._spring.valueChanged.connect(lambda: self.update())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        land.placed.connect(self._spring_up)

    def show_screen(self, screen: LandScreen) -> None:
        if screen.field != self._screen.field:
            self._pressed = self._dragged_to = None
        self._screen = screen
        self.update()

    @property
    def layout_of_field(self) -> FieldPainter:
        return FieldPainter(self._screen.field, QRectF(self.rect()), self._look.theme)

    def plot_at(self, point: QPointF) -> int | None:
        return self._plot_on(self.layout_of_field.cell_at(point))

    def aim_at(self, plot: int | None) -> None:
        if plot != self._aimed_at:
            self._aimed_at = plot
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        field, theme, plots = self.layout_of_field, self._look.theme, self._screen.field.plots
        lifted = self._pressed[0] if self._pressed and self._dragged_to is not None else None
        with smooth_painter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            field.paint_ground(painter, self._look.px(22))
            for number, plot in enumerate(plots):
                is_chosen = number == self._screen.chosen
                if not plot.thing and self._screen.in_hand:
                    field.paint_waiting(painter, plot.cell, self._screen.in_hand)
                elif not plot.thing:
                    field.paint_empty(painter, plot.cell, is_chosen=is_chosen)
                elif number != lifted:
                    if is_chosen:
                        field.paint_ring(painter, plot.cell, theme.accent, 0.4)
                    self._paint_standing(painter, number, inset(field.square(plot.cell), 0.1))
            if self._aimed_at is not None and self._aimed_at < len(plots):
                field.paint_ring(painter, plots[self._aimed_at].cell, theme.accent)
            if self._cursor and self.hasFocus():
                field.paint_ring(painter, self._cursor, theme.ink)
            if lifted is not None and self._dragged_to is not None:
                if self._plot_on(below := field.cell_at(self._dragged_to)) is not None:
                    field.paint_ring(painter, below, theme.accent)
                square = QRectF(0, 0, field.side, field.side)
                square.moveCenter(self._dragged_to)
                paint_thing(painter, plots[lifted].thing, square)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        cell, self._cursor = self.layout_of_field.cell_at(event.position()), None
        waiting = {each.cell: each.thing for each in self._screen.field.waiting}
        if (plot := self._plot_on(cell)) is not None:
            self._pressed = plot, event.position()
        elif cell in waiting:
            self._land.ask_about(waiting[cell])
        else:
            self._land.reload()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second click would put down what the first has picked up."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed and self._screen.field.plots[self._pressed[0]].thing:
            way = (event.position() - self._pressed[1]).manhattanLength()
            if self._dragged_to is not None or way > self.layout_of_field.side * _DRAG:
                self._dragged_to = event.position()
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._pressed or event.button() is not Qt.MouseButton.LeftButton:
            return
        start, was_dragged = self._pressed[0], self._dragged_to is not None
        self._pressed = self._dragged_to = None
        end = self.plot_at(event.position())
        if end == start:
            self._land.tap(start)
        elif was_dragged and end is not None:
            self._land.move(start, end)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plots, chosen = self._screen.field.plots, self._screen.chosen
        is_holding = self._screen.in_hand or (chosen is not None and plots[chosen].thing)
        at = self._plot_on(self._cursor)
        first_empty = next((number for number, plot in enumerate(plots) if not plot.thing), 0)
        if at is None:
            at = first_empty if chosen is None else chosen
        if event.key() in _STEPS and plots:
            (x, y), (right, up) = plots[at].cell, _STEPS[event.key()]
            onward = self._plot_on((x + right, y + up))
            self._point_at(at if onward is None else onward)
        elif event.key() in _TAP_KEYS and plots and not event.isAutoRepeat():
            self._point_at(at)
            self._land.tap(at)
            if self._screen.chosen == at and not self._screen.field.plots[at].thing:
                self.thing_wanted.emit()
        elif event.key() == Qt.Key.Key_Escape and is_holding:
            self._land.reload()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab and self._screen.field.plots:
            self._point_at(self._screen.chosen or 0)

    def _point_at(self, number: int) -> None:
        plot = self._screen.field.plots[number]
        self._cursor = plot.cell
        announce(self, plot.label)
        self.update()

    def _plot_on(self, cell: Cell | None) -> int | None:
        plots = enumerate(self._screen.field.plots)
        return next((number for number, plot in plots if plot.cell == cell), None)

    def _paint_standing(self, painter: QPainter, number: int, square: QRectF) -> None:
        painter.save()
        if number == self._landing and self._spring.state() is QVariantAnimation.State.Running:
            foot, size = QPointF(square.center().x(), square.bottom()), self._spring.currentValue()
            painter.translate(foot * (1 - size))
            painter.scale(size, size)
        paint_thing(painter, self._screen.field.plots[number].thing, square)
        painter.restore()

    def _spring_up(self, plot: int) -> None:
        self._look.play_sound("box")
        if self._look.animated:
            self._landing = plot
            self._spring.stop()
            self._spring.start()

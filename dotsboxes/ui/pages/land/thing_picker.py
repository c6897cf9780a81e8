"""The tiles from which a thing is picked for a plot."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from dotsboxes.i18n import ngettext
from dotsboxes.model.land.screen import ThingChoice
from dotsboxes.ui.pages.land.drawings import ground, inset, paint_thing
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.painting import (
    PaintedButton,
    paint_stars,
    set_colours,
    smooth_painter,
    write,
)

_COLUMNS = range(3, 7)


class ThingTile(PaintedButton):
    """A thing that is still to come is faint, with the stars that it takes."""

    dragged = Signal(str, QPointF)  # the thing, and where it is on the screen
    dropped = Signal(str, QPointF)

    def __init__(self, look: Look, choice: ThingChoice, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self._is_dragged = False
        self.show_choice(choice)

    def show_choice(self, choice: ThingChoice) -> None:
        self.choice, needed = choice, choice.stars_needed
        self.setText(choice.label)
        self.setToolTip(choice.label)
        stars = ngettext("{count} star", "{count} stars", needed).format(count=needed)
        self.setAccessibleDescription(stars if needed else "")
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag begins at the tile's edge, so a click that wobbles is still a click."""
        super().mouseMoveEvent(event)
        is_held = Qt.MouseButton.LeftButton in event.buttons() and not self.choice.stars_needed
        if is_held and (self._is_dragged or not self.hitButton(event.position().toPoint())):
            self._is_dragged = True
            self.dragged.emit(self.choice.thing, event.globalPosition())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_dragged and event.button() is Qt.MouseButton.LeftButton:
            self._is_dragged = False
            self.dropped.emit(self.choice.thing, event.globalPosition())
        super().mouseReleaseEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, choice, side = self._look.theme, self.choice, self.width()
        is_lit = choice.is_chosen or self.hasFocus() or self.underMouse()
        area = inset(QRectF(self.rect()), 0.045)
        with smooth_painter(self) as painter:
            fill = theme.well if choice.stars_needed else ground(theme).grass[0]
            set_colours(painter, fill, theme.accent if is_lit else None, max(3, side * 0.035))
            painter.drawRoundedRect(area, side * 0.17, side * 0.17)
            painter.setOpacity(0.3 if choice.stars_needed else 1)
            paint_thing(painter, choice.thing, inset(area, 0.07))
            painter.setOpacity(1)
            if choice.stars_needed:
                count = str(choice.stars_needed)
                painter.scale(side / 100, side / 100)
                left = 50 - (36 + 15 * len(count)) / 2
                set_colours(painter, QColor(theme.paper))
                painter.drawRoundedRect(QRectF(left, 62, 100 - 2 * left, 30), 15, 15)
                paint_stars(painter, QRectF(left + 5, 66, 21, 21), 1, 1, theme)
                write(painter, QRectF(left + 28, 62, 60, 29), count, 22, theme.ink, bold=True)


class CarriedThing(QWidget):
    """Follows the pointer from the picker to the land."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.thing = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_thing(painter, self.thing, QRectF(self.rect()))


class ThingPicker(QScrollArea):
    """Its tiles are as large as will fit. If even the smallest do not, it scrolls to the newest."""

    picked = Signal(str)
    dragged = Signal(str, QPointF)
    dropped = Signal(str, QPointF)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.tiles: list[ThingTile] = []
        self._sheet = QWidget()
        self.setObjectName("plain")
        self.setWidget(self._sheet)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_choices(self, choices: tuple[ThingChoice, ...]) -> None:
        for tile, choice in zip(self.tiles, choices, strict=False):
            tile.show_choice(choice)
        if len(choices) == len(self.tiles):
            return
        while len(self.tiles) > len(choices):
            self.tiles[-1].hide()
            self.tiles.pop().deleteLater()
        for choice in choices[len(self.tiles) :]:
            self.tiles.append(tile := ThingTile(self._look, choice, self._sheet))
            tile.clicked.connect(partial(self._pick, choice.thing))
            tile.dragged.connect(self.dragged)
            tile.dropped.connect(self.dropped)
            tile.show()
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def focus_first(self) -> None:
        self.tiles[0].setFocus()
        self.ensureWidgetVisible(self.tiles[0])

    def _pick(self, thing: str) -> None:
        self.picked.emit(thing)

    def _lay_out(self) -> None:
        width, count = self.width(), len(self.tiles)
        fitting = (n for n in _COLUMNS if -(-count // n) * (width // n) <= self.height())
        columns = next(fitting, 0)
        if not columns:
            columns, width = _COLUMNS[-1], width - self.verticalScrollBar().sizeHint().width()
        side = width // columns
        for number, tile in enumerate(self.tiles):
            tile.setGeometry(number % columns * side, number // columns * side, side, side)
        self._sheet.resize(width, -(-count // columns) * side)
        QTimer.singleShot(0, self, lambda: self.ensureVisible(0, self._sheet.height()))

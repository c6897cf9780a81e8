"""A tile for each pupil, which says how they are doing."""

import html
import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from dotsboxes.model.club.pupil_states import PupilState
from dotsboxes.model.screens.card import Tone
from dotsboxes.model.screens.pictures import symbol_colour
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.theme import faded
from dotsboxes.ui.widgets.makers import column, scrolling
from dotsboxes.ui.widgets.painting import CENTRE, PaintedButton, set_colours, smooth_painter, write

_WIDTH, _NARROWEST, _LOWEST, _TALLEST = 150, 112, 40, 72


class PupilTile(PaintedButton):
    def __init__(self, look: Look, state: PupilState) -> None:
        super().__init__()
        self._look = look
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.show_state(state)

    def show_state(self, state: PupilState) -> None:
        self.state = state
        self.setAccessibleName(f"{state.pupil.label}: {state.words}")
        self.setAccessibleDescription(state.detail)
        about = "\n".join(filter(None, (state.pupil.label, state.words, state.detail)))
        self.setToolTip(f"<p style='white-space: pre'>{html.escape(about)}</p>")
        shapes = Qt.CursorShape
        self.setCursor(
            shapes.PointingHandCursor if state.game or state.number else shapes.ArrowCursor
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        state, theme, px = self.state, self._look.theme, self._look.px
        area = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        paper = theme.well if state.is_away else theme.paper
        rim = theme.accent if self.hasFocus() else theme.wrong if state.is_stuck else None
        colour = theme.strong(symbol_colour(state.pupil.symbol))
        ink, tint = theme.ink, {Tone.RIGHT: theme.right, Tone.WRONG: theme.wrong}.get(state.tone)
        if state.is_away:
            colour, ink = faded(QColor(theme.faint_ink), 0.45), theme.faint_ink
        if state.number:
            paper, tint = theme.accent_tint, tint or theme.ink
            rim = theme.ink if self.hasFocus() else theme.accent
        unit = min(area.height() / 56, area.width() / 135, self._look.zoom * 1.15)
        with smooth_painter(self) as painter:
            set_colours(painter, paper, rim, 3)
            painter.drawRoundedRect(area, px(12), px(12))
            middle, left = area.center().y(), area.left() + 46 * unit
            picture = QRectF(area.left() + 9 * unit, middle - 15 * unit, 30 * unit, 30 * unit)
            if state.number:
                wider, size = picture.adjusted(-6 * unit, 0, 6 * unit, 0), round(26 * unit)
                write(painter, wider, state.number, size, theme.accent, CENTRE, bold=True)
            else:
                symbols.paint(painter, symbols.shape(state.pupil.symbol), picture, colour)
            top = middle - (23 if state.words else 12) * unit
            row = QRectF(left, top, area.right() - left - 3, 24 * unit)
            write(painter, row, state.pupil.label, max(round(18 * unit), 12), ink, bold=True)
            row.translate(0, 22 * unit)
            write(painter, row, state.words, max(round(14 * unit), 11), tint or theme.faint_ink)


class PupilTiles(QWidget):
    """They shrink to fit a large class, and scroll only when they would be too small to read."""

    chosen = Signal(object)  # a PupilState

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.tiles: list[PupilTile] = []
        self._look = look
        self._grid = QGridLayout()
        self._columns = 0
        self.setLayout(column(scrolling(column(self._grid, None, spacing=0, stretch=[100]))))
        look.changed.connect(self._arrange)

    def show_states(self, states: Sequence[PupilState]) -> None:
        count = len(self.tiles)
        for tile, state in zip(self.tiles, states, strict=False):
            if tile.state != state:
                tile.show_state(state)
        for tile in self.tiles[len(states) :]:
            self._grid.removeWidget(tile)
            tile.hide()
            tile.deleteLater()
        self.tiles = self.tiles[: len(states)] + [self._tile(each) for each in states[count:]]
        if count != len(states):
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _tile(self, state: PupilState) -> PupilTile:
        tile = PupilTile(self._look, state)
        tile.clicked.connect(lambda: self.chosen.emit(tile.state))
        return tile

    def _arrange(self) -> None:
        px, gap = self._look.px, self._look.px(6)
        rows = max((self.height() + gap) // (px(_LOWEST) + gap), 1)
        fitting = min(math.ceil(len(self.tiles) / rows), self.width() // px(_NARROWEST))
        columns = max(self.width() // px(_WIDTH + 12), fitting, 2)
        self._grid.setSpacing(gap)
        for number in range(max(columns, self._columns)):
            self._grid.setColumnStretch(number, number < columns)
        self._columns = columns
        for tile in self.tiles:
            self._grid.removeWidget(tile)
        for number, tile in enumerate(self.tiles):
            tile.setMinimumHeight(px(_LOWEST))
            tile.setMaximumHeight(px(_TALLEST))
            self._grid.addWidget(tile, *divmod(number, columns))

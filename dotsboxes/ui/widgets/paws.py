"""Paws, which show how strong a character is. More paws are stronger, whoever has them."""

from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QToolButton, QWidget

from dotsboxes.i18n import _
from dotsboxes.players.levels import LADDER, Rung
from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.theme import Theme
from dotsboxes.ui.widgets.makers import row
from dotsboxes.ui.widgets.painting import sized_font, smooth_painter, write

_SMALLEST_PAW = 18  # pixels. A row of smaller ones could not be counted.


@cache
def paw() -> QPainterPath:
    path = QPainterPath(QPointF(0, -4))
    path.cubicTo(16, -4, 20, 10, 29, 20)
    path.cubicTo(40, 36, 26, 48, 12, 43)
    path.quadTo(0, 39, -12, 43)
    path.cubicTo(-26, 48, -40, 36, -29, 20)
    path.cubicTo(-20, 10, -16, -4, 0, -4)
    for x, y in ((-38, -6), (-15, -30), (15, -30), (38, -6)):
        path.addEllipse(QPointF(x, y), 11.5, 15)
    return path


def paws_width(height: float, paws: int) -> float:
    """Says how much room `paint_paws` needs, so that a caller can centre them."""
    metrics = QFontMetricsF(sized_font(_type_size(height), bold=True))
    return 1.1 * height + metrics.horizontalAdvance(f"×{paws}")


def _type_size(height: float) -> int:
    return max(1, round(height * 0.9))


def paint_paws(painter: QPainter, area: QRectF, paws: int, theme: Theme) -> None:
    """Paints a paw and how many there are, from the area's left, and as high as the area."""
    side = area.height()
    symbols.paint(painter, paw(), QRectF(area.left(), area.top(), side, side), QColor(theme.paw))
    count = QRectF(area.left() + 1.1 * side, area.top() - side / 2, 3 * side, 2 * side)
    write(painter, count, f"×{paws}", _type_size(side), theme.paw, bold=True)


class _PawRow(QWidget):
    """Shows a paw for every rung where there is room for that, and otherwise their number."""

    clicked = Signal(int)  # on the paw with this number

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.paws = 0

    @property
    def _pitch(self) -> float:
        return self.width() / len(LADDER)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, pitch, height = self._look.theme, self._pitch, self.height()
        with smooth_painter(self) as painter:
            if pitch < _SMALLEST_PAW:
                side = height * 0.7
                left = (self.width() - paws_width(side, self.paws)) / 2
                paint_paws(painter, QRectF(left, height * 0.15, side, side), self.paws, theme)
                return
            side = min(pitch, height) * 0.84
            for place in range(len(LADDER)):
                area = QRectF((place + 0.5) * pitch - side / 2, (height - side) / 2, side, side)
                colour = theme.paw if place < self.paws else theme.edge
                symbols.paint(painter, paw(), area, QColor(colour))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pitch >= _SMALLEST_PAW:
            self.clicked.emit(int(event.position().x() / self._pitch) + 1)


class PawPicker(QWidget):
    """Goes up and down the whole ladder, so one paw more may be the next character."""

    picked = Signal(object)  # a Rung

    def __init__(self, look: Look, pixels: int) -> None:
        super().__init__()
        self.rung: Rung | None = None
        self._look, self._pixels = look, pixels
        self._row = _PawRow(look)
        self._row.clicked.connect(self._pick)
        self._buttons = {change: QToolButton() for change in (-1, 1)}
        for change, button in self._buttons.items():
            button.setObjectName("paw_step")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setCursor(Qt.CursorShape.PointingHandCursor)
            button.clicked.connect(partial(self._step, change))
        self.setLayout(
            row(self._buttons[-1], self._row, self._buttons[1], spacing=4, stretch=[0, 1])
        )
        look.changed.connect(self._refresh)
        self._refresh()

    def set_rung(self, rung: Rung | None) -> None:
        if rung != self.rung:
            self.rung = rung
            self._refresh()

    def _step(self, change: int) -> None:
        self._pick(self._row.paws + change)

    def _pick(self, paws: int) -> None:
        if self.rung and 1 <= paws <= len(LADDER):
            self.set_rung(LADDER[paws - 1])
            self.picked.emit(self.rung)

    def _refresh(self) -> None:
        rung, side = self.rung, self._look.px(self._pixels)
        self._row.paws = rung.number if rung else 0
        self._row.setMinimumWidth(round(paws_width(side * 0.7, len(LADDER))) + 4)
        self._row.setAccessibleName(rung.label if rung else "")
        self._row.setVisible(bool(rung))
        self._row.update()
        self.setFixedHeight(side)
        for change, button in self._buttons.items():
            shape = icons.plus() if change > 0 else icons.minus()
            button.setVisible(bool(rung))
            button.setEnabled(1 <= self._row.paws + change <= len(LADDER))
            button.setIcon(icons.icon(shape, QColor(self._look.theme.accent)))
            button.setFixedSize(side, side)
            button.setIconSize(QSize(side, side) * 0.7)
            button.setText(_("Harder") if change > 0 else _("Easier"))
            button.setToolTip(button.text())

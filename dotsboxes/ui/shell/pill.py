"""A round-ended button of the heading, with a picture and as much of its name as fits."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import paint_picture
from dotsboxes.ui.style.theme import LIGHT, faded
from dotsboxes.ui.widgets.makers import literal
from dotsboxes.ui.widgets.painting import PaintedButton, set_colours, smooth_painter, write

_PICTURE, _GAP, _WORDS, _ARROW = 30, 9, 22, 24  # at zoom 1


class Pill(PaintedButton):
    """The heading gives it its words and its place."""

    is_quiet = False  # It has no paper of its own, and small grey words.
    has_arrow = False

    def __init__(self, parent: QWidget, look: Look, picture: str) -> None:
        super().__init__(parent)
        self.name = ""
        self.shown_name = ""
        self.is_current = False
        self.has_news = False
        self.has_prize = False
        self._look, self._picture = look, picture
        self._scale, self._padding = 1.0, 0.0

    def set_name(self, name: str) -> None:
        self.name = name
        self.setText(literal(name))

    def fit(self, shown_name: str, *, is_tight: bool) -> int:
        """Returns the width that it needs with these words."""
        self.shown_name = shown_name
        self._scale = self._look.zoom * (0.92 if is_tight else 1)
        self._padding = self._look.zoom * (22 if shown_name and not is_tight else 12)
        font = QFont(QApplication.font().families())
        font.setPixelSize(self._word_size)
        font.setBold(not self.is_quiet)
        words = QFontMetrics(font).horizontalAdvance(shown_name) + 2 if shown_name else 0
        parts = _PICTURE + _GAP * bool(shown_name) + _ARROW * self.has_arrow
        self.update()
        return round(2 * self._padding + parts * self._scale + words)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale, area = self._look.theme, self._scale, QRectF(self.rect())
        paper, ink, tint = theme.paper, QColor(theme.ink), QColor(theme.accent)
        if self.is_current:
            paper, ink, tint = theme.accent, QColor(theme.on_accent), QColor(theme.on_accent)
        elif not self.isEnabled():
            paper, ink, tint = theme.window, faded(ink, 0.38), faded(ink, 0.38)
        elif self.underMouse() or self.isDown():
            paper = theme.accent_tint
        elif self.is_quiet:
            paper, ink, tint = theme.window, QColor(theme.faint_ink), QColor(theme.faint_ink)
        side, middle = _PICTURE * scale, area.center().y()
        with smooth_painter(self) as painter:
            set_colours(painter, paper, theme.ink if self.hasFocus() else None, 2)
            painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), middle - 1, middle - 1)
            self._paint_picture(painter, QRectF(self._padding, middle - side / 2, side, side), tint)
            words = area.adjusted(self._padding + side + _GAP * scale, 0, 0, -scale)
            write(painter, words, self.shown_name, self._word_size, ink, bold=not self.is_quiet)
            if self.has_arrow:
                tip = QPointF(area.right() - self._padding - 8 * scale, middle + 4 * scale)
                painter.setPen(QPen(QColor(theme.faint_ink), 3 * scale, c=Qt.PenCapStyle.RoundCap))
                for way in (-7, 7):
                    painter.drawLine(tip, tip + QPointF(way, -7) * scale)
            if self.has_news:
                set_colours(painter, theme.wrong)
                radius = 7 * scale
                painter.drawEllipse(area.topRight() + QPointF(-radius, radius), radius, radius)
            if self.has_prize:
                self._paint_prize(painter)

    def _paint_prize(self, painter: QPainter) -> None:
        """It is a gold badge with the plus of an empty plot."""
        radius = 12 * self._scale
        centre = QPointF(self.width() - radius - 1, radius + 1)
        set_colours(painter, self._look.theme.gold, self._look.theme.paper, 2)
        painter.drawEllipse(centre, radius, radius)
        painter.setPen(QPen(QColor(LIGHT.ink), radius / 4, c=Qt.PenCapStyle.RoundCap))
        for arm in (QPointF(radius / 2.2, 0), QPointF(0, radius / 2.2)):
            painter.drawLine(centre - arm, centre + arm)

    @property
    def _word_size(self) -> int:
        return round(self._scale * (18 if self.is_quiet else _WORDS))

    def _paint_picture(self, painter: QPainter, area: QRectF, colour: QColor) -> None:
        paint_picture(painter, self._picture, area, colour)


class PlayerPill(Pill):
    """Shows the player's own picture, or a figure for a guest."""

    has_arrow = True
    symbol: str | None = None

    def _paint_picture(self, painter: QPainter, area: QRectF, colour: QColor) -> None:
        theme = self._look.theme
        shape = symbols.shape(self.symbol) if self.symbol else icons.figure()
        ink = QColor(theme.orange if self.symbol else theme.faint_ink)
        symbols.paint(painter, shape, area, ink)

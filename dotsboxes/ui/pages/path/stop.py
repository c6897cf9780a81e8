"""One stop on the path, as a round button with its name and its stars."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from dotsboxes.model.screens.card import Face
from dotsboxes.teaching.course import path_words
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.path import Match, Stop
from dotsboxes.teaching.course.stars import MOST_STARS
from dotsboxes.teaching.sayings import Mood
from dotsboxes.ui.board.thumbnail import thumbnail
from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.faces import paint_face
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.theme import faded
from dotsboxes.ui.widgets.painting import (
    CENTRE,
    PaintedButton,
    paint_stars,
    set_colours,
    sized_font,
    smooth_painter,
    write,
)
from dotsboxes.ui.widgets.reading_label import write_with_pinyin

_CENTRE = 56  # from its top, in the units of the trail


class StopButton(PaintedButton):
    def __init__(self, stop: Stop, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.stop = stop
        self.stars = 0
        self.is_next = False
        self.symbol: str | None = None  # the learner's
        self.scale = 1.0  # pixels to a unit
        self._begun = 0.0  # how far it is on the way to its first star
        self._look = look
        self._picture: QPixmap | None = None

    @property
    def centre(self) -> QPointF:
        """Returns the middle of its disc, in its parent's coordinates."""
        return QPointF(self.x() + self.width() / 2, self.y() + _CENTRE * self.scale)

    def set_state(self, stars: int, begun: float, *, is_next: bool) -> None:
        self._begun = begun
        self.stars, self.is_next, self._picture = stars, is_next, None
        self.setText(path_words.name(self.stop))
        self.setAccessibleDescription("★" * stars)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = self._look.theme, self.scale
        radius, half = 48, self.width() / scale / 2
        is_lit = bool(self.stars) or self.is_next
        with smooth_painter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(scale, scale)
            painter.translate(half, _CENTRE)
            if self.is_next or self.underMouse() or self.hasFocus():
                set_colours(painter, faded(QColor(theme.accent), 0.45 if self.hasFocus() else 0.2))
                painter.drawEllipse(QPointF(), 55, 55)
            rim = theme.accent if self.is_next else theme.orange if self.stars else theme.edge
            set_colours(painter, theme.paper, rim, 4)
            painter.drawEllipse(QPointF(), radius, radius)
            if self._begun and not self.stars:
                painter.setPen(QPen(QColor(theme.orange), 6, c=Qt.PenCapStyle.RoundCap))
                ring = QRectF(-radius, -radius, 2 * radius, 2 * radius)
                painter.drawArc(ring, 90 * 16, -round(360 * 16 * self._begun))
            self._paint_picture(painter, is_lit)
            if self.is_next:
                self._paint_learner(painter)
            painter.setPen(QColor(theme.ink))
            stars = QRectF(-44, self.height() / scale - _CENTRE - 34, 28, 28)
            painter.setFont(sized_font(19 if half > 66 else 16, bold=self.is_next))
            name = QRectF(3 - half, 46, 2 * half - 6, stars.top() - 42)
            text, ink = self.text(), painter.pen().color()
            if not write_with_pinyin(
                painter, self._look, name, text, 19, ink, CENTRE, bold=self.is_next
            ):
                painter.drawText(name, CENTRE | Qt.TextFlag.TextWordWrap, text)
            paint_stars(painter, stars, self.stars, MOST_STARS, theme)

    def _paint_learner(self, painter: QPainter) -> None:
        theme = self._look.theme
        set_colours(painter, theme.orange_tint, theme.orange, 3)
        painter.drawEllipse(QPointF(-33, -33), 20, 20)
        shape = symbols.shape(self.symbol) if self.symbol else icons.figure()
        symbols.paint(painter, shape, QRectF(-47, -47, 28, 28), QColor(theme.orange))

    def _paint_picture(self, painter: QPainter, is_lit: bool) -> None:
        theme, stop = self._look.theme, self.stop
        if isinstance(stop, Match):
            mood = Mood.PLEASED if self.stars else Mood.CALM
            paint_face(painter, Face.of_level(stop.level, mood), QRectF(-39, -40, 78, 78))
        elif isinstance(stop, Lesson):
            area = QRectF(-32, -32, 64, 64)
            pixels = round(painter.deviceTransform().mapRect(area).width())
            if not self._picture or self._picture.width() != pixels:
                self._picture = thumbnail(stop.picture.record, theme, pixels, boldness=2.2)
            painter.setOpacity(1 if is_lit else 0.7)
            painter.drawPixmap(area, self._picture, QRectF(self._picture.rect()))
            painter.setOpacity(1)
        else:
            ink = theme.accent if is_lit else theme.faint_ink
            write(painter, QRectF(-40, -44, 80, 84), "?", 62, ink, CENTRE, bold=True)

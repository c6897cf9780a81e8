"""The path itself: a band for each chapter, and a trail that winds through its stops."""

import itertools
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.learn.path import LearningPath
from dotsboxes.teaching.course.path import Chapter, chapters
from dotsboxes.teaching.course.stars import share_begun
from dotsboxes.ui.pages.path.stop import StopButton
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import paint_picture
from dotsboxes.ui.style.theme import faded
from dotsboxes.ui.widgets.painting import CENTRE, set_colours, smooth_painter, write
from dotsboxes.ui.widgets.reading_label import write_with_pinyin

# The trail is drawn in units, and scaled to its real width. In a small window it is fewer units
# wide, so that its words stay legible, and its bands are taller, for names on two lines.
_WIDE, _NARROW = (720, 226), (510, 230)  # its width, and a band's height
_NARROW_BELOW = 600  # pixels
_FOR_PINYIN = 20  # more height for a band
_GAP, _SIDE, _HEADING = 12, 20, 38
_HUES = ("#F5B921", "#7C6BD5", "#E2574C", "#2FA59A", "#F08A1C", "#4C8FE2")


class Trail(QWidget):
    def __init__(self, path: LearningPath, look: Look) -> None:
        super().__init__()
        self._path = path
        self._look = look
        self._finished = [False] * len(chapters())
        self._rows = [[StopButton(stop, look, self) for stop in each.stops] for each in chapters()]
        for button in self.buttons:
            button.clicked.connect(partial(self._open, button))
        look.changed.connect(self._lay_out)

    @property
    def buttons(self) -> list[StopButton]:
        return list(itertools.chain(*self._rows))

    @property
    def _units(self) -> tuple[int, int]:
        whole, band = _NARROW if self.width() < _NARROW_BELOW else _WIDE
        return whole, band + _FOR_PINYIN * self._look.has_pinyin

    def refresh(self, symbol: str | None) -> None:
        """The learner's symbol stands at the next stop, like a piece on a board game."""
        upcoming = self._path.next_stop
        for button in self.buttons:
            button.symbol = symbol
            button.set_state(
                self._path.stars(button.stop),
                share_begun(button.stop, self._path.progress.ticks),
                is_next=button.stop.id == upcoming.id,
            )
        self._finished = list(map(self._path.is_finished, chapters()))
        self.update()

    def top_of(self, chapter: Chapter) -> int:
        whole, band = self._units
        return round(chapters().index(chapter) * (band + _GAP) * self.width() / whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        whole, band = self._units
        scale = self.width() / whole
        self.setMinimumHeight(round(scale * ((band + _GAP) * len(self._rows) - _GAP)))
        for number, buttons in enumerate(self._rows):
            width = (whole - 2 * _SIDE) / len(buttons)
            for place, button in enumerate(buttons[:: -1 if number % 2 else 1]):
                top = number * (band + _GAP) + _HEADING
                area = _SIDE + place * width, top, width, band - _HEADING
                button.scale = scale
                button.setGeometry(QRect(*(round(each * scale) for each in area)))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.width() / self._units[0]
        with smooth_painter(self) as painter:
            painter.save()
            painter.scale(scale, scale)
            for number, chapter in enumerate(chapters()):
                self._paint_band(painter, number, _(chapter.title))
            painter.restore()
            for one, other in itertools.pairwise(self.buttons):
                self._paint_link(painter, one, other, scale)

    def _open(self, button: StopButton) -> None:
        self._path.open(button.stop)

    def _paint_band(self, painter: QPainter, number: int, title: str) -> None:
        theme, (whole, band) = self._look.theme, self._units
        top = number * (band + _GAP)
        set_colours(painter, faded(QColor(_HUES[number % len(_HUES)]), 0.16))
        painter.drawRoundedRect(QRectF(0, top, whole, band), 18, 18)
        badge = QRectF(52, top + 9, 27, 27)
        painter.setBrush(QColor(theme.ink))
        painter.drawEllipse(badge)
        write(painter, badge, str(number + 1), 17, theme.paper, CENTRE, bold=True)
        if self._finished[number]:
            medal = QRectF(16, top + 8, 29, 29)
            set_colours(painter, theme.right)
            painter.drawEllipse(medal)
            paint_picture(painter, "yes", medal.adjusted(5, 5, -5, -5), theme.on_accent)
        tall = QRectF(88, top + 1, 600, 44)
        if not write_with_pinyin(painter, self._look, tall, title, 21, theme.ink, bold=True):
            write(painter, QRectF(88, top + 5, 600, 34), title, 21, theme.ink, bold=True)

    def _paint_link(
        self, painter: QPainter, one: StopButton, other: StopButton, scale: float
    ) -> None:
        """The link is solid where the learner has walked it, and dotted ahead."""
        theme, start, end = self._look.theme, one.centre, other.centre
        path = QPainterPath(start)
        if start.y() == end.y():
            path.lineTo(end)
        else:  # It swings out to the band's edge, round the names.
            is_right = start.x() > self.width() / 2
            x = self.width() + 14 * scale if is_right else -14 * scale
            path.cubicTo(QPointF(x, start.y()), QPointF(x, end.y()), end)
        pen = QPen(QColor(theme.orange), 9 * scale, c=Qt.PenCapStyle.RoundCap)
        if not one.stars or not (other.stars or other.is_next):
            pen.setColor(faded(QColor(theme.faint_ink), 0.35))
            pen.setDashPattern([0.01, 2])
        painter.strokePath(path, pen)

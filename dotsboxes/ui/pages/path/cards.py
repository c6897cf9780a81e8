"""The cards beside the path: the ranger's own, and those that lead to a puzzle."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.learn.puzzle_choices import PuzzleChoice
from dotsboxes.players.profile import Profile
from dotsboxes.records.record import Record
from dotsboxes.teaching.course.ranks import rank_for, share_of_ranks
from dotsboxes.ui.board.thumbnail import thumbnail
from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.painting import (
    PaintedButton,
    paint_stars,
    set_colours,
    smooth_painter,
    write,
)
from dotsboxes.ui.widgets.rank_bar import paint_rank_bar

_HEIGHT = 104  # Each is drawn in these units, and scaled to its real height.


class RangerCard(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._learner: Profile | None = None
        self._stars = 0

    def set_ranger(self, learner: Profile | None, stars: int) -> None:
        self._learner, self._stars = learner, stars
        self.setAccessibleName(f"{self._name}. {rank_for(stars).label}. {stars} ★")
        self.update()

    @property
    def _name(self) -> str:
        return self._learner.label if self._learner else _("Guest")

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rank = self._look.theme, rank_for(self._stars)
        ink, orange = theme.ink, QColor(theme.orange)
        share = share_of_ranks(self._stars)
        with smooth_painter(self) as painter:
            width = _frame(painter, self, theme.orange_tint, theme.orange, 3)
            shape = symbols.shape(self._learner.symbol) if self._learner else icons.figure()
            symbols.paint(painter, shape, QRectF(22, 23, 58, 58), orange)
            write(painter, QRectF(98, 10, width - 200, 38), self._name, 25, ink, bold=True)
            write(painter, QRectF(width - 58, 12, 50, 36), str(self._stars), 24, ink, bold=True)
            write(painter, QRectF(98, 44, width - 120, 28), rank.label, 19, ink)
            paint_stars(painter, QRectF(width - 88, 18, 25, 25), 1, 1, theme)
            bar = QRectF(98, 78, width - 122, 10)
            paint_rank_bar(painter, bar, share, theme.paper, theme.orange)


class PuzzleCard(PaintedButton):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._record: Record | None = None

    def show_choice(self, choice: PuzzleChoice) -> None:
        self._record = choice.record
        self.setText(choice.title)
        self.setAccessibleDescription(choice.note)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, is_aimed_at = self._look.theme, self.underMouse() or self.hasFocus()
        with smooth_painter(self) as painter:
            rim = theme.accent if is_aimed_at else theme.edge
            width = _frame(painter, self, theme.paper, rim, 1 + is_aimed_at)
            if self._record:
                area = QRectF(16, 14, 76, 76)
                pixels = round(painter.deviceTransform().mapRect(area).width())
                picture = thumbnail(self._record, theme, pixels, boldness=1.8)
                painter.drawPixmap(area, picture, QRectF(picture.rect()))
            title, note = self.text(), self.accessibleDescription()
            write(painter, QRectF(110, 20, width - 120, 36), title, 23, theme.ink, bold=True)
            write(painter, QRectF(110, 54, width - 120, 28), note, 17, theme.faint_ink)


def _frame(painter: QPainter, card: QWidget, fill: str, rim: str, rim_width: int) -> float:
    """Scales the painter and draws the card's outline. Returns the card's width in its units."""
    scale = card.height() / _HEIGHT
    painter.scale(scale, scale)
    set_colours(painter, fill, rim, rim_width)
    painter.drawRoundedRect(QRectF(1.5, 1.5, card.width() / scale - 3, _HEIGHT - 3), 16, 16)
    return card.width() / scale

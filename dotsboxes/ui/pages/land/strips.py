"""The two strips beside the land: the player's stars, and who can move in next."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.model.land.screen import LandScreen
from dotsboxes.ui.style.faces import paint_face
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import row
from dotsboxes.ui.widgets.painting import paint_stars, set_colours, smooth_painter, write
from dotsboxes.ui.widgets.rank_bar import paint_rank_bar
from dotsboxes.ui.widgets.reading_label import ReadingLabel

_HEIGHT = 80  # Each is drawn in these units, and scaled to its real height.


class _Strip(QWidget):
    def __init__(self, look: Look, screen: LandScreen) -> None:
        super().__init__()
        self._look, self._screen = look, screen

    def show_screen(self, screen: LandScreen) -> None:
        self._screen = screen
        self.update()

    def _begin(self, painter: QPainter) -> float:
        """Scales the painter and draws the paper. Returns its width, in the strip's units."""
        scale = self.height() / _HEIGHT
        painter.scale(scale, scale)
        set_colours(painter, self._look.theme.paper)
        painter.drawRoundedRect(QRectF(0, 0, self.width() / scale, _HEIGHT), 20, 20)
        return self.width() / scale


class RankStrip(_Strip):
    def show_screen(self, screen: LandScreen) -> None:
        super().show_screen(screen)
        self.setAccessibleName(screen.rank)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, screen = self._look.theme, self._screen
        with smooth_painter(self) as painter:
            room = self._begin(painter) - 108
            paint_stars(painter, QRectF(18, 14, 50, 50), 1, 1, theme)
            write(painter, QRectF(86, 8, room, 36), screen.rank, 24, theme.ink, bold=True)
            bar = QRectF(86, 48, room, 16)
            paint_rank_bar(painter, bar, screen.share_of_ranks, theme.edge, theme.gold)


class NeighbourStrip(_Strip):
    def __init__(self, look: Look, screen: LandScreen) -> None:
        super().__init__(look, screen)
        self._words = ReadingLabel(look, style="card_body", wrap=False)
        self._row = row(self._words)
        self.setLayout(self._row)

    def show_screen(self, screen: LandScreen) -> None:
        super().show_screen(screen)
        scale = self.height() / _HEIGHT
        self._row.setContentsMargins(round(86 * scale), 0, 0, 0)
        self._words.setStyleSheet(f"font-size: {round(24 * scale)}px")
        self._words.setText(screen.neighbour_words)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._begin(painter)
            if self._screen.neighbour:
                paint_face(painter, self._screen.neighbour, QRectF(12, 8, 64, 64))

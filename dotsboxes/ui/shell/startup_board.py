"""The board alone, in the place where it will stay, while the rest of the window is built.

It paints for itself, because fonts and the graphics scene each take longer to load than all of
this. A test holds it to the real board.
"""

from PySide6.QtCore import QEventLoop, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QMainWindow, QWidget

from dotsboxes.records.record import Record
from dotsboxes.ui.board.geometry import CELL, SYMBOL_SCALE, Geometry, centre, point, segment
from dotsboxes.ui.style import metrics, symbols
from dotsboxes.ui.style.theme import Theme

_EXPOSURE_MILLISECONDS = 150  # to wait for the desktop to show the frame, before carrying on anyway
_FIT_MARGIN = 2  # what a view leaves around its scene


class StartupBoard(QWidget):
    def __init__(self, record: Record, theme: Theme, text_size: int = 100) -> None:
        super().__init__()
        self._text_size = text_size
        self._record = record
        self._theme = theme
        self._loop = QEventLoop(self)
        self._geometry = Geometry(record.game.grid)

    def show_at_once(self, frame: QMainWindow) -> None:
        """Clicks and keys wait, and reach the real board."""
        frame.setCentralWidget(self)
        self.show()
        QTimer.singleShot(_EXPOSURE_MILLISECONDS, self._loop, self._loop.quit)
        self._loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._theme.window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._lay_paper(painter)
            self._paint_boxes(painter)
            self._paint_lines_and_dots(painter)
        # Qt sends a picture to the screen only when it has a moment with nothing to do.
        QTimer.singleShot(1, self._loop, self._loop.quit)

    def _lay_paper(self, painter: QPainter) -> None:
        """It leaves the painter in the scene's units."""
        zoom = metrics.zoom_for(self.size(), self._text_size)
        area = QRectF(metrics.board_area(self.size(), self._text_size))
        painter.setPen(QColor(self._theme.edge))
        painter.setBrush(QColor(self._theme.paper))
        corner = metrics.BOARD_CORNER * zoom
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)
        border = 2 * (1 + round(metrics.BOARD_PADDING * zoom) + _FIT_MARGIN)
        bounds = self._geometry.bounds(labelled=True)
        scale = min(
            (area.width() - border) / bounds.width(), (area.height() - border) / bounds.height()
        )
        painter.translate(area.center() - bounds.center() * scale)
        painter.scale(scale, scale)

    def _paint_boxes(self, painter: QPainter) -> None:
        outline, size = self._geometry.box_outline(), CELL * SYMBOL_SCALE
        for seat, boxes in zip(self._record.seats, self._record.game.position.taken, strict=True):
            tint, colour = self._theme.tint(seat.colour), self._theme.strong(seat.colour)
            for middle in map(centre, boxes):
                painter.fillPath(outline.translated(middle), tint)
                area = QRectF(-size / 2, -size / 2, size, size).translated(middle)
                symbols.paint(painter, symbols.shape(seat.symbol), area, colour)

    def _paint_lines_and_dots(self, painter: QPainter) -> None:
        game, seats, geometry = self._record.game, self._record.seats, self._geometry
        colours = {move.line: seats[move.player].colour for move in game.moves}
        for line in game.position.drawn:
            painter.setPen(QPen(self._theme.strong(colours.get(line)), geometry.line_width))
            painter.drawLine(segment(line))
        painter.setPen(QPen(QColor(self._theme.paper), geometry.dot_rim))
        painter.setBrush(QColor(self._theme.ink))
        for dot in game.grid.dots:
            painter.drawEllipse(point(dot), geometry.dot_radius, geometry.dot_radius)

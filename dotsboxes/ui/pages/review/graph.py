"""The margin over the moves. What is proven is filled in, and what is estimated is dotted."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.records.record import Colour
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.look import Look


class MarginGraph(QWidget):
    def __init__(self, reviewer: Reviewer, look: Look) -> None:
        super().__init__()
        self._reviewer = reviewer
        self._look = look
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        reviewer.changed.connect(self.update)
        look.changed.connect(self._restyle)
        self._restyle()

    def x_of(self, step: float) -> float:
        """The left edge of this step's bar."""
        plot = self._plot
        return plot.left() + plot.width() * step / (len(self._reviewer.review.game.moves) + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        step = (event.position().x() - self.x_of(0)) / (self.x_of(1) - self.x_of(0))
        self._reviewer.go_to(int(step))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, plot, step = self._look.theme, self._plot, self._reviewer.step
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.edge))
            painter.setBrush(QColor(theme.paper))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)
            cursor = QRectF(self.x_of(step), 2, self.x_of(1) - self.x_of(0), self.height() - 4)
            painter.fillRect(cursor, QColor(theme.accent_tint))
            painter.drawLine(
                QPointF(plot.left(), plot.center().y()), QPointF(plot.right(), plot.center().y())
            )
            self._paint_margins(painter)
            self._paint_sides(painter)
            painter.setPen(QPen(QColor(theme.accent), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(cursor)

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(self._look.px(34), 8, -10, -8)

    def _paint_margins(self, painter: QPainter) -> None:
        review, plot, theme = self._reviewer.review, self._plot, self._look.theme
        orange = self._reviewer.board.record.player(Colour.ORANGE)
        margins = {step: review.margin(step, orange) or 0 for step in review.answers}
        scale = plot.height() / 2 / max([3, *map(abs, margins.values())])
        for step, margin in margins.items():
            top = plot.center().y() - margin * scale
            colour = theme.strong(Colour.ORANGE if margin > 0 else Colour.GREEN if margin else None)
            left, right = self.x_of(step), self.x_of(step + 1)
            if review.is_proven(step):
                bar = QRectF(
                    QPointF(left + 0.3, top), QPointF(right - 0.3, plot.center().y())
                ).normalized()
                painter.fillRect(bar if margin else bar.adjusted(0, -1.5, 0, 1.5), colour)
            else:
                painter.setPen(QPen(colour, 1))
                painter.setBrush(QColor(theme.paper))
                radius = min(3, (right - left) / 2.6)
                painter.drawEllipse(QPointF((left + right) / 2, top), radius, radius)

    def _paint_sides(self, painter: QPainter) -> None:
        size = self._look.px(18)
        for colour, top in ((Colour.ORANGE, 9), (Colour.GREEN, self.height() - 9 - size)):
            shape = symbols.shape(self._reviewer.board.record.seat(colour).symbol)
            symbols.paint(
                painter, shape, QRectF(9, top, size, size), self._look.theme.strong(colour)
            )

    def _restyle(self) -> None:
        self.setFixedHeight(self._look.px(104 if self._look.zoom >= 1 else 72))
        self.setAccessibleName(_("Who is ahead, move by move"))
        self.setToolTip(_("Bars are certain. Small circles are guesses."))

"""The game over its moves. Proven scores are bars, and a chance of winning is a line of circles."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.records import words
from dotsboxes.records.record import Colour
from dotsboxes.teaching.review.standing import Mark, Standing
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.painting import CENTRE, RIGHT, set_colours, smooth_painter, write


class MarginGraph(QWidget):
    """Orange is up. The chance's scale is on the left, where the guesses are."""

    def __init__(self, reviewer: Reviewer, look: Look) -> None:
        super().__init__()
        self._reviewer = reviewer
        self._look = look
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        reviewer.changed.connect(self.update)
        look.changed.connect(self._restyle)
        self._restyle()

    @property
    def standings(self) -> list[Standing]:
        """Returns how orange stands at each step."""
        review, record = self._reviewer.work.review, self._reviewer.tree.record
        orange = record.player(Colour.ORANGE)
        return [review.standing(step, orange) for step in range(len(review.positions))]

    def x_of(self, step: float) -> float:
        """Returns the left edge of this step's bar."""
        plot = self._plot
        return plot.left() + plot.width() * step / len(self._reviewer.work.review.positions)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        step = (event.position().x() - self.x_of(0)) / (self.x_of(1) - self.x_of(0))
        self._reviewer.go_to_step(int(step))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, plot, standings = self._look.theme, self._plot, self.standings
        boxes = len(self._reviewer.board.game.grid.boxes)
        most = max([2 + boxes % 2, *(abs(each.low) for each in standings if each.is_exact)])
        step = self._reviewer.tree.fork(self._reviewer.path)
        cursor = QRectF(self.x_of(step), plot.top(), self.x_of(1) - self.x_of(0), plot.height())
        with smooth_painter(self) as painter:
            set_colours(painter, theme.paper, theme.edge)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)
            painter.fillRect(cursor, QColor(theme.accent_tint))
            self._paint_scales(painter, boxes, most)
            self._paint_numbers(painter, len(standings))
            for number, standing in enumerate(standings):
                self._paint_standing(painter, number, standing, most)
            self._paint_turns(painter)
            painter.setPen(QPen(QColor(theme.accent), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(cursor)
            self._paint_unknown(painter, standings)

    @property
    def _plot(self) -> QRectF:
        px = self._look.px
        return QRectF(self.rect()).adjusted(px(58), px(12), -px(56), -px(24))

    def _y_of(self, share: float) -> float:
        """The scale runs from -1 at the bottom to 1 at the top."""
        return self._plot.center().y() - share * self._plot.height() / 2

    def _paint_scales(self, painter: QPainter, boxes: int, most: int) -> None:
        plot, px, theme = self._plot, self._look.px, self._look.theme
        for side, colour in ((1, Colour.ORANGE), (0, None), (-1, Colour.GREEN)):
            y = self._y_of(side)
            painter.setPen(QColor(theme.edge))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            area = QRectF(0, y - px(8), plot.left() - px(4), px(16))
            write(painter, area, "100%" if side else "50%", px(12), theme.faint_ink, RIGHT)
            if colour:
                area = QRectF(plot.right() + px(4), y - px(8), px(48), px(16))
                score = words.scoreline((boxes + most) // 2, (boxes - most) // 2)
                write(painter, area, score, px(12), theme.strong(colour), bold=True)
                shape = symbols.shape(self._reviewer.tree.record.seat(colour).symbol)
                area = QRectF(px(7), y - px(7), px(14), px(14))
                symbols.paint(painter, shape, area, theme.strong(colour))

    def _paint_numbers(self, painter: QPainter, steps: int) -> None:
        px, width = self._look.px, self.x_of(1) - self.x_of(0)
        every = next((count for count in (1, 2, 5, 10, 20) if count * width >= px(32)), 50)
        top, ink = self._plot.bottom() + px(5), self._look.theme.faint_ink
        for step in range(0, steps, every):
            area = QRectF(self.x_of(step + 0.5) - px(15), top, px(30), px(16))
            write(painter, area, str(step), px(12), ink, CENTRE)

    def _paint_standing(self, painter: QPainter, step: int, standing: Standing, most: int) -> None:
        """A win that is proven without its score is a filled circle."""
        if standing.chance is None:
            return
        theme, lead = self._look.theme, standing.chance - 50
        colour = theme.strong(Colour.ORANGE if lead > 0 else Colour.GREEN if lead else None)
        left, right = self.x_of(step), self.x_of(step + 1)
        if standing.is_exact:
            top = QPointF(left + 0.3, self._y_of(standing.low / most))
            bar = QRectF(top, QPointF(right - 0.3, self._y_of(0))).normalized()
            painter.fillRect(bar if lead else bar.adjusted(0, -1.5, 0, 1.5), colour)
        else:
            set_colours(painter, colour if standing.result else theme.paper, colour, 1.2)
            radius = min(max((right - left) / 2.6, 1.5), self._look.px(3.5))
            painter.drawEllipse(QPointF((left + right) / 2, self._y_of(lead / 50)), radius, radius)

    def _paint_unknown(self, painter: QPainter, standings: list[Standing]) -> None:
        """Says why the first steps are blank, if there is room."""
        known = (step for step, each in enumerate(standings) if each.chance is not None)
        plot, px = self._plot, self._look.px
        area = QRectF(
            plot.topLeft(), QPointF(self.x_of(next(known, len(standings))), self._y_of(0))
        )
        if area.width() >= px(100):
            painter.setBackground(QColor(self._look.theme.paper))  # It hides the cursor's edges.
            painter.setBackgroundMode(Qt.BGMode.OpaqueMode)
            write(painter, area, _("Not proven yet."), px(12), self._look.theme.faint_ink, CENTRE)

    def _paint_turns(self, painter: QPainter) -> None:
        """Puts a tick under each move that changed who wins."""
        painter.setPen(QPen(QColor(self._look.theme.wrong), 2))
        for step, mark in self._reviewer.work.review.marks():
            if mark is Mark.DECISIVE:
                foot = QPointF(self.x_of(step + 1.5), self._plot.bottom() + 2)
                painter.drawLine(foot, foot + QPointF(0, self._look.px(4)))

    def _restyle(self) -> None:
        self.setFixedHeight(self._look.px(120 if self._look.is_roomy else 96))
        self.setAccessibleName(_("Who is ahead, move by move"))
        self.setToolTip(_("Bars are proven final scores. Circles are the chance of winning."))

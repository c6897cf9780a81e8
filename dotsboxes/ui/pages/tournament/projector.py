"""A table or a bracket on the whole screen, as large as fits."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget

from dotsboxes.club.posters import BracketPoster, Poster, TablePoster
from dotsboxes.club.tournament_words import Rows
from dotsboxes.i18n import _
from dotsboxes.model.room.loader import RoomLoader
from dotsboxes.ui.pages.room.claims_bar import ClaimsBar
from dotsboxes.ui.paper.bracket import paint_bracket
from dotsboxes.ui.paper.table_sheet import column_needs, paint_row
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, column, row
from dotsboxes.ui.widgets.painting import write

_MOST_COLUMNS = 5
_FEWEST_ROWS = 7  # A shorter table is no larger for it.
_LETTERS = 0.62  # of a row's height
_SEATS_IN_A_WING = 16


class Projector(QDialog):
    """Esc, F5 or a click anywhere closes it too."""

    def __init__(
        self,
        parent: QWidget,
        look: Look,
        poster: Callable[[], Poster | None],
        room_loader: RoomLoader,
    ) -> None:
        super().__init__(parent)
        self.rows: Rows = []
        self._poster_now = poster
        self._poster: Poster | None = None
        self._look, self._room_loader = look, room_loader
        self.claims = ClaimsBar()
        self.setLayout(
            column(row(None, button(_("Close"), self.reject, "slim")), None, self.claims)
        )
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        room_loader.changed.connect(self._show_claims)
        self._show_claims()
        self.refresh()

    def refresh(self) -> None:
        """If its tournament has gone, it goes on showing what it last showed."""
        if poster := self._poster_now():
            shown = poster.projected_columns if isinstance(poster, TablePoster) else None
            self._poster, self.rows = poster, [each[:shown] for each in poster.rows]
            self.setWindowTitle(poster.heading)
            self.setAccessibleDescription(". ".join(", ".join(each) for each in self.rows))
            self.update()

    def _show_claims(self) -> None:
        was_hidden = self.claims.isHidden()
        self.claims.show_claims(self._room_loader.hosted, is_public=True)
        if was_hidden != self.claims.isHidden():
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F5:
            self.reject()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.claims.underMouse():
            self.reject()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of those that opened it does not close it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, margin = self._look.theme, self.height() / 30
        area = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        if not self.claims.isHidden():
            area.setBottom(area.bottom() - self.claims.height())
        title = QRectF(area.left(), area.top(), area.width(), self.height() / 10)
        area.setTop(title.bottom())
        with QPainter(self) as painter:
            size = round(title.height() * 0.6)
            write(painter, title, self.windowTitle(), size, theme.ink, bold=True)
            if isinstance(self._poster, BracketPoster):
                self._paint_bracket(painter, area, self._poster)
            elif self._poster:
                if note := self._poster.note:
                    area.setBottom(area.bottom() - margin)
                    below = QRectF(area.left(), area.bottom(), area.width(), margin * 1.8)
                    size = round(min(margin * 0.75, area.width() / 64))
                    write(painter, below, note, size, theme.faint_ink)
                self._paint_table(painter, area, margin)

    def _paint_bracket(self, painter: QPainter, area: QRectF, poster: BracketPoster) -> None:
        """A large field's first rounds make way once they are over."""
        columns = poster.columns
        while (
            columns and len(columns[0]) > 2 * _SEATS_IN_A_WING and any(e.name for e in columns[2])
        ):
            columns = columns[1:]
        is_large = bool(columns) and len(columns[0]) > _SEATS_IN_A_WING
        theme, largest = self._look.theme, area.height() / 16
        paint_bracket(painter, area, columns, theme, largest, has_two_wings=is_large)

    def _paint_table(self, painter: QPainter, area: QRectF, gap: float) -> None:
        """A long table is cut into as many columns as make its letters largest."""
        (headings, *body), needs, theme = self.rows, column_needs(self.rows), self._look.theme

        def first_row(columns: int) -> QRectF:
            count = max(math.ceil(len(body) / columns), _FEWEST_ROWS)
            width = (area.width() + gap) / columns - gap
            return QRectF(area.left(), area.top(), width, area.height() / (count + 1))

        def size(columns: int) -> float:
            top = first_row(columns)
            return min(top.height() * _LETTERS, top.width() / sum(needs))

        columns = max(range(1, _MOST_COLUMNS + 1), key=size)
        top, count = first_row(columns), math.ceil(len(body) / columns)
        for x in range(columns):
            for y, cells in enumerate([headings, *body[x * count :][:count]]):
                line = top.translated(x * (top.width() + gap), y * top.height())
                if y % 2:
                    painter.fillRect(line, QColor(theme.paper))
                ink = theme.ink if y else theme.faint_ink
                paint_row(painter, line, cells, needs, size(columns), ink, is_heading=not y)

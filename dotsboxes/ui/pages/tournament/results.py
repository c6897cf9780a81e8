"""The standings, the cross-table and the bracket, as the window shows them."""

import textwrap

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from dotsboxes.club.posters import BracketPoster, TablePoster
from dotsboxes.ui.paper.bracket import paint_bracket
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, label, scrolling

_NAME = 1  # its column
_HEADING_WIDTH = 11  # letters
_SEAT = 30  # the height that each seat of a first round needs


class TableView(QWidget):
    """With `has_reasons`, the last column holds sentences, and takes the room that is left."""

    def __init__(self, look: Look, *, has_reasons: bool = False) -> None:
        super().__init__()
        self._look, self._has_reasons = look, has_reasons
        self._shown: object = None
        self.table, self._note = QTableWidget(), label(style="faint")
        self.table.setObjectName("results")
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.table.setTabKeyNavigation(False)
        self.table.setAlternatingRowColors(True)
        self.table.setShowGrid(False)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.horizontalHeader().setHighlightSections(False)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.table.horizontalHeader().setStretchLastSection(has_reasons)
        self.setLayout(column(self.table, self._note, spacing=8))

    def show_poster(self, poster: TablePoster) -> None:
        if self._shown == (shown := (poster, self._look.zoom, self._look.is_roomy)):
            return
        self._shown, table = shown, self.table
        headings, *body = poster.rows if self._look.is_roomy else poster.brief_rows
        last = len(headings) - 1
        table.setColumnCount(len(headings))
        table.setRowCount(len(body))
        table.setHorizontalHeaderLabels(list(map(_folded, headings)))
        for y, cells in enumerate(body):
            for x, text in enumerate(cells):
                table.setItem(y, x, item := QTableWidgetItem(text))
                if x != _NAME and not (self._has_reasons and x == last):
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        table.horizontalHeader().setMinimumSectionSize(self._look.px(30))
        table.verticalHeader().setMinimumSectionSize(self._look.px(34))
        for x in range(len(headings) - self._has_reasons):
            table.resizeColumnToContents(x)
            if any(len(cells[x]) > 2 for cells in body):
                table.setColumnWidth(x, table.columnWidth(x) + self._look.px(10))
        table.setAccessibleName(poster.heading)
        self._note.setText(poster.note)
        self._note.setVisible(bool(poster.note))


class BracketView(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._drawing = look, _Bracket(look)
        self.setLayout(column(scrolling(column(self._drawing))))

    def show_poster(self, poster: BracketPoster) -> None:
        self._drawing.poster = poster
        seats = len(poster.columns[0]) if poster.columns else 0
        self._drawing.setMinimumHeight(self._look.px(_SEAT) * seats)
        self._drawing.setAccessibleName(poster.heading)
        self._drawing.setAccessibleDescription(". ".join(", ".join(each) for each in poster.rows))
        self._drawing.update()


class _Bracket(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self.poster = look, BracketPoster("", [])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area, look = QRectF(self.rect()), self._look
            paint_bracket(painter, area, self.poster.columns, look.theme, look.px(18))


def _folded(heading: str) -> str:
    """A long heading over short numbers would take the room that the reasons need."""
    return textwrap.fill(heading, _HEADING_WIDTH)

"""Shows a table of a class's work. Only the cells in sight are ever asked for."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from dotsboxes.club.spreadsheet import Cell
from dotsboxes.club.work_tables import WorkRow, WorkTable
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.painting import CENTRE, LEFT, sized_font

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_DISPLAY, _TIP, _INK = _Role.DisplayRole, _Role.ToolTipRole, _Role.ForegroundRole
_ALIGNMENT, _GROUND, _FONT = _Role.TextAlignmentRole, _Role.BackgroundRole, _Role.FontRole
_MEASURED_ROWS = 40
_NARROWEST_TEXT = 110


class _Cells(QAbstractTableModel):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.table = WorkTable((), ())
        self.rows: list[WorkRow] = []
        self.is_text: list[bool] = []
        self._look = look

    @property
    def star_font(self) -> QFont:
        """It is small enough for all the lessons to fit the smallest window."""
        return sized_font(self._look.px(17 if self._look.is_roomy else 12))

    def put(self, table: WorkTable, column: int, is_falling: bool) -> None:
        """With no column to sort by, the rows keep their own order. Empty cells come last."""
        self.beginResetModel()
        self.table, self.rows, self._theme = table, list(table.rows), self._look.theme
        if 0 <= column < len(table.headings):
            self.rows.sort(key=lambda row: _order(row.cells[column]), reverse=is_falling)
            self.rows.sort(key=lambda row: row.cells[column] is None)
        self.is_text = [
            any(isinstance(row.cells[x], str) for row in self.rows)
            for x in range(len(table.headings))
        ]
        self.endResetModel()

    def text(self, cell: Cell) -> str:
        if self.table.has_stars and isinstance(cell, int):
            return "★" * cell
        return "" if cell is None else str(cell)

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self.table.headings)

    def data(self, index: _Index, role: int = _DISPLAY) -> object:
        if role == _FONT:
            return self.star_font if self.table.has_stars and index.column() else None
        if role not in (_DISPLAY, _ALIGNMENT, _INK, _GROUND):
            return None
        row, x = self.rows[index.row()], index.column()
        if role == _DISPLAY:
            return self.text(row.cells[x])
        if role == _ALIGNMENT:
            return LEFT if self.is_text[x] else CENTRE
        if role == _GROUND:
            return QColor(self._theme.wrong_tint) if row.is_stuck else None
        return QColor(self._theme.costly) if self.table.has_stars and x else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if role == _DISPLAY:
            return (self.table.short_headings or self.table.headings)[section]
        if role == _ALIGNMENT:
            return LEFT if self.is_text[section] else CENTRE
        return self.table.headings[section] if role == _TIP else None


class WorkTableView(QTableView):
    """A click on a heading sorts by it."""

    opened = Signal(str)  # the key of a row, by a click or Enter
    moved_to = Signal(str)  # by the arrow keys too

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._cells = look, _Cells(look)
        self._needs: list[int] = []
        self.setModel(self._cells)
        self.setObjectName("moves")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalHeader().hide()
        heading = self.horizontalHeader()
        heading.setHighlightSections(False)
        heading.setMinimumSectionSize(1)
        heading.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        heading.setSortIndicatorClearable(True)
        heading.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        heading.sortIndicatorChanged.connect(lambda: self.show_table(self._cells.table))
        self.clicked.connect(lambda: self.opened.emit(self.key))
        self.selectionModel().currentRowChanged.connect(lambda: self.moved_to.emit(self.key))

    @property
    def key(self) -> str:
        index = self.currentIndex()
        return self._cells.rows[index.row()].key if index.isValid() else ""

    def show_table(self, table: WorkTable, key: str = "") -> None:
        """The chosen row and the place in the table stay, unless the headings are new."""
        heading, key = self.horizontalHeader(), key or self.key
        is_same = table.headings == self._cells.table.headings
        place = self.verticalScrollBar().value() if is_same else 0
        with QSignalBlocker(self):
            if not is_same:
                heading.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
            is_falling = heading.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
            self._cells.put(table, heading.sortIndicatorSection(), is_falling)
            self.choose(key)
        self.verticalHeader().setDefaultSectionSize(self._look.px(30))
        self.verticalScrollBar().setValue(place)
        self._measure()
        self._share_out()

    def choose(self, key: str) -> None:
        for y, row in enumerate(self._cells.rows):
            if row.key == key:
                self.setCurrentIndex(self._cells.index(y, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.key and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(self.key)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()

    def _measure(self) -> None:
        cells, px = self._cells, self._look.px
        body, head = QFontMetrics(sized_font(px(15))), QFontMetrics(sized_font(px(14)))
        self._needs = []
        for x, title in enumerate(cells.table.short_headings or cells.table.headings):
            is_stars = cells.table.has_stars and x > 0
            metrics = QFontMetrics(cells.star_font) if is_stars else body
            texts = {cells.text(row.cells[x]) for row in cells.rows[:_MEASURED_ROWS]}
            widths = [head.horizontalAdvance(each) + px(18) for each in title.split("\n")]
            widths += (
                metrics.horizontalAdvance(each) + px(8) * (not is_stars) + 8 for each in texts
            )
            self._needs.append(max(widths))

    def _share_out(self) -> None:
        """Spare room goes to all columns. Too little is taken from the widest one of text."""
        if not (widths := list(self._needs)):
            return
        spare = self.viewport().width() - sum(widths)
        if spare < 0 and not self._cells.table.has_stars:
            x = widths.index(max(widths))
            widths[x] = min(widths[x], max(widths[x] + spare, self._look.px(_NARROWEST_TEXT)))
        for x, width in enumerate(widths):
            self.setColumnWidth(x, width + max(spare, 0) // len(widths))


def _order(cell: Cell) -> tuple[float, str]:
    return (cell, "") if isinstance(cell, int | float) else (0, str(cell).casefold())

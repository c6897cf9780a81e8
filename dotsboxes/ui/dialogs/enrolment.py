"""Takes a class list, and shows its names for checking before they are added."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QPlainTextEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from dotsboxes.i18n import _, ngettext
from dotsboxes.model.club.enrolment import Enrolment
from dotsboxes.records.formats.text import MAX_BYTES
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.shell.file_dialogs import FileDialogs
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, column, fill, label, row

_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class _ListBox(QPlainTextEdit):
    """What is pasted or dropped into it may be a file."""

    def __init__(self, take: Callable[[QMimeData], object]) -> None:
        super().__init__()
        self._take = take
        self.setTabChangesFocus(True)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._take(source)


class EnrolmentDialog(Dialog):
    def __init__(
        self, parent: QWidget, look: Look, files: FileDialogs, enrolment: Enrolment
    ) -> None:
        super().__init__(parent, _("Add pupils"))
        self._look, self._enrolment = look, enrolment
        self.text = _ListBox(self.take)
        self.text.setPlaceholderText(_("Paste your list here, or type a name on each line."))
        self.text.setAccessibleName(self.text.placeholderText())
        self.text.textChanged.connect(lambda: self._read(self.text.toPlainText()))
        self.sheets = QComboBox()
        self.sheets.activated.connect(self._choose_sheet)
        self.names = QTableWidget(0, 2)
        self.names.setObjectName("moves")
        self.names.setAccessibleName(_("Check the names"))
        self.names.setShowGrid(False)
        self.names.setTabKeyNavigation(False)
        self.names.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.names.verticalHeader().hide()
        (header := self.names.horizontalHeader()).hide()
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.names.itemChanged.connect(self._on_edit)
        self._trouble = label(style="complaint")
        self._add = default_button("", self._finish)
        opening = partial(files.open_class_list, lambda paths: self.open_file(paths[0]), self)
        left = column(label(_("Your list"), "title"), self.text, button(_("Open a file…"), opening))
        key = _("Double-click a name to correct it. Take the tick off to leave it out.")
        heading = row(label(_("Check the names"), "title"), self.sheets)
        right = column(heading, self.names, label(key, "faint"))
        promise = label(_("Only the names are kept."), "faint")
        buttons = row(promise, button(_("Cancel"), self.reject), self._add, stretch=[1])
        halves = row(left, right, spacing=18, stretch=[2, 3])
        self.lay_out(halves, self._trouble, buttons, size=look.size(900, 640))
        self.text.setFocus()
        self._show()

    def take(self, data: QMimeData) -> None:
        """Text that is far too long is refused without being laid out."""
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_file(paths[0])
        elif len(data.text()) > MAX_BYTES // 5:
            self._read(data.text())
        else:
            self.text.insertPlainText(data.text())

    def open_file(self, path: Path) -> None:
        self.text.clear()
        self._enrolment.read_file(path)
        self._show()

    def _read(self, text: str) -> None:
        self._enrolment.read_text(text)
        self._show()

    def _choose_sheet(self, number: int) -> None:
        self._enrolment.choose(number)
        self._show()

    def _on_edit(self, item: QTableWidgetItem) -> None:
        is_wanted = item.checkState() == _TICKS[True]
        self._enrolment.correct(item.row(), item.text(), is_wanted=is_wanted)
        QTimer.singleShot(0, self, self._show)  # Qt is still using the item.

    def _finish(self) -> None:
        if self._enrolment.add():
            self.accept()
        else:
            self._show()

    def _show(self) -> None:
        enrolment, count = self._enrolment, len(self._enrolment.wanted)
        titles = {number: each.title for number, each in enumerate(enrolment.lists)}
        fill(self.sheets, titles or {0: ""}, enrolment.chosen, _("Sheet"))
        self.sheets.setVisible(len(titles) > 1)
        with QSignalBlocker(self.names):
            self.names.setRowCount(len(enrolment.entries))
            for number, remark in enumerate(enrolment.remarks()):
                entry, (name, beside) = enrolment.entries[number], self._items(number)
                name.setText(entry.name)
                name.setCheckState(_TICKS[entry.is_wanted])
                beside.setText(remark)
        self._trouble.setText(enrolment.trouble)
        self._trouble.setVisible(bool(enrolment.trouble))
        words = ngettext("Add {count} pupil", "Add {count} pupils", count).format(count=count)
        self._add.setText(words if count else _("Add"))
        self._add.setEnabled(bool(count))

    def _items(self, number: int) -> tuple[QTableWidgetItem, QTableWidgetItem]:
        name, beside = self.names.item(number, 0), self.names.item(number, 1)
        if not name or not beside:
            self.names.setItem(number, 0, name := QTableWidgetItem())
            self.names.setItem(number, 1, beside := QTableWidgetItem())
            beside.setFlags(Qt.ItemFlag.ItemIsEnabled)
            beside.setForeground(QColor(self._look.theme.faint_ink))
        return name, beside

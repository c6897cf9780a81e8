"""Shows how the opening of many files is going, and which of them failed."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QProgressBar, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.games.importer import Importer
from dotsboxes.model.navigation import Page
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import announce, button, column, label, row


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, model: AppModel, look: Look, paths: list[Path]) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Opening games"))
        self._model = model
        self._importer = Importer(model.store, paths, self)
        self._counts = label()
        self._bar = QProgressBar(textVisible=False)
        self.trouble = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.trouble.setAccessibleName(_("What went wrong"))
        self._button = button("", self._press, "primary")
        layout = column(self._counts, self._bar, self.trouble, row(None, self._button))
        layout.setContentsMargins(20, 16, 20, 16)
        self.setLayout(layout)
        self.resize(QSize(look.px(720), look.px(380)).boundedTo(parent.size() * 0.92))
        self._importer.changed.connect(self._refresh)
        self._importer.finished.connect(self._finish)
        self.finished.connect(lambda: self._importer.stop())
        self._refresh()

    def _press(self) -> None:
        if self._importer.is_working:
            self._importer.stop()
        else:
            self.accept()

    def _refresh(self) -> None:
        importer = self._importer
        counts = _("Added: {added}. Already here: {known}. Could not be opened: {failed}.")
        self._counts.setText(
            counts.format(added=importer.added, known=importer.known, failed=len(importer.failures))
        )
        self._bar.setRange(0, importer.total or not importer.is_working)
        self._bar.setValue(importer.done)
        self._button.setText(_("Stop") if importer.is_working else _("Close"))

    def _finish(self) -> None:
        rows = [
            pattern.format(name=path.name, reason=why)
            for pattern, notes in (
                (_("Could not open {name}. {reason}"), self._importer.failures),
                (_("{name} was opened. {reason}"), self._importer.warnings),
            )
            for path, why in notes
        ]
        self.trouble.setPlainText("\n".join(rows) or _("Nothing went wrong."))
        announce(self, self._counts.text())
        self._model.navigation.go(Page.GAMES)
        self._model.library.added_to.emit()
        self._model.library.reload()

"""The menu commands that need a dialog, the clipboard or the desktop."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.system.files import reason
from dotsboxes.ui.look import Look


class Commands:
    def __init__(self, window: QWidget, model: AppModel, look: Look) -> None:
        self._window = window
        self._model = model
        self._look = look
        self._folder: Path | None = None  # the last one used

    def open(self) -> None:
        dialog = self._file_dialog(_("Open a game"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters([f"{_('Games')} (*.dab *.txt)", f"{_('All files')} (*)"])
        dialog.fileSelected.connect(lambda name: self._model.documents.open(Path(name)))
        _show(dialog)

    def save(self) -> None:
        if not self._model.documents.save():
            self.save_as()

    def save_as(self) -> None:
        documents, record = self._model.documents, self._model.table.board.record
        suffixes = {
            f"{_('The whole game')} (*.dab)": "dab",
            f"{_('Only the moves')} (*.txt)": "txt",
        }
        dialog = self._file_dialog(_("Save the game"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(suffixes))
        dialog.setDefaultSuffix("dab")
        fresh_name = "-".join(map(str, filter(None, ("dotsboxes", record.game.grid, record.date))))
        dialog.selectFile(f"{documents.path.stem if documents.path else fresh_name}.dab")
        dialog.filterSelected.connect(
            lambda kind: dialog.setDefaultSuffix(suffixes.get(kind, "dab"))
        )
        dialog.fileSelected.connect(lambda name: documents.save_as(Path(name)))
        _show(dialog)

    def copy(self) -> None:
        QApplication.clipboard().setText(self._model.documents.copy())

    def paste(self) -> None:
        self._model.documents.paste(QApplication.clipboard().text())

    def settings(self) -> None:
        from dotsboxes.ui.dialogs.settings import SettingsDialog

        _show(SettingsDialog(self._window, self._model, self._look))

    def help(self, topic: str) -> None:
        from dotsboxes.ui.dialogs.help import HelpDialog

        _show(HelpDialog(self._window, self._look, topic, lambda: self._model.course.open()))

    def toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def add_to_desktop(self) -> None:
        from dotsboxes.ui.launcher import add_launcher

        try:
            add_launcher()
            answer = _("Done! Dots and Boxes is now among this computer's applications.")
        except OSError as error:
            answer = _("Could not add it to the applications. {reason}").format(
                reason=reason(error)
            )
        self._model.notices.answer(answer)

    def _file_dialog(self, title: str) -> QFileDialog:
        path = self._model.documents.path
        usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folder = path.parent if path else Path(usual) if Path(usual).is_dir() else Path.home()
        dialog = QFileDialog(self._window, title, str(self._folder or folder))
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Folder:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Kind:"))
        dialog.fileSelected.connect(self._remember_folder)
        return dialog

    def _remember_folder(self, name: str) -> None:
        self._folder = Path(name).parent


def _show(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()

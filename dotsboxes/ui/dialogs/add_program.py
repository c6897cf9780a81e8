"""Asks for the name, the file, the arguments and the options of a UGI program."""

from collections.abc import Callable

from PySide6.QtCore import QDir
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from dotsboxes.i18n import _
from dotsboxes.storage.programs import (
    LONGEST_NAME,
    OPTIONS_EXAMPLE,
    Program,
    ProgramError,
    ProgramsFile,
)
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.shell.file_dialogs import FileDialogs
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import announce, button, label, row


class AddProgramDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        look: Look,
        files: FileDialogs,
        programs: ProgramsFile,
        added: Callable[[Program], object],
    ) -> None:
        super().__init__(parent, _("Add a program"))
        self._programs, self._added = programs, added
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.file, self.arguments = QLineEdit(), QLineEdit()
        self.options = QLineEdit(placeholderText=OPTIONS_EXAMPLE)
        self.file.setAccessibleName(_("File"))
        choose = button(_("Choose…"), lambda: files.choose_program(self._show_file, self))
        form = QFormLayout()
        form.addRow(_("Its name"), self.name)
        form.addRow(_("File"), row(self.file, choose))
        form.addRow(_("Arguments"), self.arguments)
        form.addRow(_("Its options"), self.options)
        warning = _("A program can do all that you can on this computer. Add only one you trust.")
        self._words = label(warning, "body")
        buttons = row(None, default_button(_("OK"), self._add), button(_("Cancel"), self.reject))
        title = label(self.windowTitle(), "title")
        self.lay_out(title, form, self._words, None, buttons, size=look.size(620, 390))

    def _show_file(self, name: str) -> None:
        self.file.setText(QDir.toNativeSeparators(name))

    def _add(self) -> None:
        fields = (self.name, self.file, self.arguments, self.options)
        try:
            program = self._programs.add(*(each.text() for each in fields))
        except ProgramError as error:
            self._words.setText(str(error))
            announce(self, str(error))
        else:
            self.accept()
            self._added(program)

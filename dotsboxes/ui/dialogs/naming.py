"""Asks for one name, and stays until it is one that can be kept."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from dotsboxes.i18n import _
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.style.look import look_of
from dotsboxes.ui.widgets.makers import announce, button, label, row


class NamingDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        name: QLineEdit,
        objection_to: Callable[[str], str],
        then: Callable[[str], object],
    ) -> None:
        super().__init__(parent, title)
        self.name, self._objection_to, self._then = name, objection_to, then
        name.setObjectName("name")
        name.setAccessibleName(title)
        name.setMinimumWidth(look_of(parent).px(440))
        name.selectAll()
        self._objection = label(style="kicker")
        name.textChanged.connect(self._objection.clear)
        buttons = row(None, button(_("Cancel"), self.reject), default_button(_("OK"), self._finish))
        self.lay_out(label(title, "title"), name, self._objection, buttons)
        name.setFocus()

    def _finish(self) -> None:
        if objection := self._objection_to(self.name.text()):
            self._objection.setText(objection)
            announce(self, objection)
        else:
            self.accept()
            self._then(self.name.text())

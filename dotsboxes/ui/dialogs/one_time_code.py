"""Shows the code that has just been made for one pupil."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dotsboxes.club.one_time_codes import OneTimeCodes, how_to_use
from dotsboxes.i18n import _
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.widgets.copy_button import copy_button
from dotsboxes.ui.widgets.makers import button, label, row


class OneTimeCodeDialog(Dialog):
    def __init__(
        self, parent: QWidget, codes: OneTimeCodes, print_card: Callable[[], object]
    ) -> None:
        super().__init__(parent, _("One-time code"))
        (pupil,) = codes.by_pupil
        self.code = label(codes.spaced(pupil), "class_code", wrap=False)
        name, expiry = label(pupil.full_label, "title"), label(codes.expiry, "faint")
        parts = name, self.code, label(how_to_use(), "body"), expiry
        for each in parts:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        printing = button(_("Print this card…"), self.accept)
        self.accepted.connect(print_card)
        close = default_button(_("Close"), self.reject)
        self.lay_out(*parts, row(copy_button(self.code.text), printing, None, close))
        close.setFocus()

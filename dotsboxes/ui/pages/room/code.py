"""The room's code, large enough to read from the back of a class, and its other ways in."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.notices import Notices
from dotsboxes.model.room.browser_entry import BrowserEntry
from dotsboxes.model.room.rooms import Rooms
from dotsboxes.network import addresses
from dotsboxes.ui.pages.room.browsers_dialog import BrowsersDialog
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    button,
    column,
    framed,
    label,
    row,
    set_flag,
    show_dialog,
    translated_button,
    translated_label,
)
from dotsboxes.ui.widgets.qr_code import QrCode

_MOST_ADDRESSES = 3


class CodeCard(QWidget):
    """Only a host has one."""

    def __init__(self, look: Look, rooms: Rooms, notices: Notices) -> None:
        super().__init__()
        self._look, self._rooms, self._notices = look, rooms, notices
        self._connection = rooms.connection
        self.code, self.invitation = label(style="code", wrap=False), label(style="standing")
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._about = label(style="faint")
        self.qr, self._browsers = QrCode(), button("", self._show_browsers, "offer")
        heading = translated_label(N_("The code of this room"), "kicker", wrap=False)
        heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        codes = row(self.qr, column(heading, self.code, self._browsers, spacing=0), stretch=[0, 1])
        about = row(self._about, translated_button(N_("Copy"), self._copy, "slim"), stretch=[1])
        words = column(codes, about, self.invitation, spacing=4)
        self.setLayout(column(framed(words)))

    def refresh(self) -> None:
        invitations = self._connection.invitations[:_MOST_ADDRESSES]
        self.setVisible(bool(invitations))
        if invitations:
            entry = BrowserEntry.of(self._connection)
            self.qr.setFixedSize(self._look.size(*[148 if self._look.is_roomy else 131] * 2))
            self.qr.show_text(entry.url)
            set_flag(self.code, "small", bool(entry.url) or not self._look.is_roomy)
            self._browsers.setText(entry.button)
            self._browsers.setVisible(bool(entry.button))
            self.code.setText(invitations[0].code)
            self.invitation.setText("\n".join(each.short for each in invitations))
            is_alone = self._connection.holds_the_room and addresses.LOOPBACK in invitations[0].url
            self._about.setText(
                _("This computer is on no network. Another window on it can type this invitation:")
                if is_alone
                else _("Whoever cannot see the room types this invitation:")
            )

    def _show_browsers(self) -> None:
        dialog = BrowsersDialog(self, self._rooms)
        dialog.finished.connect(self.refresh)  # The host may have joined a network meanwhile.
        show_dialog(dialog)

    def _copy(self) -> None:
        QApplication.clipboard().setText(str(next(iter(self._connection.invitations), "")))
        self._notices.answer(_("The invitation is copied. Paste it anywhere."))

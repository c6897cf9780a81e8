"""The room's code, large enough to read from the back of a class, and its invitation."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.notices import Notices
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.network import addresses
from dotsboxes.ui.widgets.makers import (
    column,
    framed,
    label,
    row,
    translated_button,
    translated_label,
)

_MOST_ADDRESSES = 3


class CodeCard(QWidget):
    """Only a host has one."""

    def __init__(self, connection: RoomConnection, notices: Notices) -> None:
        super().__init__()
        self._connection, self._notices = connection, notices
        self.code, self.invitation = label(style="code", wrap=False), label(style="standing")
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._about = label(style="faint")
        heading = row(
            translated_label(N_("The code of this room"), "kicker", wrap=False),
            None,
            translated_button(N_("Copy"), self._copy, "slim"),
        )
        words = column(heading, self.code, self._about, self.invitation, spacing=2)
        self.setLayout(column(framed(words)))

    def refresh(self) -> None:
        invitations = self._connection.invitations[:_MOST_ADDRESSES]
        self.setVisible(bool(invitations))
        if invitations:
            self.code.setText(invitations[0].code)
            self.invitation.setText("\n".join(each.short for each in invitations))
            is_alone = self._connection.holds_the_room and addresses.LOOPBACK in invitations[0].url
            self._about.setText(
                _("This computer is on no network. Another window on it can type this invitation:")
                if is_alone
                else _("Whoever cannot see the room types this invitation:")
            )

    def _copy(self) -> None:
        QApplication.clipboard().setText(str(next(iter(self._connection.invitations), "")))
        self._notices.answer(_("The invitation is copied. Paste it anywhere."))

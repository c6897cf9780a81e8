"""The room's code on the whole screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.room.browser_entry import BrowserEntry
from dotsboxes.ui.pages.room.claims_bar import ClaimsBar
from dotsboxes.ui.widgets.makers import button, column, holding, label, row, set_flag
from dotsboxes.ui.widgets.qr_code import QrCode

if TYPE_CHECKING:  # It loads the network's code, for which the Today tab need not wait.
    from dotsboxes.model.room.rooms import Rooms


class CodeProjector(QDialog):
    """It shows no name. Esc or F5 closes it, and so does the room's end."""

    def __init__(self, parent: QWidget, rooms: "Rooms") -> None:
        super().__init__(parent)
        self._rooms, self._connection = rooms, rooms.connection
        self.qr, self.claims = QrCode(), ClaimsBar()
        self._address = label(style="projected")
        self._code, self._invitation = label(style="projected_code"), label(style="projected")
        self._corner, self._count = label(style="heading", wrap=False), label(style="projected")
        words = label(_("Join with code"), "projected_title"), self._code, self._count
        for each in (*words, self._address, self._invitation):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        codes = row(self.qr, column(None, *words, None), spacing=20, stretch=[1, 1])
        self.joining = holding(column(codes, self._address, self._invitation, stretch=[1]))
        close = button(_("End the presentation"), self.reject, "slim")
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # or a clicker's Space would press it
        close.setAutoDefault(False)
        self.top = row(self._corner, None, close)
        self.parts = column(self.top, self.joining, self.claims, stretch=[0, 1])
        self.parts.setContentsMargins(24, 12, 24, 20)
        self.setLayout(self.parts)
        self.setWindowTitle(_("Join with code"))
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        rooms.changed.connect(self.show_code)
        rooms.connection.ended.connect(self.reject)
        self.show_code()

    def show_code(self) -> None:
        """While something else has its place, the code is in a corner, for latecomers."""
        entry = BrowserEntry.of(self._connection)
        self.qr.show_text(entry.url)
        self._address.setText(f"{entry.trouble or entry.typed}\n{entry.url}")
        self._address.setVisible(bool(entry.url))
        for each in (self._code, self._address, self._invitation):
            set_flag(each, "beside_qr", bool(entry.url))
        self.claims.show_claims(self._rooms, is_public=True)
        for invitation in self._connection.invitations[:1]:
            self._code.setText(invitation.code)
            corner = f"{_('Join with code')}  {invitation.code}"
            self._corner.setText(corner if self.joining.isHidden() else "")
            typed = _("Whoever cannot see the room types this invitation:")
            self._invitation.setText(f"{typed}\n{invitation.short}")
        here = sum(not each.is_away for each in self._connection.others)
        self._count.setText(_("In the room: {count}").format(count=here))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F5:
            self.reject()
        else:
            super().keyPressEvent(event)

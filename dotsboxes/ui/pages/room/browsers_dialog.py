"""Where a host lets tablets and phones in, shows them the QR code, and stops."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.browsers.first_names import listed_for_the_page
from dotsboxes.model.room.browser_entry import BrowserEntry
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.pages.room.claims_bar import ClaimsBar
from dotsboxes.ui.style.look import look_of
from dotsboxes.ui.widgets.copy_button import copy_button
from dotsboxes.ui.widgets.makers import button, column, holding, label, row, scrolling
from dotsboxes.ui.widgets.qr_code import QrCode

if TYPE_CHECKING:
    from dotsboxes.model.room.rooms import Rooms

_MILLISECONDS = 2000  # between two looks at the network, which she may be joining just now


class BrowsersDialog(Dialog):
    def __init__(self, parent: QWidget, rooms: Rooms) -> None:
        super().__init__(parent, _("Tablets and phones"))
        self._rooms, self._look = rooms, look_of(parent)
        self._was_large: bool | None = None
        self.qr, self.claims = QrCode(), ClaimsBar()
        self._how, self._privacy = label(style="body"), label()
        self._trouble, self._typed = label(style="complaint"), label(style="faint")
        self._check = label()
        self._names = label(listed_for_the_page(rooms.childrens_names), "body")
        self._names_area = scrolling(column(self._names, None))
        self.address = label(style="standing")
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        address = column(self._typed, self.address, spacing=2)
        self._by_hand = holding(row(address, copy_button(self.address.text), stretch=[1]))
        start = partial(rooms.connection.let_browsers_in, True)
        self._start = button(_("Let tablets and phones in"), start, "offer", is_steady=True)
        self._stop = button(_("Stop letting them in"), self._ask_to_stop, is_steady=True)
        close = default_button(_("Close"), self.reject)
        title = label(_("Tablets and phones"), "title")
        words = column(title, self._how, self._privacy, self._trouble, None)
        top = row(self.qr, words, spacing=18, stretch=[1, 1])
        buttons = row(self._start, self._stop, None, close)
        self.lay_out(top, self._check, self._names_area, self._by_hand, self.claims, buttons)
        close.setFocus()
        timer = QTimer(self, interval=_MILLISECONDS)
        for signal in (rooms.changed, timer.timeout):
            signal.connect(self._refresh)
        timer.start()
        rooms.connection.ended.connect(self.reject)
        self._refresh()

    def _refresh(self) -> None:
        entry = BrowserEntry.of(self._rooms.connection)
        is_on = bool(entry.url)
        self.qr.show_text(entry.url)
        self._how.setText(entry.how)
        self._privacy.setText(entry.privacy)
        self._trouble.setText(entry.trouble)
        self._trouble.setVisible(bool(entry.trouble))
        self._typed.setText(entry.typed)
        self.address.setText(entry.url)
        self._by_hand.setVisible(is_on)
        self._start.setVisible(can_start := entry.can_choose and not is_on)
        self._check.setText(entry.check_the_names)
        self._check.setVisible(has_names := can_start and bool(self._names.text()))
        self._names_area.setVisible(has_names)
        self._stop.setVisible(entry.can_choose and is_on)
        self.claims.show_claims(self._rooms)
        if (is_large := is_on or has_names) != self._was_large:
            self._was_large = is_large
            self._take_size(is_large)

    def _take_size(self, is_large: bool) -> None:
        """It grows about its middle."""
        middle = self.geometry().center()
        self.fit(self._look.size(700, 520) if is_large else self._look.size(560, 260))
        if self.isVisible():
            self.setGeometry(self.geometry().translated(middle - self.geometry().center()))

    def _ask_to_stop(self) -> None:
        def stop() -> None:
            self._rooms.connection.let_browsers_in(False)
            self.accept()

        if self._rooms.connection.others:
            body = _("Whoever is on a tablet or phone is cut off. Computers stay in the room.")
            ask(self, _("Stop letting them in?"), body, Choice(_("Yes"), stop))
        else:
            stop()

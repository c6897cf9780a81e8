"""Tells a host that the firewall keeps guests out, for as long as it does."""

import threading

from PySide6.QtCore import QObject, QTimer

from dotsboxes.model.notices import Notices
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.model.room.relay import Relay
from dotsboxes.network.addresses import is_shut_off
from dotsboxes.system import firewall

_MILLISECONDS = 5000  # before each question, so that Windows' own can be answered first


class FirewallNotice(QObject):
    """A guest who has got in settles the matter, whatever the firewall says."""

    def __init__(self, connection: RoomConnection, notices: Notices) -> None:
        super().__init__(connection)
        self._connection = connection
        self._notices = notices
        self._relay = Relay()
        self._is_asking = False
        self._told = ""
        self._timer = QTimer(self, interval=_MILLISECONDS)
        self._timer.timeout.connect(self._ask)
        if firewall.CAN_BE_ASKED and not is_shut_off():
            connection.changed.connect(self._follow_the_room)

    @property
    def _is_waiting_for_guests(self) -> bool:
        connection = self._connection
        return connection.holds_the_room and all(each.is_away for each in connection.others)

    def _follow_the_room(self) -> None:
        if not self._is_waiting_for_guests:
            self._timer.stop()
            self._tell(False)
        elif not self._timer.isActive():
            self._timer.start()

    def _ask(self) -> None:
        if (ticket := self._connection.ticket) and ticket.port and not self._is_asking:
            self._is_asking = True
            port, hear = ticket.port, self._relay.to_window(self._hear)
            threading.Thread(target=lambda: hear(firewall.is_blocking(port)), daemon=True).start()

    def _hear(self, is_blocking: bool) -> None:
        self._is_asking = False
        self._tell(is_blocking and self._is_waiting_for_guests)

    def _tell(self, is_blocking: bool) -> None:
        if is_blocking and not self._told:
            self._told = firewall.advice()
            self._notices.report(self._told)
        elif self._told and not is_blocking:
            self._notices.withdraw(self._told)
            self._told = ""

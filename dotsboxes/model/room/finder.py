"""The rooms that can be seen on this network. It looks only while someone wants to know."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.room.relay import Relay
from dotsboxes.network import addresses

if TYPE_CHECKING:
    from dotsboxes.network.discovery import Nearby


class RoomFinder(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rooms: list[Nearby] = []
        self._relay: Relay | None = None

    def look(self, is_wanted: bool) -> None:
        if is_wanted and not self._relay and not addresses.is_shut_off():
            from dotsboxes.network import discovery

            self._relay = Relay()
            self._relay.start(discovery.browse(self._relay.to_window(self.note)))
        elif self._relay and not is_wanted:
            self._relay.stop()
            self._relay = None
            self.note([])

    def note(self, rooms: list[Nearby]) -> None:
        self.rooms = sorted(rooms, key=lambda room: (room.name or "").casefold())
        self.changed.emit()

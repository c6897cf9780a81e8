"""The way to rooms. It loads nothing of the network until one is wanted."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dotsboxes.storage.tickets import TicketStore

if TYPE_CHECKING:
    from dotsboxes.model.room.rooms import Rooms


class RoomLoader(QObject):
    changed = Signal()  # anything about the room has
    work_arrived = Signal()  # for a host: the store has more of a pupil's work

    def __init__(self, make: Callable[[], Rooms], tickets: TicketStore) -> None:
        super().__init__()
        self._make = make
        self._tickets = tickets
        self.loaded: Rooms | None = None

    @property
    def rooms(self) -> Rooms:
        if not self.loaded:
            self.loaded = self._make()
            self.loaded.changed.connect(self.changed)
            self.loaded.work_arrived.connect(self.work_arrived)
        return self.loaded

    @property
    def current(self) -> Rooms | None:
        """It is None unless this window is in a room."""
        return self.loaded if self.loaded and self.loaded.connection.is_in_a_room else None

    @property
    def hosted(self) -> Rooms | None:
        """It is None unless this window is a room's host."""
        return self.loaded if self.loaded and self.loaded.connection.is_host else None

    def resume(self) -> None:
        """Goes back into the room that the last window was in, if it was in one."""
        self.sign_out_left_behind(but_recent=True)
        if any(ticket.is_waiting for ticket in self._tickets.listed()):
            self.rooms.resume()

    def sign_out_left_behind(self, *, but_recent: bool = False) -> None:
        """A pupil whose window has gone must not be found by whoever comes next."""
        if self._tickets.has_signed_in_pupil():
            self.rooms.signed_in.sign_out_left_behind(but_recent=but_recent)

    def close(self) -> None:
        if self.loaded:
            self.loaded.close()

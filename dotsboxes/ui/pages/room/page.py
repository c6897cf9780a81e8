"""Playing on several computers: the door of a room, or its inside."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout

from dotsboxes.model.notices import Notices
from dotsboxes.model.play.seating import Seating
from dotsboxes.model.room.rooms import Rooms
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.pages.room.door import Door
from dotsboxes.ui.pages.room.hall import Hall, RoomActions
from dotsboxes.ui.style.look import Look


class RoomPage(BasePage):
    def __init__(
        self,
        look: Look,
        rooms: Rooms,
        seating: Seating,
        notices: Notices,
        actions: RoomActions,
    ) -> None:
        super().__init__()
        self._rooms = rooms
        self.door = Door(look, rooms, seating, actions.show_board)
        self.hall = Hall(look, rooms, notices, actions)
        self._stack = QStackedLayout(self)
        for part in (self.door, self.hall):
            self._stack.addWidget(part)
        for signal in (rooms.changed, look.changed):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        part = self.hall if self._rooms.visit.is_in_a_room else self.door
        if part is self.hall:
            self.hall.refresh()
        if part is not self.focusProxy():
            self._stack.setCurrentWidget(part)
            self.setFocusProxy(part)
            self.setFocus()

"""The Room page. It shows how to join a room or sign in to one, or who is in ours."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from dotsboxes.model.notices import Notices
from dotsboxes.model.play.seating import Seating
from dotsboxes.model.room.rooms import Rooms
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.room.code_projector import CodeProjector
from dotsboxes.ui.pages.room.join_view import JoinView
from dotsboxes.ui.pages.room.people_view import PeopleView, RoomActions
from dotsboxes.ui.pages.room.sign_in_view import SignInView
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import show_dialog


class RoomPage(LazyPage):
    def __init__(
        self, look: Look, rooms: Rooms, seating: Seating, notices: Notices, actions: RoomActions
    ) -> None:
        super().__init__()
        self._rooms = rooms
        self.join_view = JoinView(look, rooms, seating, actions.show_board, actions.offers_hosting)
        self.people_view = PeopleView(look, rooms, notices, actions)
        self.sign_in_view = SignInView(look, rooms.sign_in)
        self._stack = QStackedLayout(self)
        for part in (self.join_view, self.sign_in_view, self.people_view):
            self._stack.addWidget(part)
        self.refresh_on(rooms.changed, look.changed)

    def project(self) -> bool:
        """Only a host knows the code."""
        if has_code := bool(self._rooms.connection.invitations):
            show_dialog(CodeProjector(self, self._rooms))
        return has_code

    def refresh(self) -> None:
        part: QWidget = self.join_view
        if self._rooms.connection.is_in_a_room:
            (part := self.people_view).refresh()
        elif self._rooms.sign_in.register:
            (part := self.sign_in_view).refresh()
        if part is not self.focusProxy():
            self._stack.setCurrentWidget(part)
            self.setFocusProxy(part)
            self.setFocus()

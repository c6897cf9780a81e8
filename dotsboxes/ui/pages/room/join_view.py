"""Before a room: open one, or pick one and type its code."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.play.seating import Seating
from dotsboxes.model.room.connection import Presence
from dotsboxes.model.room.known_rooms import ListedRoom
from dotsboxes.model.room.rooms import Rooms
from dotsboxes.network.protocol.invitation import Invitation, InvitationError, code_in
from dotsboxes.network.protocol.names import clean_name
from dotsboxes.players.profile import LONGEST_NAME
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    announce,
    column,
    framed,
    label,
    row,
    translated_button,
    translated_label,
)

_ROOM = Qt.ItemDataRole.UserRole


class JoinView(QWidget):
    def __init__(
        self,
        look: Look,
        rooms: Rooms,
        seating: Seating,
        back: Callable[[], object],
        offers_hosting: Callable[[], bool],
    ) -> None:
        super().__init__()
        self._look, self._rooms, self._seating = look, rooms, seating
        self._offers_hosting = offers_hosting
        self.name, self.code = QLineEdit(maxLength=LONGEST_NAME), QLineEdit()
        self.list = QListWidget()
        self._listed: list[ListedRoom] = []
        for field in (self.name, self.code):
            field.setObjectName("name")
        self.list.setObjectName("people")
        self.list.itemClicked.connect(self.code.setFocus)
        self.name.returnPressed.connect(self.code.setFocus)
        self.code.returnPressed.connect(self._join)
        self.code.textEdited.connect(lambda: self._complain(""))
        self._hint, self._complaint = label(style="faint"), label(style="complaint")
        self._join_button = translated_button(N_("Join"), self._join, "primary")
        self._open_button = translated_button(N_("Open a room"), self._open, "offer")
        for each in (self._join_button, self._open_button):
            each.setProperty("tall", True)
        joining = column(
            translated_label(N_("Join a room"), "title"),
            self._hint,
            self.list,
            self._complaint,
            row(self.code, self._join_button),
        )
        about = N_("You get a code. Tell it to your friend, who must be on the same network.")
        opening = column(
            translated_label(N_("Or open your own"), "title"),
            translated_label(about, "body"),
            translated_label(N_("You can then let tablets and phones in too."), "body"),
            None,
            self._open_button,
        )
        self._opening = framed(opening)
        self._ask_a_grown_up = translated_label(
            N_("No room yet? A grown-up opens one, under “Parents and teachers”."), "faint"
        )
        ways = row(framed(joining), self._opening, stretch=[3, 2])
        who = row(
            translated_label(N_("Your name"), "standing", wrap=False),
            self.name,
            translated_label(N_("In a class, you pick your name after the code."), "faint"),
            stretch=[0, 0, 1],
        )
        foot = row(translated_button(N_("Back"), back), self._ask_a_grown_up, None, stretch=[0, 99])
        self.setLayout(column(ways, who, foot, stretch=[1]))
        self.setFocusProxy(self.code)
        for signal in (rooms.finder.changed, rooms.changed, look.changed):
            signal.connect(self._refresh)
        rooms.connection.ended.connect(lambda: self._complain(rooms.connection.why_outside))
        rooms.signed_in.signed_out.connect(self._show_the_name)
        rooms.connection.arrived.connect(self.code.clear)
        self._complain(rooms.connection.why_outside)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._opening.setVisible(self._offers_hosting())
            self._ask_a_grown_up.setVisible(not self._offers_hosting())
            self._show_the_name()

    def _show_the_name(self) -> None:
        learner = self._seating.learner
        self.name.setText(learner.name if learner else "")

    def _refresh(self) -> None:
        nearby = self._listed = self._rooms.known.listed(self._rooms.finder.rooms)
        is_entering = self._rooms.connection.presence is Presence.ENTERING
        chosen = self.list.currentItem().data(_ROOM) if self.list.currentItem() else None
        self.list.clear()
        for each in nearby:
            item = QListWidgetItem("  ·  ".join(filter(None, (each.title, each.remark))), self.list)
            item.setData(_ROOM, each.room.id)
            item.setSizeHint(QSize(0, self._look.px(48)))
            if each.room.id == chosen or len(nearby) == 1:
                self.list.setCurrentItem(item)
        if is_entering:
            self._hint.setText(_("Knocking at the door…"))
        elif nearby:
            self._hint.setText(_("Pick the room, and type its code."))
        else:
            self._hint.setText(_("Looking for rooms… If you see none, type the invitation."))
        self.code.setPlaceholderText(_("Code or invitation"))
        self.code.setAccessibleName(_("Code or invitation"))
        self.name.setAccessibleName(_("Your name"))
        self.list.setAccessibleName(_("Rooms"))
        for button in (self._join_button, self._open_button):
            button.setEnabled(not is_entering)

    def _complain(self, text: str) -> None:
        self._complaint.setText(text)
        self._complaint.setVisible(bool(text))
        if text:
            announce(self, text)
            self.code.selectAll()

    def _open(self) -> None:
        if name := self._get_ready():
            self._seating.choose_learner_called(name)
        self._rooms.host()

    def _join(self) -> None:
        typed = self.code.text()
        if not self._join_button.isEnabled():
            return
        if any(letter.isalpha() or letter in ".。:：" for letter in typed):
            self._join_by_invitation(typed)
        elif not (chosen := self.list.selectedItems()):
            if self._rooms.finder.rooms:
                self._complain(_("First pick a room in the list."))
            else:
                self._complain(
                    _("No room can be seen. Type the invitation, which is under the code.")
                )
        elif (picked := self._listed[self.list.row(chosen[0])]).refusal:
            self._complain(picked.refusal)
        elif not code_in(typed):
            self._complain(_("Type the room's code."))
        else:
            name = self._get_ready()
            self._rooms.join(list(picked.room.urls), code_in(typed), is_nearby=True, name=name)

    def _join_by_invitation(self, typed: str) -> None:
        try:
            invitation = Invitation.parse(typed)
        except InvitationError as error:
            self._complain(str(error))
            return
        self._rooms.accept(invitation, self._get_ready())

    def _get_ready(self) -> str:
        """Returns the name that was typed."""
        self._complain("")
        return clean_name(self.name.text())

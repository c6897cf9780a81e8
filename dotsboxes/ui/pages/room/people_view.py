"""Inside a room: who is there, and asking one of them to play."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.notices import Notices
from dotsboxes.model.room import lobby_card
from dotsboxes.model.room.rooms import Rooms
from dotsboxes.model.screens.card import Offers
from dotsboxes.network.protocol.news import Round
from dotsboxes.network.protocol.parts import Person
from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.records.record import Colour
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.pages.room.claims_bar import ClaimsBar
from dotsboxes.ui.pages.room.code import CodeCard
from dotsboxes.ui.pages.room.terms import TermsChooser
from dotsboxes.ui.style import icons, metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import picture_icon
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import button, column, holding, literal, row, translated_button

_NAME_ON_A_BUTTON = 130  # pixels


class RoomActions(NamedTuple):
    leave: Callable[[], object]
    show_board: Callable[[], object]
    show_tournament: Callable[[], object]
    offers_hosting: Callable[[], bool]


class PeopleView(QWidget):
    def __init__(self, look: Look, rooms: Rooms, notices: Notices, actions: RoomActions) -> None:
        super().__init__()
        self._look, self._rooms, self._actions = look, rooms, actions
        self._listed: list[Person] = []
        self.list = QListWidget()
        self.terms = TermsChooser(rooms.lobby.preferred)
        self.card, self._offers = Card(look), Offers()
        self.card.chosen.connect(self._offers.run)
        self.code = CodeCard(look, rooms, notices)
        self.claims = ClaimsBar()
        self.list.setObjectName("people")
        self.list.itemSelectionChanged.connect(self._offer)
        self.list.itemActivated.connect(self._act)
        self._invite = button("", self._act, "primary")
        self._invite.setProperty("tall", True)
        self._remove = translated_button(N_("Take out of the room"), self._ask_to_remove)
        self._leave = button("", actions.leave)
        self._side = holding(column(self.code, self.card, self._leave, spacing=8))
        choices = row(self._invite, self._remove, spacing=6, stretch=[1])
        people = column(self.list, self.claims, self.terms, choices, spacing=8)
        self.setLayout(row(people, self._side, stretch=[1]))
        self.setFocusProxy(self.list)
        look.changed.connect(self.terms.refresh)

    def refresh(self) -> None:
        rooms, look = self._rooms, self._look
        self._side.setFixedWidth(metrics.side_width(look.zoom) + look.px(40))
        self.code.refresh()
        self.claims.show_claims(rooms)
        self._list_people()
        self._offer()
        self.terms.prefer(rooms.lobby.preferred)
        ways = self._actions.show_board, self._actions.show_tournament
        self.card.show_message(lobby_card.in_the_room(rooms, self._offers, *ways))
        holds = rooms.connection.holds_the_room
        leave = _("Sign out") if rooms.signed_in.record else _("Leave the room")
        self._leave.setText(_("Close the room") if holds else leave)
        self._leave.setIcon(picture_icon("door", look.theme.accent))
        self._leave.setIconSize(look.size(24, 24))

    @property
    def _chosen(self) -> Person | None:
        return next((self._listed[self.list.row(each)] for each in self.list.selectedItems()), None)

    def _list_people(self) -> None:
        """The choice stays on its person. With none, it is whoever asks us, or is the only one."""
        look, chosen = self._look, self._chosen or next(iter(self._rooms.lobby.askers), None)
        self._listed = people = self._rooms.connection.others
        is_alone = len(people) == 1 and self._rooms.lobby.round == Round()
        self.list.setAccessibleName(_("In this room"))
        self.list.setIconSize(look.size(28, 28))
        with QSignalBlocker(self.list):
            while self.list.count() > len(people):
                self.list.takeItem(self.list.count() - 1)
            self.list.clearSelection()
            shapes = {
                name: icons.of_symbol(name, look.theme.strong(Colour.GREEN))
                for name in KNOWN_SYMBOLS
            }
            for number, person in enumerate(people):
                item = self.list.item(number) or QListWidgetItem(self.list)
                item.setText(
                    "  ·  ".join(filter(None, [person.name, lobby_card.doing(person, self._rooms)]))
                )
                item.setIcon(shapes.get(person.symbol, shapes[KNOWN_SYMBOLS[0]]))
                item.setSizeHint(QSize(0, look.px(44)))
                if is_alone or (chosen and person.id == chosen.id):
                    self.list.setCurrentItem(item)
                    item.setSelected(True)

    def _can_watch(self, person: Person | None) -> bool:
        connection = self._rooms.connection
        return bool(
            person
            and person.game
            and connection.is_host
            and connection.me
            and not connection.me.game
        )

    def _offer(self) -> None:
        person, connection = self._chosen, self._rooms.connection
        text = _("Watch {name}") if self._can_watch(person) else _("Play with {name}")
        name = person and self.fontMetrics().elidedText(
            person.name, Qt.TextElideMode.ElideRight, self._look.px(_NAME_ON_A_BUTTON)
        )
        self._invite.setText(literal(text.format(name=name)) if person else _("Play"))
        self._invite.setEnabled(self._can_watch(person) or self._rooms.lobby.can_invite(person))
        self._remove.setVisible(connection.is_host)
        self._remove.setEnabled(bool(person) and connection.is_linked)

    def _act(self) -> None:
        person, me, lobby = self._chosen, self._rooms.connection.me, self._rooms.lobby
        if person and person.game and self._can_watch(person):
            self._rooms.watcher.watch(person.game)
        elif person and person in lobby.askers:
            lobby.accept(person)
        elif person and me and lobby.can_invite(person):
            lobby.invite(person, self.terms.terms(me.id, person.id))

    def _ask_to_remove(self) -> None:
        if person := self._chosen:
            title = _("Take {name} out of the room?").format(name=person.name)
            body = _("The room then gets a new code. Everyone else stays in.")
            ask(self, title, body, Choice(_("Yes"), partial(self._rooms.lobby.remove, person)))

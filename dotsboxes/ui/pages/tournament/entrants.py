"""Who is in the tournament, and who is here for the next round."""

from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QMenu, QWidget

from dotsboxes.club.tournament import Tournament
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.tournament_list import TournamentList
from dotsboxes.model.room.loader import RoomLoader
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.click_guard import guard_menu
from dotsboxes.ui.widgets.makers import (
    button,
    column,
    label,
    literal,
    row,
    translated,
    translated_button,
    translated_label,
)

_TILE_WIDTH = 210  # at least
_ID, _SHOWN = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_HERE = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class EntrantsView(QWidget):
    def __init__(self, look: Look, tournaments: TournamentList, room_loader: RoomLoader) -> None:
        super().__init__()
        self._look, self._tournaments, self._room_loader = look, tournaments, room_loader
        self.list, self.names = QListWidget(), QLineEdit()
        self.list.setObjectName("entrants")
        self.list.setFlow(QListWidget.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.itemChanged.connect(self._on_edit)
        self.list.currentItemChanged.connect(self._offer_changes)
        self.names.returnPressed.connect(self._add)
        key = N_("Take the tick off whoever is away. Double-click a name to change it.")
        self._add_all = button("", self._add_players, "offer", is_steady=True)
        self._part = translated_button(N_("Keep apart from…"), self._open_apart_menu)
        self._remove_one = translated(button("", self._remove, is_steady=True), N_("Remove"))
        self._apart = label()
        adding = row(self.names, translated_button(N_("Add"), self._add), spacing=6)
        changing = row(self._add_all, None, self._part, self._remove_one, spacing=6)
        foot = (self._apart, translated_label(key, "faint"))
        self.setLayout(column(adding, changing, self.list, *foot, spacing=8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tiles()

    def show_tournament(self, tournament: Tournament) -> None:
        self.names.setPlaceholderText(_("Names, with commas between"))
        self.names.setAccessibleName(self.names.placeholderText())
        self.list.setAccessibleName(_("Players"))
        if self._adds_the_class:
            self._add_all.setText(_("Add the class"))
        elif self._room_loader.hosted:
            self._add_all.setText(_("Add those in the room"))
        else:
            self._add_all.setText(_("Add this computer's players"))
        self._add_all.setVisible(not self._adds_the_class or bool(self._tournaments.missing_pupils))
        pairs = (" / ".join(sorted(tournament.labels[e] for e in two)) for two in tournament.apart)
        self._apart.setText(_("Kept apart: {pairs}").format(pairs=";  ".join(sorted(pairs))))
        self._apart.setVisible(bool(tournament.apart))
        with QSignalBlocker(self.list):  # An item stays with its entrant, even while it is edited.
            for number in reversed(range(self.list.count())):
                if self.list.item(number).data(_ID) not in tournament.by_id:
                    self.list.takeItem(number)
            for number, entrant in enumerate(tournament.entrants):
                if not (item := self.list.item(number)) or item.data(_ID) != entrant.id:
                    self.list.insertItem(number, item := QListWidgetItem())
                    item.setData(_ID, entrant.id)
                flags = item.flags() | Qt.ItemFlag.ItemIsEditable
                is_in_a_register = self._tournaments.is_pupil(entrant)  # which has their name
                item.setFlags(flags ^ Qt.ItemFlag.ItemIsEditable if is_in_a_register else flags)
                item.setText(tournament.labels[entrant.id])
                item.setData(_SHOWN, item.text())
                item.setCheckState(_HERE[entrant.is_here])
            while self.list.count() > len(tournament.entrants):
                self.list.takeItem(self.list.count() - 1)
        self._fit_tiles()
        self._offer_changes()

    @property
    def _adds_the_class(self) -> bool:
        """In a room that is no class's, the guests are added instead."""
        rooms = self._room_loader.hosted
        return bool(self._tournaments.pupils) and not (rooms and not rooms.connection.class_id)

    def _fit_tiles(self) -> None:
        width = self.width() - self._look.px(16)  # without the scroll bar
        columns = max(1, width // self._look.px(_TILE_WIDTH))
        size = QSize(width // columns, self._look.px(56))
        with QSignalBlocker(self.list):
            for number in range(self.list.count()):
                self.list.item(number).setSizeHint(size)

    def _offer_changes(self) -> None:
        for control in (self._part, self._remove_one):
            control.setEnabled(self.list.currentItem() is not None)

    def _open_apart_menu(self) -> None:
        if not ((item := self.list.currentItem()) and (tournament := self._tournaments.chosen)):
            return
        one, menu = item.data(_ID), QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for other, name in tournament.labels.items():
            if other != one:
                is_apart = frozenset((one, other)) in tournament.apart
                change = partial(self._tournaments.keep_apart, one, other, not is_apart)
                action = menu.addAction(literal(name), change)
                action.setCheckable(True)
                action.setChecked(is_apart)
        guard_menu(menu, self.window())
        menu.popup(self._part.mapToGlobal(QPoint(0, self._part.height())))

    def _add(self) -> None:
        self.names.setText(self._tournaments.add_names(self.names.text()))

    def _add_players(self) -> None:
        if self._adds_the_class:
            self._tournaments.add_pupils()
        elif rooms := self._room_loader.hosted:
            rooms.rounds.add_guests()
        else:
            self._tournaments.add_players()

    def _remove(self) -> None:
        if item := self.list.currentItem():
            self._tournaments.remove(item.data(_ID))

    def _on_edit(self, item: QListWidgetItem) -> None:
        entrant, is_here = item.data(_ID), item.checkState() == _HERE[True]
        if item.text() == item.data(_SHOWN):
            edit = partial(self._tournaments.mark_presence, entrant, is_here)
        else:
            edit = partial(self._tournaments.rename, entrant, item.text())
        QTimer.singleShot(0, self, edit)  # Qt is still using the item.

"""The controls that have a tournament's rounds played in a room."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu, QWidget

from dotsboxes.club.tournament import Pairing, Tournament
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.tournament_list import TournamentList
from dotsboxes.model.room.loader import RoomLoader
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.widgets.choices import clock_names
from dotsboxes.ui.widgets.makers import (
    column,
    fill,
    label,
    literal,
    row,
    translated,
    translated_button,
)


class InRoom(QWidget):
    """With no room, it only offers to open one."""

    def __init__(
        self, tournaments: TournamentList, room_loader: RoomLoader, open_room: Callable[[], object]
    ) -> None:
        super().__init__()
        self._tournaments, self._room_loader = tournaments, room_loader
        self._is_opening = False  # a room for this tournament
        opening = partial(self._open_room, open_room)
        self._open = translated_button(N_("Play it on computers…"), opening, "offer")
        self.switch, self.clock = translated(QCheckBox(), N_("Play it in the room")), QComboBox()
        self.clock.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._code = label(style="standing", wrap=False)
        self.switch.clicked.connect(self._on_switch)
        self.clock.activated.connect(self._play)
        terms = row(self.clock, self._code, stretch=[1])
        self.setLayout(column(self._open, self.switch, terms, spacing=4))
        room_loader.changed.connect(self._use_new_room)

    @property
    def is_on(self) -> bool:
        """Says whether the chosen tournament is played in the room."""
        rooms = self._room_loader.hosted
        return bool(rooms and rooms.rounds.tournament_id == self._tournaments.chosen_id)

    def refresh(self) -> None:
        rooms = self._room_loader.hosted
        self._open.setVisible(not self._room_loader.current)
        for part in (self.switch, self.clock, self._code):
            part.setVisible(rooms is not None)
        if rooms and rooms.connection.welcome:
            self.switch.setChecked(self.is_on)
            self.clock.setEnabled(self.is_on)
            if not self.clock.view().isVisible():
                clock = rooms.rounds.clock if rooms.rounds.clock in clock_names() else ""
                fill(self.clock, clock_names(), clock, _("Clock"))
            self._code.setText(_("Code: {code}").format(code=rooms.connection.welcome.code))

    def showEvent(self, event: QShowEvent) -> None:
        self._is_opening &= event.spontaneous()

    def take_room(self, then: Callable[[], object] | None = None) -> None:
        """Has the room play the chosen tournament, if she agrees that another makes way."""
        rooms = self._room_loader.hosted
        other = self._tournaments.all.get(rooms.rounds.tournament_id) if rooms else None

        def take() -> None:
            self._play()
            if then:
                then()

        if other and not self.is_on:
            title = _("“{title}” is played in this room.").format(title=other.title)
            body = _("A room plays one tournament at a time. That one's games would stop counting.")
            ask(self, title, body, Choice(_("Play this one instead"), take))
        else:
            take()

    def stop(self, game_ids: Collection[str], change: Callable[[], object]) -> None:
        """Makes a change that takes these games away, and asks first if any of them is on."""
        rooms, tournament = self._room_loader.hosted, self._tournaments.chosen
        if rooms and tournament and self.is_on:
            games = (each for each in tournament.pairings if each.is_open and each.id in game_ids)
            if any(rooms.rounds.game_of(tournament, each) for each in games):
                body = _("They have begun in the room, and would no longer count.")
                ask(self, _("Stop these games?"), body, Choice(_("Yes"), change))
                return
        change()

    def stop_all(self, change: Callable[[], object]) -> None:
        tournament = self._tournaments.chosen
        self.stop({each.id for each in tournament.pairings} if tournament else (), change)

    def present(self, tournament: Tournament) -> set[str] | None:
        """Returns the entrants who are in the room, if it is played there."""
        rooms = self._room_loader.hosted
        return rooms.rounds.present(tournament) if rooms and self.is_on else None

    def progress_of(self, tournament: Tournament, pairing: Pairing) -> str:
        """Says what is happening to a game that has no result yet."""
        rooms = self._room_loader.hosted
        if not rooms or not self.is_on:
            return ""
        if missing := rooms.rounds.missing_from(tournament, pairing):
            names = ", ".join(tournament.labels[each] for each in missing)
            return _("Waiting for {name}…").format(name=names)
        return _("Playing…") if rooms.rounds.game_of(tournament, pairing) else ""

    def add_actions(self, menu: QMenu, tournament: Tournament, pairing: Pairing) -> None:
        """A child who is waited for may be here under another name, or on another computer."""
        if not ((rooms := self._room_loader.hosted) and self.is_on and pairing.is_open):
            return
        if game := rooms.rounds.game_of(tournament, pairing):
            menu.addAction(_("Watch this game"), partial(rooms.watcher.watch, game))
        if guesses := rooms.rounds.guesses(tournament, pairing):
            who = menu.addMenu(_("Find the player"))
            for entrant, guest in guesses:
                text = _("The host plays as {name}") if guest.is_host else _("“{typed}” is {name}")
                text = text.format(typed=guest.name, name=tournament.labels[entrant])
                who.addAction(literal(text), partial(rooms.rounds.identify, entrant, guest))

    def _open_room(self, open_room: Callable[[], object]) -> None:
        self._is_opening = True
        open_room()

    def _use_new_room(self) -> None:
        if self._is_opening and self._room_loader.hosted:
            self._is_opening = False
            self.take_room()

    def _on_switch(self) -> None:
        self.refresh()  # The tick shows what is so, until she has answered.
        if (rooms := self._room_loader.hosted) and self.is_on:
            self.stop_all(partial(rooms.rounds.play, "", rooms.rounds.clock))
        else:
            self.take_room()

    def _play(self) -> None:
        if rooms := self._room_loader.hosted:
            rooms.rounds.play(self._tournaments.chosen_id, self.clock.currentData() or "")

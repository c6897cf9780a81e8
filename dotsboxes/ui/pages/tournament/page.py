"""A tournament's players, rounds and results, beside a card with what to do next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from dotsboxes.club import posters, spreadsheet, tournament_words
from dotsboxes.club.knock_out import champion
from dotsboxes.club.posters import BracketPoster, Poster
from dotsboxes.club.tournament import System, Tournament
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.classes import Classes
from dotsboxes.model.club.tournament_list import TournamentList
from dotsboxes.model.room.loader import RoomLoader
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.tournament.entrants import EntrantsView
from dotsboxes.ui.pages.tournament.in_room import InRoom
from dotsboxes.ui.pages.tournament.new import NewTournamentDialog
from dotsboxes.ui.pages.tournament.projector import Projector
from dotsboxes.ui.pages.tournament.results import BracketView, TableView
from dotsboxes.ui.pages.tournament.roll_call import RollCallDialog
from dotsboxes.ui.pages.tournament.rounds import RoundsView
from dotsboxes.ui.paper.bracket import BracketSheet
from dotsboxes.ui.paper.sheet import Sheet
from dotsboxes.ui.paper.table_sheet import TableSheet
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets import makers
from dotsboxes.ui.widgets.click_guard import guard_list
from dotsboxes.ui.widgets.makers import button, column, label, row, show_dialog, translated_button


class TournamentActions(NamedTuple):
    print: Callable[[Sheet], object]
    save_table: Callable[[str, Callable[[], bytes]], object]  # under a title
    open_room: Callable[[], object]


class TournamentsTab(LazyPage):
    def __init__(
        self,
        look: Look,
        classes: Classes,
        tournaments: TournamentList,
        room_loader: RoomLoader,
        actions: TournamentActions,
    ) -> None:
        super().__init__()
        self._look, self._classes, self._actions = look, classes, actions
        self._tournaments = self.undoable = tournaments
        self.in_room = InRoom(tournaments, room_loader, actions.open_room)
        self._room_loader = room_loader
        self.entrants = EntrantsView(look, tournaments, room_loader)
        self.rounds = RoundsView(look, tournaments, self.in_room)
        self.standings, self.cross_table = TableView(look, has_reasons=True), TableView(look)
        self.bracket, self.tabs = BracketView(look), QTabWidget()
        self.tabs.tabBar().setObjectName("views")
        for view in (self.entrants, self.rounds, self.standings, self.cross_table, self.bracket):
            self.tabs.addTab(view, "")
        self._card = self._build_card()
        self._body = makers.holding(row(self._card, self.tabs, spacing=16, stretch=[0, 1]))
        self._welcome = self._build_welcome()
        self.setLayout(column(self._body, self._welcome))
        self.choice.activated.connect(lambda: tournaments.choose(self.choice.currentData()))
        classes.changed.connect(self._read)
        tournaments.round_wanted.connect(self.start_round)
        self.refresh_on(
            tournaments.changed, room_loader.changed, look.changed, self.tabs.currentChanged
        )

    def start_round(self) -> None:
        """Goes as far towards a new round as it can, in the room if we have one."""
        tournament = self._tournaments.chosen
        if not tournament or (tournament.system is System.KNOCK_OUT and champion(tournament)):
            self._ask_for_new().accepted.connect(self.start_round)
        elif len(tournament.entrants) > 1:
            self.tabs.setCurrentWidget(self.rounds)
            is_under_way = any(each.is_open for each in tournament.last_pairings)
            self.in_room.take_room(None if is_under_way else partial(self._call_roll, always=True))
        else:
            self.in_room.take_room()

    def take(self, action_id: str) -> None:
        if self.can_take(action_id):
            self.in_room.stop(self._tournaments.games_to_undo, self._tournaments.undo)

    def print(self) -> bool:
        if isinstance(poster := self._poster(), BracketPoster):
            self._actions.print(BracketSheet(poster))
        elif poster:
            self._actions.print(TableSheet(poster.heading, poster.brief_rows, poster.note))
        return poster is not None

    def project(self) -> bool:
        if self._tournaments.chosen:
            projector = Projector(self, self._look, self._poster, self._room_loader)
            self._tournaments.changed.connect(projector.refresh)  # Results come in from a room.
            show_dialog(projector)
        return self._tournaments.chosen is not None

    def showEvent(self, event: QShowEvent) -> None:
        self._read()
        tournament = self._tournaments.chosen
        if tournament and tournament.rounds and not event.spontaneous():
            self.tabs.setCurrentWidget(self.rounds)

    def refresh(self) -> None:
        tournaments, tournament = self._tournaments, self._tournaments.chosen
        self._body.setVisible(tournament is not None)
        self._welcome.setVisible(tournament is None)
        self._card.setFixedWidth(self._look.px(320 if self._look.is_roomy else 270))
        entry = tournaments.last_entry
        self._undo.setText(_(entry.value) if entry else _("Undo the change"))
        self._undo.setEnabled(entry is not None)
        self._bring_back.setVisible(entry is not None)
        if tournament:
            if not self.choice.view().isVisible():
                names = {key: each.title for key, each in reversed(tournaments.listed.items())}
                makers.fill(self.choice, names, tournaments.chosen_id, _("Tournaments"))
            self._about.setText(tournament_words.about(tournament))
            self._state.setText(posters.state_of(tournament))
            self.in_room.refresh()
            self._show_views(tournament)
        self.changed.emit()

    def _build_card(self) -> QWidget:
        self.choice = QComboBox()
        guard_list(self.choice)
        self.choice.setObjectName("tournament")
        self.choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._about, self._state = label(style="faint"), label(style="standing")
        self._undo = button("", partial(self.take, "undo"))
        pair = button("", self._call_roll, "primary", is_steady=True)
        deleting = partial(self.in_room.stop_all, self._tournaments.delete)
        delete = makers.translated(button("", deleting, "slim", is_steady=True), N_("Delete"))
        new = translated_button(N_("New tournament"), self._ask_for_new, "slim")
        top = (self.choice, self._about, self._state)
        outputs = (
            translated_button(N_("On the whole screen"), self.project, "offer"),
            translated_button(N_("Print…"), self.print, "offer"),
            translated_button(N_("Save for Excel…"), self._save_table, "offer"),
        )
        makers.translated(pair, N_("Pair the next round"))
        steps = (*top, pair, self._undo, self.in_room)
        layout = column(*steps, None, *outputs, row(new, delete, spacing=6), spacing=6)
        return makers.framed(column(makers.scrolling(layout)))

    def _build_welcome(self) -> QWidget:
        """It is on show while there is no tournament."""
        about = N_(
            "Pair the children round by round, on paper or on computers,"
            " and put the results on the wall."
        )
        self._bring_back = translated_button(N_("Undo delete"), self._tournaments.undo, "offer")
        new = translated_button(N_("New tournament"), self._ask_for_new, "primary")
        new.setProperty("big", True)
        title = makers.translated_label(N_("There is no tournament yet."), "title")
        words = makers.translated_label(about, "body")
        card = makers.framed(column(title, words, row(self._bring_back, None, new), spacing=16))
        return makers.holding(column(None, row(None, card, None, stretch=[1, 3, 1]), None, None))

    def _show_views(self, tournament: Tournament) -> None:
        """Only the one on show is filled."""
        tabs, here = self.tabs, sum(each.is_here for each in tournament.entrants)
        players = _("Players ({count})").format(count=here)
        names = (players, _("Rounds"), _("Standings"), _("Cross-table"), _("Bracket"))
        for index, name in enumerate(names):
            tabs.setTabText(index, name)
        is_knock_out = tournament.system is System.KNOCK_OUT
        for view, is_shown in ((self.bracket, is_knock_out), (self.cross_table, not is_knock_out)):
            if tabs.isTabVisible(tabs.indexOf(view)) != is_shown:
                tabs.setTabVisible(tabs.indexOf(view), is_shown)
        current = tabs.currentWidget()
        if isinstance(current, EntrantsView | RoundsView):
            current.show_tournament(tournament)
        elif isinstance(poster := self._poster(), BracketPoster):
            self.bracket.show_poster(poster)
        elif poster and isinstance(current, TableView):
            current.show_poster(poster)

    def _poster(self) -> Poster | None:
        """It is of the view on show, or else the standings."""
        if not (tournament := self._tournaments.chosen):
            return None
        view = self.tabs.currentWidget()
        if view is self.rounds and 0 <= self.rounds.index < len(tournament.rounds):
            return posters.of_round(tournament, self.rounds.index)
        if view is self.cross_table:
            return posters.of_cross_table(tournament)
        if view is self.bracket:
            return posters.of_bracket(tournament)
        return posters.of_standings(tournament)

    def _read(self) -> None:
        if self.isVisible():
            self._tournaments.show_class(self._classes.chosen_id)

    def _call_roll(self, *, always: bool = False) -> None:
        if not (tournament := self._tournaments.chosen):
            return
        doubts = self._tournaments.roll_call(self.in_room.present(tournament))
        is_waiting = any(each.is_open for each in tournament.pairings)
        if (doubts or always) and not (is_waiting and tournament.system is not System.ROUND_ROBIN):
            show_dialog(RollCallDialog(self, tournament, doubts, self._pair))
        else:
            self._pair({})

    def _pair(self, presence: dict[str, bool]) -> None:
        if self._tournaments.pair(presence):
            self.tabs.setCurrentWidget(self.rounds)
            self.rounds.focus_first_game()

    def _save_table(self) -> None:
        if tournament := self._tournaments.chosen:
            make = partial(spreadsheet.write, posters.workbook(tournament))
            self._actions.save_table(tournament.title, make)

    def _ask_for_new(self) -> NewTournamentDialog:
        dialog = NewTournamentDialog(self, self._tournaments)
        dialog.accepted.connect(lambda: self.tabs.setCurrentWidget(self.entrants))
        dialog.accepted.connect(self.entrants.names.setFocus)
        show_dialog(dialog)
        return dialog

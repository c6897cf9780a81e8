"""A tournament's players, rounds and standings, and the ways to show them to the class."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QTabWidget

from dotsboxes.club import spreadsheet, tournament_words
from dotsboxes.club.tournament_words import Rows
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.tournament_list import TournamentList
from dotsboxes.model.room.loader import RoomLoader
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.pages.tournament.entrants import EntrantsTab
from dotsboxes.ui.pages.tournament.in_room import InRoom
from dotsboxes.ui.pages.tournament.new import NewTournamentDialog
from dotsboxes.ui.pages.tournament.projector import Projector
from dotsboxes.ui.pages.tournament.rounds import RoundsTab
from dotsboxes.ui.paper.sheet import Sheet
from dotsboxes.ui.paper.table_sheet import TableSheet
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    column,
    fill,
    holding,
    label,
    row,
    show_dialog,
    translated_button,
    translated_label,
)
from dotsboxes.ui.widgets.text_table import TextTable

_TABS = (N_("Players"), N_("Rounds"), N_("Standings"))
_PROJECTED_COLUMNS = 5  # The second tie-break would only make the names smaller.


class TournamentActions(NamedTuple):
    print: Callable[[Sheet], object]
    save_table: Callable[[Callable[[], bytes]], object]
    show_room: Callable[[], object]


class TournamentPage(BasePage):
    def __init__(
        self,
        look: Look,
        tournaments: TournamentList,
        room_loader: RoomLoader,
        actions: TournamentActions,
    ) -> None:
        super().__init__()
        self.undoable = tournaments
        self._look, self._tournaments, self._actions = look, tournaments, actions
        self.choice, self.tabs = QComboBox(), QTabWidget()
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.entrants = EntrantsTab(tournaments, room_loader)
        self.rounds = RoundsTab(tournaments, InRoom(tournaments, room_loader, actions.show_room))
        self.standings = TextTable()
        for tab in (self.entrants, self.rounds, self.standings):
            self.tabs.addTab(tab, "")
        self._about = label(style="faint", wrap=False)
        self._about.setMinimumWidth(1)
        self._none = translated_label(N_("There is no tournament yet."), "body")
        self._bring_back = translated_button(N_("Undo delete"), tournaments.undo, "offer")
        foot = row(
            translated_button(N_("On the whole screen"), self.project),
            translated_button(N_("Print…"), self.print),
            translated_button(N_("Save for Excel…"), self._save_table),
            None,
            translated_button(N_("Delete the tournament"), tournaments.delete),
            spacing=6,
        )
        self._body = holding(column(self.tabs, foot, spacing=6))
        new = translated_button(N_("New tournament"), self._ask_for_new)
        layout = column(row(self.choice, self._about, None, self._bring_back, new), self._none)
        layout.addWidget(self._body, 1)
        layout.addStretch()
        self.setLayout(layout)
        self.setFocusProxy(new)
        self.choice.activated.connect(lambda: tournaments.choose(self.choice.currentData()))
        for signal in (tournaments.changed, room_loader.changed, look.changed):
            signal.connect(self._refresh)

    def print(self) -> bool:
        if self._tournaments.chosen:
            self._actions.print(TableSheet(*self._table()))
        return self._tournaments.chosen is not None

    def project(self) -> bool:
        if self._tournaments.chosen:
            projector = Projector(self, self._look, self._projected)
            self._tournaments.changed.connect(projector.refresh)  # Results come in from a room.
            show_dialog(projector)
        return self._tournaments.chosen is not None

    def showEvent(self, event: QShowEvent) -> None:
        self._tournaments.reload()
        if (
            (tournament := self._tournaments.chosen)
            and tournament.rounds
            and not event.spontaneous()
        ):
            self.tabs.setCurrentWidget(self.rounds)

    def _refresh(self) -> None:
        tournaments, tournament = self._tournaments, self._tournaments.chosen
        for part in (self.choice, self._about, self._body):
            part.setVisible(tournament is not None)
        self._none.setVisible(tournament is None)
        self._bring_back.setVisible(self._tournaments.can_undo)
        for index, name in enumerate(_TABS):
            self.tabs.setTabText(index, _(name))
        if tournament:
            names = {key: each.title for key, each in reversed(tournaments.all.items())}
            fill(self.choice, names, tournaments.chosen_id, _("Tournaments"))
            self._about.setText(tournament_words.about(tournament))
            here = sum(each.is_here for each in tournament.entrants)
            self.tabs.setTabText(0, _("Players ({count})").format(count=here))
            self.entrants.show_tournament(tournament)
            self.rounds.show_tournament(tournament)
            self.standings.show_rows(tournament_words.standings_rows(tournament))
            self.standings.setAccessibleName(_("Standings"))
        self.changed.emit()

    def _table(self) -> tuple[str, Rows]:
        """Returns the heading and rows of the round on show, or else of the standings."""
        tournament, index = self._tournaments.chosen, self.rounds.index
        assert tournament
        if self.tabs.currentWidget() is self.rounds and index >= 0:
            size = f"{tournament.grid.columns}×{tournament.grid.rows}"
            heading = f"{tournament.title}  ·  {tournament_words.round_name(index)}  ·  {size}"
            return heading, tournament_words.round_rows(tournament, index)
        return f"{tournament.title}  ·  {_('Standings')}", tournament_words.standings_rows(
            tournament
        )

    def _save_table(self) -> None:
        tournament = self._tournaments.chosen
        assert tournament
        self._actions.save_table(partial(spreadsheet.write, tournament_words.sheets(tournament)))

    def _projected(self) -> tuple[str, Rows]:
        heading, rows = self._table()
        return heading, [each[:_PROJECTED_COLUMNS] for each in rows]

    def _ask_for_new(self) -> None:
        dialog = NewTournamentDialog(self, self._tournaments.begin)
        dialog.accepted.connect(lambda: self.tabs.setCurrentWidget(self.entrants))
        dialog.accepted.connect(self.entrants.names.setFocus)
        show_dialog(dialog)

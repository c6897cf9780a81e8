"""The games of one round, where their results are put in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from dotsboxes.club import tournament_reasons, tournament_words
from dotsboxes.club.pairing import can_shuffle, with_latecomers
from dotsboxes.club.tournament import Tournament
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.tournament_list import TournamentList
from dotsboxes.ui.pages.tournament.game_menu import fill_game_menu
from dotsboxes.ui.pages.tournament.game_tile import GameTile
from dotsboxes.ui.pages.tournament.in_room import InRoom
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.click_guard import guard_list
from dotsboxes.ui.widgets.makers import (
    announce,
    button,
    column,
    fill,
    label,
    row,
    scrolling,
    translated,
)

_TILE_WIDTH = 420  # at least, where there are several in a row


class RoundsView(QWidget):
    """The arrows and Enter go from game to game. A result never moves the keyboard on."""

    def __init__(self, look: Look, tournaments: TournamentList, in_room: InRoom) -> None:
        super().__init__()
        self.tiles: dict[str, GameTile] = {}  # by their games' ids, in the tables' order
        self._look, self._tournaments, self._in_room = look, tournaments, in_room
        self._round_ids: list[str] = []
        self._laid_out: tuple[int, list[str]] = (1, [])  # the number of columns, and the tiles
        self.rounds, self._grid = QComboBox(), QGridLayout()
        self.rounds.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        guard_list(self.rounds)
        self.rounds.activated.connect(lambda: tournaments.choose(tournaments.chosen_id))
        shuffle = button("", partial(self._change_round, tournaments.shuffle), is_steady=True)
        take_back = button("", self._take_back_round, is_steady=True)
        late = button("", tournaments.pair_latecomers, "offer", is_steady=True)
        self._shuffle = translated(shuffle, N_("Shuffle"))
        self._take_back = translated(take_back, N_("Take the round back"))
        self._late = translated(late, N_("Pair the latecomers"))
        self._grid.setSpacing(8)
        self._games = scrolling(column(self._grid, None))
        self._help = label(style="faint")
        top = row(self.rounds, None, shuffle, take_back, spacing=6)
        foot = row(self._help, late, stretch=[1])
        self.setLayout(column(top, self._games, foot, spacing=8, stretch=[0, 1]))
        tournaments.result_undone.connect(self.show_game)

    @property
    def index(self) -> int:
        """It is -1 until there is a round to show."""
        return self.rounds.currentIndex()

    def show_tournament(self, tournament: Tournament) -> None:
        """It stays on the round on show, until the rounds are no longer the same."""
        ids, count = [each.id for each in tournament.rounds], len(tournament.rounds)
        is_same, self._round_ids = ids == self._round_ids, ids
        index = self.index if is_same else count - 1
        if not count:
            self.rounds.clear()
        elif not (is_same and self.rounds.view().isVisible()):
            names = {n: tournament_words.round_name(n) for n in range(count)}
            fill(self.rounds, names, index, _("Rounds"))
        self.rounds.setVisible(bool(count))
        self._shuffle.setVisible(count == 1 and can_shuffle(tournament))
        self._take_back.setVisible(bool(count))
        self._take_back.setEnabled(bool(count) and tournament.can_take_back(ids[index]))
        self._late.setVisible(with_latecomers(tournament) != tournament)
        self._help.setText(
            _("Click the winner. Keys: 1 or 2 for the winner, 0 for a draw, Enter for the next.")
            if count
            else _("No round has been paired yet.")
        )
        self._show_games(tournament, index)

    def show_game(self, game_id: str) -> None:
        """Goes to its round, and gives it the keyboard."""
        if self.isVisible() and (tournament := self._tournaments.chosen):
            for index, each in enumerate(tournament.rounds):
                if any(game.id == game_id for game in each.pairings):
                    self.rounds.setCurrentIndex(index)
                    self.show_tournament(tournament)
                    self._focus(self.tiles[game_id])

    def focus_first_game(self) -> None:
        if self.tiles:
            self._focus(next(iter(self.tiles.values())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _show_games(self, tournament: Tournament, index: int) -> None:
        games = tournament.rounds[index].pairings if index >= 0 else ()
        old = self.tiles
        self.tiles = {
            each.id: old.pop(each.id) if each.id in old else self._new_tile(each.id)
            for each in games
        }
        for tile in old.values():
            if tile.hasFocus():  # Qt would hand the keyboard to another game.
                self._games.setFocus()
            tile.hide()
            tile.deleteLater()
        self._lay_out()
        if not games:
            return
        rows = tournament_words.round_rows(tournament, index)[1:]
        remarks = tournament_reasons.remarks(tournament, index)
        for game, (table, *_names, result) in zip(games, rows, strict=True):
            state = result or self._in_room.progress_of(tournament, game)
            status = "  ·  ".join(filter(None, (state, remarks.get(game.id))))
            tile = self.tiles[game.id]
            if tile.hasFocus() and status and status != tile.status.text():
                announce(tile, status)
            tile.show_game(tournament, game, table, status)

    def _new_tile(self, game_id: str) -> GameTile:
        menu = partial(fill_game_menu, self._tournaments, self._in_room, game_id)
        put = partial(self._tournaments.put_result, game_id)
        return GameTile(self._look, put, menu, self._step)

    def _lay_out(self) -> None:
        """The tables run down each column. Tab stops only at the first."""
        columns = max(1, self.width() // self._look.px(_TILE_WIDTH))
        if self._laid_out == (wanted := (columns, list(self.tiles))):
            return
        self._laid_out = wanted
        while self._grid.count():
            self._grid.takeAt(0)
        for x in range(max(columns, self._grid.columnCount())):
            self._grid.setColumnStretch(x, int(x < columns))
        for number, tile in enumerate(self.tiles.values()):
            x, y = divmod(number, self._height)
            self._grid.addWidget(tile, y, x)
            tile.setFocusPolicy(Qt.FocusPolicy.ClickFocus if number else Qt.FocusPolicy.StrongFocus)
            tile.show()
        if self.tiles:
            QWidget.setTabOrder(self._take_back, next(iter(self.tiles.values())))

    @property
    def _height(self) -> int:
        return -(-len(self.tiles) // self._laid_out[0])

    def _step(self, tile: GameTile, across: int, down: int) -> None:
        """Past the last game, the keyboard is with none."""
        tiles = list(self.tiles.values())
        if 0 <= (number := tiles.index(tile) + across * self._height + down) < len(tiles):
            self._focus(tiles[number])
        elif down > 0:
            self._games.setFocus()

    def _focus(self, tile: GameTile) -> None:
        tile.setFocus()
        self._games.ensureWidgetVisible(tile)

    def _change_round(self, change: Callable[[], object]) -> None:
        self._in_room.stop(set(self.tiles), change)

    def _take_back_round(self) -> None:
        self._change_round(partial(self._tournaments.take_back, self._round_ids[self.index]))

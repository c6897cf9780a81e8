"""The table that two players sit at: which game is on the board, and how the next begins."""

import datetime

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.autosave import Autosave
from dotsboxes.model.board import BoardModel
from dotsboxes.model.preferences import Preferences
from dotsboxes.model.toss import Toss
from dotsboxes.records.record import Colour, Record, Seat
from dotsboxes.rules import Game, Grid
from dotsboxes.storage.games import GameStore, SavedGame, Tally

WARM_UP = Grid(3, 3)


class Table(QObject):
    game_replaced = Signal()

    def __init__(self, store: GameStore, preferences: Preferences) -> None:
        super().__init__()
        self._store = store
        self._preferences = preferences
        self.board = BoardModel(Record(Game.new(WARM_UP)), self)
        self.toss = Toss(self)
        self._autosave = Autosave(self.board, store)
        self.board.moved.connect(self.toss.end)  # Drawing a line is one way to skip the toss.
        self.toss.decided.connect(self._let_start)

    def resume_last(self) -> None:
        if last := self._store.recent(1):
            self._switch_to(last[0])
        else:
            self.new_game(WARM_UP, Colour.ORANGE)

    def resume(self, game_id: str) -> None:
        if saved := self._store.get(game_id):
            self._switch_to(saved)

    def new_game(self, grid: Grid | None = None, first: Colour | None = None) -> None:
        """By default on the same board, started as the settings say."""
        self._begin(grid or self.board.game.grid, self._preferences.settings.seats, first)

    def rematch(self) -> None:
        self._begin(self.board.game.grid, self.board.record.seats, None)

    def open(self, record: Record) -> None:
        fresh = SavedGame(record, len(record.game.moves), imported=record.game.is_over)
        self._switch_to(self._store.find(record) or fresh)

    def reseat(self, orange: Seat, green: Seat) -> None:
        """New names or symbols, for the game in play and for those to come."""
        old = self.board.record
        changes = {}
        for seat in (orange, green):
            if seat.name != old.seat(seat.colour).name:
                changes[f"{seat.colour}_name"] = seat.name
            if seat.symbol != old.seat(seat.colour).symbol:  # Both, so that they never clash.
                changes |= {"orange_symbol": orange.symbol, "green_symbol": green.symbol}
        self._preferences.change(**changes)
        self.board.set_seats(orange, green)

    def recent(self, count: int, skip: int) -> list[SavedGame]:
        """The games that were on the board before this one, newest first."""
        games = self._store.recent(skip + count + 1)
        return [saved for saved in games if saved.id != self._autosave.game_id][skip:][:count]

    def tally(self) -> Tally:
        """Orange's wins, losses and draws against this opponent."""
        record = self.board.record
        return self._store.tally(record.seat(Colour.ORANGE), record.seat(Colour.GREEN))

    def close(self) -> None:
        self._autosave.release()

    def _begin(self, grid: Grid, seats: tuple[Seat, Seat], first: Colour | None) -> None:
        record = Record(Game.new(grid), seats, datetime.date.today())
        self._switch_to(SavedGame(record.started_by(first or self._next_starter()), 0))
        if first is None and self._preferences.settings.starter == "toss":
            self.toss.begin()

    def _next_starter(self) -> Colour:
        match self._preferences.settings.starter:
            case "green":
                return Colour.GREEN
            case "alternate":
                # A game in which nobody moved does not use up a turn to start.
                last = self.board.record.seats[0].colour
                return last.other if self.board.whole.game.moves else last
        return Colour.ORANGE

    def _let_start(self, colour: Colour) -> None:
        self.board.load(self.board.record.started_by(colour))

    def _switch_to(self, saved: SavedGame) -> None:
        self.toss.end()
        self._autosave.switch_to(saved)
        self.game_replaced.emit()

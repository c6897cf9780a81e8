"""The table that two players sit at: which game is on the board, and how the next begins."""

import datetime
from dataclasses import replace
from random import Random

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.play.autosave import Autosave
from dotsboxes.model.play.opponent import Opponent
from dotsboxes.model.play.toss import Toss
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Colour, Record, Seat
from dotsboxes.rules import Game, Grid
from dotsboxes.rules.grid import WARM_UP
from dotsboxes.rules.starts import start_position
from dotsboxes.storage import Report
from dotsboxes.storage.games import GameStore, SavedGame, Tally


class Table(QObject):
    game_replaced = Signal()
    game_chosen = Signal()  # after `game_replaced`, if the player will want to see it

    def __init__(
        self, store: GameStore, preferences: Preferences, engines: EnginePool, report: Report
    ) -> None:
        super().__init__()
        self._store = store
        self._preferences = preferences
        self.board = BoardModel(Record(Game.new(WARM_UP)), self)
        self.toss = Toss(self)
        self._autosave = Autosave(self.board, store)
        self.opponent = Opponent(self.board, engines, preferences, report)
        self.is_paused = False
        self.opened: Game | None = None  # the last one from a file or the clipboard
        self.toss.changed.connect(lambda: self.opponent.hold(self.toss, self.toss.is_undecided))
        self.board.stepped_back.connect(lambda: self.pause(not self.board.record.has_person))
        self.board.moved.connect(self.toss.end)  # Drawing a line is one way to skip the toss.
        self.toss.decided.connect(self._let_start)
        self.opponent.stood_in.connect(self._autosave.leave_uncounted)

    @property
    def rival(self) -> Seat:
        """The seat that a choice of opponent fills: green's, unless only orange is the computer."""
        orange, green = map(self.board.record.seat, Colour)
        return orange if orange.level and not green.level else green

    def resume_last(self) -> None:
        if last := self._store.recent(1):
            self._switch_to(last[0])
        else:
            self.new_game(WARM_UP, Colour.ORANGE)

    def resume(self, game_id: str) -> None:
        if saved := self._store.get(game_id):
            self._switch_to(saved)

    def new_game(self, grid: Grid | None = None, first: Colour | None = None) -> None:
        """By default on the same board, started as the settings say. With `first`, it is empty."""
        self._begin(grid or self.board.game.grid, self._preferences.settings.seats, first)

    def rematch(self) -> None:
        self._begin(self.board.game.grid, self.board.record.seats, None)

    def open(self, record: Record) -> None:
        self.opened = record.game
        fresh = SavedGame(record, len(record.game.moves), imported=record.game.is_over)
        self._switch_to(self._store.find(record) or fresh)

    def branch(self, record: Record) -> None:
        """Plays on from any position, as a new one that no tally counts."""
        self._switch_to(SavedGame(record, len(record.game.moves), imported=True))

    def let_go_of(self, game_id: str) -> None:
        """A game that is about to be deleted makes way for a new one."""
        if game_id == self._autosave.game_id:
            record = Record(Game.new(self.board.game.grid), self._preferences.settings.seats)
            self._replace(SavedGame(replace(record, date=datetime.date.today()), 0))

    def comment(self, number: int, text: str) -> None:
        self.board.load(self.board.whole.with_comment(number, text), self.board.shown)

    def pause(self, is_paused: bool) -> None:
        """For a game that the computer plays against itself."""
        self.is_paused = is_paused
        self.opponent.hold(self, is_paused)

    def choose_opponent(self, level: int | None, colour: Colour | None = None) -> None:
        """A level, or None for a friend, against one person."""
        rival = colour or self.rival.colour
        levels = {each: level if each is rival else None for each in Colour}
        self._preferences.change(**{f"{each}_level": levels[each] for each in Colour})
        orange, green = (self._seat_for(each, levels[each]) for each in Colour)
        self._sit_down(orange, green)

    def reseat(self, orange: Seat, green: Seat) -> None:
        """New names, symbols or levels, for the game in play and for those to come."""
        old = self.board.record
        changes: dict[str, object] = {}
        for seat in (orange, green):
            if seat.level != old.seat(seat.colour).level:
                changes |= {"orange_level": orange.level, "green_level": green.level}
            if seat.name != old.seat(seat.colour).name and not seat.level:
                changes[f"{seat.colour}_name"] = seat.name
            if seat.symbol != old.seat(seat.colour).symbol:  # Both, so that they never clash.
                changes |= {"orange_symbol": orange.symbol, "green_symbol": green.symbol}
        self._preferences.change(**changes)
        self._sit_down(orange, green)

    def recent(self, count: int, skip: int) -> list[SavedGame]:
        """The games that were on the board before this one, newest first."""
        games = self._store.recent(skip + count + 1)
        return [saved for saved in games if saved.id != self._autosave.game_id][skip:][:count]

    def tally(self) -> Tally:
        """Orange's wins, losses and draws against this opponent."""
        record = self.board.record
        return self._store.tally(record.seat(Colour.ORANGE), record.seat(Colour.GREEN))

    def last_margins(self, count: int) -> list[int]:
        """The person's latest results on this board against this level, newest first."""
        level, record = self.rival.level, self.board.record
        if not level or not record.has_person:
            return []
        return self._store.last_margins(level, str(record.game.grid), count)

    def close(self) -> None:
        self.opponent.stop()  # A line that is on its way could not be saved.
        self._autosave.release()

    def _seat_for(self, colour: Colour, level: int | None) -> Seat:
        seat = self.board.record.seat(colour)
        if level == seat.level:
            return seat
        return replace(seat, level=level, name=self._preferences.settings.seat(colour).name)

    def _sit_down(self, *seats: Seat) -> None:
        """New players take over a game under way. A finished one stays as it was played."""
        if all(seat.level == self.board.record.seat(seat.colour).level for seat in seats):
            self.board.set_seats(*seats)
        elif self.board.game.is_over or self.toss.is_undecided:
            self._begin(self.board.game.grid, (seats[0], seats[1]), None)
        else:
            self.board.set_seats(*seats)
            self.pause(False)

    def _begin(self, grid: Grid, seats: tuple[Seat, Seat], first: Colour | None) -> None:
        kind = "empty" if first else self._preferences.settings.start
        record = Record(
            Game.new(start_position(kind, grid, Random())), seats, datetime.date.today()
        )
        self._switch_to(
            SavedGame(record.started_by(first or self._next_starter(record)), 0), is_dealt=True
        )
        if first is None and self._preferences.settings.starter == "toss":
            self.toss.begin([seat.colour for seat in seats if seat.level])

    def _next_starter(self, record: Record) -> Colour:
        match self._preferences.settings.starter:
            case "toss" if record.seat(Colour.ORANGE).level:
                return Colour.GREEN  # If the toss is skipped, the person starts.
            case "green":
                return Colour.GREEN
            case "alternate":
                # A game in which nobody moved does not use up a turn to start.
                last = self.board.record.seats[0].colour
                return last.other if self.board.whole.game.moves else last
        return Colour.ORANGE

    def _let_start(self, colour: Colour) -> None:
        self.board.load(self.board.record.started_by(colour))

    def _switch_to(self, saved: SavedGame, *, is_dealt: bool = False) -> None:
        self._replace(saved, is_dealt=is_dealt)
        self.game_chosen.emit()

    def _replace(self, saved: SavedGame, *, is_dealt: bool = False) -> None:
        self.toss.end()
        self._autosave.switch_to(saved, is_dealt=is_dealt)
        self.pause(False)
        self.game_replaced.emit()

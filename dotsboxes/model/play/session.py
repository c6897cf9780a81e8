"""The game in play. It alone says who may do what, and when the game is over."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import N_
from dotsboxes.model.board import BoardModel
from dotsboxes.model.play.clock import GameClock
from dotsboxes.model.play.controller import Controller, ControllerState, Remote, Turn
from dotsboxes.model.play.toss import Toss
from dotsboxes.players.occupant import Occupant
from dotsboxes.records.credit import NO_CREDIT, Credit
from dotsboxes.records.outcome import Outcome, has_over_half
from dotsboxes.records.record import Colour, Record, Seat
from dotsboxes.rules import Game, Player
from dotsboxes.rules.ending import Ending
from dotsboxes.rules.grid import WARM_UP


class Hold(Enum):
    """A reason for the clock to stand still. After the first two, the computer waits too."""

    COVERED = auto()  # The window is minimised, or a dialog is over it.
    SHARED = auto()  # Another window has this game, and no person has played on in it here.
    AWAY = auto()  # Another page is on show.
    TOSS = auto()
    JUDGING = auto()  # The coach is looking at a move.
    ADVICE = auto()  # The coach has spoken, and waits for an answer.
    PAUSED = auto()  # by someone watching the computer play itself
    UNWATCHED = auto()  # The child's browser is asleep, or has lost its link.
    EYES_UP = auto()  # A teacher wants the class to look at her.
    CLOSED = auto()


class Session(QObject):
    """Menus and buttons read its `can_` properties. A command that is not allowed does nothing."""

    began = Signal()  # after `changed`: it is another game
    ended = Signal()  # before `changed`, once for a game, however often its end is redone
    finished = Signal()  # after `ended`, once the last line is on show
    changed = Signal()

    def __init__(self, controllers: Sequence[Controller]) -> None:
        super().__init__()
        self.board = BoardModel(Record(Game.new(WARM_UP)), self)
        self.toss = Toss(self)
        self.clock = GameClock(self)
        self.credit = NO_CREDIT
        self.remote: Remote | None = None  # in a game with someone on another computer
        self.programs: dict[Colour, Callable[[], Controller]] = {}  # as they were seated
        self._program_players: dict[Colour, Controller] = {}
        self._controllers = controllers
        self._holds: set[Hold] = set()
        self._asked: tuple[Controller, Game, Occupant] | None = None
        self._known = self.board.whole.game  # as it was at the last change
        self._longest = 0  # the most moves that it has had
        self._has_finished = self._is_finish_due = False
        # These come first, so that all others find the session right.
        self.board.changed.connect(self._on_board_changed)
        self.board.settled.connect(self._on_settled)
        self.board.moved.connect(self.toss.end)  # Drawing a line is one way to skip the toss.
        self.toss.changed.connect(lambda: self.hold(Hold.TOSS, self.toss.is_undecided))
        self.toss.decided.connect(self._let_start)
        self.clock.ran_out.connect(self._on_time_up)
        for controller in controllers:
            controller.changed.connect(self._update)
            controller.fell_short.connect(self.leave_uncounted)

    @property
    def record(self) -> Record:
        """Returns the game on the board, with its clock as it stands."""
        return replace(self.board.record, clock=self.clock.reading)

    @property
    def whole(self) -> Record:
        """Returns the same, with the moves that Redo would bring back."""
        return replace(self.board.whole, clock=self.clock.reading)

    @property
    def activity(self) -> ControllerState | None:
        """Says what whoever is to move is doing, or None if nobody is being waited for."""
        return self._asked[0].activity if self._asked else None

    @property
    def trouble(self) -> str:
        """Says why whoever is to move cannot. It is empty if they can."""
        return self._asked[0].trouble if self._asked else ""

    @property
    def people(self) -> list[Seat]:
        """Lists the seats of those who play at this window."""
        return [seat for seat in self.board.record.seats if self.is_here(seat)]

    @property
    def listener(self) -> Player | None:
        """Says whose story a finished game is: its one person's, or of two people the loser's."""
        record = self.board.record
        if not record.outcome:
            return None
        players = [record.player(seat.colour) for seat in self.people]
        return min(players, key=lambda each: each == record.winner, default=None)

    @property
    def is_bound(self) -> bool:
        """Says whether a game with another computer is on. Until it ends, there is no help."""
        return self.remote is not None and not self.board.record.is_over

    @property
    def can_hint(self) -> bool:
        return self.board.is_open and Hold.ADVICE not in self._holds and not self.remote

    @property
    def can_undo(self) -> bool:
        has_choice = next(self._decisions(), self.board.shown) < self.board.shown
        return has_choice and not self.board.record.early_end and self._can_agree

    @property
    def can_redo(self) -> bool:
        return self.board.has_later_moves

    @property
    def can_review(self) -> bool:
        """An empty board can be analysed too, if the game counts for nobody."""
        is_blank = self.credit.counts and not self.board.whole.game.position.drawn
        return not (is_blank or self.is_bound)

    @property
    def can_finish_early(self) -> bool:
        """Says whether the game is decided, so that it may end by agreement."""
        is_decided = not self.board.record.is_over and has_over_half(self.board.game) is not None
        return is_decided and self._can_agree

    @property
    def seats_that_may_resign(self) -> list[Seat]:
        """Someone who has already won may not."""
        record, leader = self.board.record, has_over_half(self.board.game)
        if record.is_over or not record.game.moves or (self.remote and self.remote.obstacle):
            return []
        return [seat for seat in self.people if record.player(seat.colour) != leader]

    def is_here(self, seat: Seat) -> bool:
        return self._controller(seat).is_here

    def is_held(self, reason: Hold) -> bool:
        return reason in self._holds

    def begin(self, whole: Record, shown: int, credit: Credit, remote: Remote | None) -> None:
        self.remote = remote
        self.board.submit_to(remote.submit if remote else None)
        if remote:
            remote.changed.connect(self._update)
        self.credit, self._known, self._has_finished = credit, whole.game, whole.is_over
        self._longest = len(whole.game.moves)
        self._holds -= {Hold.PAUSED, Hold.JUDGING, Hold.ADVICE}
        self._stop_asking()
        self._unseat_programs(*Colour)
        self.clock.set(whole.clock)
        self.board.load(whole, shown)
        self.toss.clear()
        self.began.emit()

    def seat_programs(self, programs: Mapping[Colour, Callable[[], Controller]]) -> None:
        """Has other people's programs play these seats, until another game begins."""
        self._unseat_programs(*Colour)
        self.programs = dict(programs)
        self._program_players = {colour: make() for colour, make in programs.items()}
        for player in self._program_players.values():
            player.changed.connect(self._update)
        self._update()

    def ask_again(self) -> None:
        self._stop_asking()
        self._update()

    def follow(self, record: Record) -> None:
        """Shows the game as the remote player's room now has it."""
        if len(record.game.moves) < self.board.shown:
            self.note_help(record.seat_to_move.colour)
        self.clock.set(record.clock)
        self.board.jump_to(record)

    def hold(self, reason: Hold, is_held: bool) -> None:
        if is_held != (reason in self._holds):
            self._holds ^= {reason}
            self._ask_and_time()
            if not (is_held and reason is Hold.JUDGING):  # That shows nowhere.
                self.changed.emit()

    def undo(self) -> None:
        """Goes back to the last time that a person had to choose."""
        if self.can_undo and self.remote:
            self.remote.ask_to_undo()
        elif self.can_undo:
            self.take_back(max(step for step in self._decisions() if step < self.board.shown))

    def take_back(self, shown: int) -> None:
        if not self.board.record.early_end:
            self.note_help(self.board.whole.until(shown).seat_to_move.colour)
            self.hold(Hold.PAUSED, not self.people)
            self.board.step_back(shown)

    def redo(self) -> None:
        if self.can_redo:
            later = (step for step in self._decisions() if step > self.board.shown)
            self.board.step_forward(next(later, len(self.board.whole.game.moves)))

    def resign(self, colour: Colour) -> None:
        if all(seat.colour is not colour for seat in self.seats_that_may_resign):
            return
        if self.remote:
            self.remote.resign()
        else:
            self._end(Ending.RESIGNATION, self.board.record.player(colour.other))

    def finish_early(self) -> None:
        if self.can_finish_early and self.remote:
            self.remote.ask_to_finish()
        elif self.can_finish_early:
            self._end(Ending.STOPPED, has_over_half(self.board.game))

    def reseat(self, seats: Sequence[Seat]) -> None:
        """A game that changes hands counts for nobody, unless a guest only says who they are."""
        whole = self.board.whole
        if self.remote:  # The room has settled its seats. A player may still change their name.
            pairs = ((whole.seat(new.colour), new) for new in seats if new.profile_id)
            seats = [replace(a, name=b.name) for a, b in pairs if a.occupant == b.occupant]
        for seat in seats:
            before = whole.seat(seat.colour).occupant
            is_claimed = before == Occupant() and not seat.is_computer
            if seat.occupant != before or seat.name != whole.seat(seat.colour).name:
                self._unseat_programs(seat.colour)
            if seat.occupant != before:
                self._holds.discard(Hold.PAUSED)
                if len(whole.game.moves) > 1 and not is_claimed:
                    self.leave_uncounted()
            whole = whole.with_seat(seat)
        if whole != self.board.whole:
            self.board.load(whole, self.board.shown)

    def follow_ids(self, current_id: Callable[[str], str]) -> None:
        """A player who gets a new id with their name is the same child, so the game counts."""
        whole = self.board.whole
        for seat in whole.seats:
            if seat.profile_id:
                whole = whole.with_seat(replace(seat, profile_id=current_id(seat.profile_id)))
        if whole != self.board.whole:
            self.board.load(whole, self.board.shown)

    def note_help(self, *colours: Colour) -> None:
        """Marks these sides, or every person, as helped. Help after the end changes nothing."""
        credit = self.credit.with_help(colours or [seat.colour for seat in self.people])
        if credit != self.credit and not self._has_finished:
            self.credit = credit
            self.changed.emit()

    def leave_uncounted(self) -> None:
        self.credit = self.credit.lesser(NO_CREDIT)

    @property
    def _can_agree(self) -> bool:
        """Says whether the other player is there to agree. One at this window always is."""
        return not self.remote or self.remote.can_be_asked

    def _controller(self, seat: Seat) -> Controller:
        if player := self._program_players.get(seat.colour):
            return player
        return next(c for c in (self.remote, *self._controllers) if c and c.controls(seat))

    def _unseat_programs(self, *colours: Colour) -> None:
        for colour in self.programs.keys() & colours:
            self._stop_asking()
            del self.programs[colour]
            self._program_players.pop(colour).leave()

    def _decisions(self) -> Iterator[int]:
        """Yields how many moves came before each of a person's. With no person, all count."""
        whole = self.board.whole
        people = {whole.player(seat.colour) for seat in self.people} or set(Player)
        return (step for step, move in enumerate(whole.game.moves) if move.player in people)

    def _let_start(self, colour: Colour) -> None:
        self.board.load(self.board.record.with_first_move_for(colour))

    def _on_time_up(self, player: Player) -> None:
        """Whoever has already won does not lose by being slow to collect the rest."""
        if has_over_half(self.board.game) == player:
            self.finish_early()
        else:
            self._end(Ending.TIME, Player(player).other)

    def _end(self, ending: Ending, winner: Player | None) -> None:
        self.board.load(replace(self.board.record, early_end=Outcome(ending, winner)))

    def _on_board_changed(self) -> None:
        before, game = self._known, self.board.whole.game
        self._known = game
        if game.moves != before.moves:
            if self._has_finished:  # It has its result, and what follows is only play.
                self.leave_uncounted()
            if game.moves:
                self._on_new_line(game)
        if self.board.record.is_over and not self._has_finished:
            self._has_finished = True
            self.clock.run(None)
            self.ended.emit()
            if self.board.is_settling:
                self._is_finish_due = True
            else:
                self.finished.emit()
        for seat in self.board.record.seats:
            self._controller(seat).sit_down(seat)
        self._update()

    def _on_settled(self) -> None:
        if self._is_finish_due:
            self._is_finish_due = False
            self.finished.emit()

    def _on_new_line(self, game: Game) -> None:
        mover = game.moves[-1].player
        if self.is_here(self.board.whole.seats[mover]):
            self._holds.discard(Hold.SHARED)
        is_new = len(game.moves) > self._longest  # Undo earns no second increment.
        if is_new and mover != game.turn and not self.remote:
            self.clock.add_increment(mover)
        self._longest = max(self._longest, len(game.moves))

    def _update(self) -> None:
        self._ask_and_time()
        self.changed.emit()

    def _ask_and_time(self) -> None:
        """Asks whoever is to move, and runs their clock, unless something holds the game."""
        record = self.board.record
        seat, controller = record.seat_to_move, self._controller(record.seat_to_move)
        is_waited_for = not record.is_over and self._holds <= {Hold.COVERED, Hold.SHARED}
        wanted = (controller, record.game, seat.occupant) if is_waited_for else None
        if wanted != self._asked:
            self._stop_asking()
            if wanted:
                self._asked = wanted
                controller.take_turn(Turn(record, self.clock.reading, self.board.draw))
        self.board.lock(self._refusal(controller))
        # The clock starts with the first line, and does not run again once it has stopped for good.
        is_timed = record.game.moves and not self._holds and not self._has_finished
        is_running = is_timed and self.activity is ControllerState.THINKING
        if self.remote:  # The room's clock waits for nothing in this window.
            is_running, controller = self.remote.is_clock_running, self.remote
        self.clock.run(
            record.game.turn if is_running else None, can_run_out=controller.can_lose_on_time
        )

    def _stop_asking(self) -> None:
        if self._asked:
            self._asked[0].stop()
        self._asked = None

    def _refusal(self, controller: Controller) -> str:
        if self.remote and self.remote.obstacle and self.is_bound:
            return self.remote.obstacle
        if controller.is_here or self.board.record.is_over:
            return ""
        is_advised = Hold.ADVICE in self._holds
        return N_("Choose “Try again” or “Play on” first.") if is_advised else controller.refusal

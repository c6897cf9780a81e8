"""The other player of a game in a room, as the controller of their seat."""

from PySide6.QtCore import QTimer, Signal

from dotsboxes.i18n import N_
from dotsboxes.model.play.controller import Remote
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.network.protocol import requests
from dotsboxes.network.protocol.game_state import GameState, Question, Status
from dotsboxes.network.protocol.news import Said
from dotsboxes.network.protocol.parts import Phrase, Wish
from dotsboxes.records.record import Colour
from dotsboxes.rules import Game, Line

_PHRASE_MILLISECONDS = 8000  # that one stays on the card
_SLOW_MILLISECONDS = 600  # after which a child is told that their line is on its way


class RemoteFriend(Remote):
    """A line is drawn only when the room has confirmed it, so the board never shows a lost one.

    One that met a cut is sent again, if the game has not changed meanwhile.
    """

    delayed = Signal()  # The room is slow to confirm a line.
    dropped = Signal()  # a line, because the game changed while the link was down

    def __init__(self, connection: RoomConnection, game_id: str, colour: Colour) -> None:
        super().__init__(colour)
        self.game_id = game_id
        self.state: GameState | None = None  # None while the link is down
        self.said: dict[Colour, Phrase] = {}  # lately
        self.was_a_fixture = False  # at any time. The host may since have put in a result.
        self._connection = connection
        self._is_paused = connection.is_paused
        self._undos: int | None = None  # in the last state, which may be from before a cut
        self._confirmed = self._hoped = Game.new("3x3")  # The second has the lines on their way.
        self._quiet = QTimer(self, singleShot=True, interval=_PHRASE_MILLISECONDS)
        self._quiet.timeout.connect(self._forget_phrases)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MILLISECONDS)
        self._slow.timeout.connect(self.delayed)

    @property
    def obstacle(self) -> str:
        if not self.state or self._is_paused:
            return N_("Wait until the room is back.")
        return N_("First see who starts.") if self.state.status is Status.TOSSING else ""

    @property
    def is_clock_running(self) -> bool:
        return bool(self.state and self.state.is_clock_running and not self._is_paused)

    @property
    def is_away(self) -> bool:
        return bool(self.state and self.state.side(self.colour).is_away)

    @property
    def question(self) -> Question | None:
        return self.state.question if self.state else None

    @property
    def can_be_asked(self) -> bool:
        asked = self.question
        is_open = not asked or (asked.is_declined and asked.asker is self.colour)
        is_on = self.state is not None and self.state.status is Status.PLAYING
        return is_on and is_open and not (self.is_away or self._is_paused)

    @property
    def can_abandon(self) -> bool:
        state = self.state
        return bool(
            state and state.is_live and not state.fixture and (self.is_away or not state.lines)
        )

    def note(self, state: GameState, game: Game) -> None:
        """Takes in the game as the room now has it."""
        was_cut, hoped = not self.state, self._hoped
        had_unconfirmed = len(hoped.moves) > len(self._confirmed.moves)
        is_behind = self._undos == state.undos and hoped.lines[: len(game.moves)] == game.lines
        is_restored = len(game.moves) < len(self._confirmed.moves)  # from a backup
        if not (had_unconfirmed and is_behind and state.is_live) or is_restored:
            self._hoped = game
        if self._hoped.lines == game.lines:
            self._slow.stop()
        self.state, self._confirmed, self._undos = state, game, state.undos
        self.was_a_fixture |= bool(state.fixture)
        self.changed.emit()
        if was_cut:
            for number in range(len(game.moves), len(self._hoped.moves)):
                self._send(self._hoped.lines[number], number + 1, state)
            if had_unconfirmed and self._hoped.lines[: len(hoped.moves)] != hoped.lines:
                self.dropped.emit()

    def has_new_undo(self, state: GameState) -> bool:
        """Says whether a line was taken back since the last state. After a restart it says no."""
        return self._undos is not None and self._undos < state.undos

    def follow_pause(self) -> None:
        if self._is_paused != self._connection.is_paused:
            self._is_paused = self._connection.is_paused
            self.changed.emit()

    def lose_link(self) -> None:
        if self.state:
            self.state = None
            self.changed.emit()

    def hear_refusal(self) -> None:
        self._hoped = self._confirmed
        self._slow.stop()

    def hear_phrase(self, said: Said) -> None:
        self.said[said.colour] = said.phrase
        self._quiet.start()
        self.changed.emit()

    def submit(self, line: Line) -> None:
        """A quick hand may run down a chain before the first of its lines is confirmed."""
        state, hoped = self.state, self._hoped
        if state and state.colour(hoped.turn) is not self.colour and not hoped.is_over:
            self._hoped = hoped.play(line)
            self._send(line, len(self._hoped.moves), state)

    def ask_to_undo(self) -> None:
        self._connection.send(requests.Ask(self.game_id, Wish.UNDO))

    def ask_to_finish(self) -> None:
        self._connection.send(requests.Ask(self.game_id, Wish.FINISH))

    def resign(self) -> None:
        self._connection.send(requests.Resign(self.game_id))

    def answer(self, *, agrees: bool) -> None:
        if (state := self.state) and state.question:
            wish, lines = state.question.wish, len(state.lines)
            self._connection.send(requests.Answer(self.game_id, wish, lines, agrees))

    def abandon(self) -> None:
        self._connection.send(requests.Abandon(self.game_id))

    def say(self, phrase: Phrase) -> None:
        self._connection.send(requests.Say(self.game_id, phrase))

    def _send(self, line: Line, number: int, state: GameState) -> None:
        self._connection.send(requests.Draw(self.game_id, str(line), number, state.undos))
        self._slow.start()

    def _forget_phrases(self) -> None:
        self.said = {}
        self.changed.emit()

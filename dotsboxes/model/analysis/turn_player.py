"""Plays lines out a turn at a time, with a caption for each. It can be paused and stepped."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.i18n import _
from dotsboxes.model.analysis.replay import PACES, Replay, teaching_pace
from dotsboxes.model.board import BoardModel
from dotsboxes.model.preferences import Preferences
from dotsboxes.model.screens.card import Action, Offers
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Line
from dotsboxes.rules.chains import captures
from dotsboxes.teaching.judging.captions import caption

# How many lines' time a caption stays after its turn: one that has news, and one that has none.
_TO_READ, _TO_GLANCE = 3, 1.4


class TurnPlayer(QObject):
    changed = Signal()
    ended = Signal()  # before `changed`: the last line has been drawn

    def __init__(self, board: BoardModel, preferences: Preferences) -> None:
        super().__init__(board)
        self.turns: list[tuple[Line, ...]] = []
        self.turn = 0  # how many of them have begun
        self.is_playing = False
        self._board = board
        self._before = board.record
        self._preferences = preferences
        self._replay = Replay(board)
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._go_on)
        board.resumed.connect(self._resume)

    @property
    def caption(self) -> str:
        """Describes the turn that is being drawn, or that was drawn last."""
        return caption(self._after(self.turn - 1), self.turns[self.turn - 1]) if self.turn else ""

    @property
    def is_at_end(self) -> bool:
        return bool(self.turns) and self.turn == len(self.turns) and not self._replay.is_playing

    def buttons(self, offer: Offers) -> list[Action]:
        resume = (_("Again"), "again") if self.is_at_end else (_("Go on"), "play")
        label, picture = (_("Pause"), "pause") if self.is_playing else resume
        back = offer("previous-turn", "◀", partial(self.step, -1), key="Left")
        forward = offer("next-turn", "▶", partial(self.step, 1), key="Right")
        can_go_on = bool(self.turns) and not self.is_at_end
        return [
            replace(back, is_enabled=self.turn > 0, description=_("Previous turn")),
            offer("play", label, self.play_or_pause, key="Space", picture=picture),
            replace(forward, is_enabled=can_go_on, description=_("Next turn")),
        ]

    def load(self, before: Record, lines: Sequence[Line]) -> None:
        turns = Game.new(before.game.position).play(*lines).turns
        self._before = replace(before, early_end=None)
        self.turns = [tuple(move.line for move in turn) for turn in turns]
        self.go_to(0)

    def play_or_pause(self) -> None:
        """At the end, it plays from the start again."""
        was_playing = self.is_playing
        self.go_to(0 if self.is_at_end else self.turn)
        if not was_playing:
            self._play_next_turn()

    def step(self, turns: int) -> None:
        self.go_to(self.turn + turns)

    def go_to(self, turn: int) -> None:
        """Pauses with this many turns drawn."""
        self.stop()
        self.turn = min(max(turn, 0), len(self.turns))
        self._board.load(self._after(self.turn))
        self._tell()

    def stop(self) -> None:
        self.is_playing = False
        self._replay.stop()
        self._reading.stop()

    def _after(self, turns: int) -> Record:
        lines = itertools.chain.from_iterable(self.turns[:turns])
        return replace(self._before, game=self._before.game.play(*lines))

    def _go_on(self) -> None:
        if not self._board.is_paused:
            self._play_next_turn()

    def _resume(self) -> None:
        if self.is_playing and not self._replay.is_playing:
            self._reading.start()

    def _play_next_turn(self) -> None:
        if self.turn < len(self.turns):
            self.turn, self.is_playing = self.turn + 1, True
            first, *rest = self.turns[self.turn - 1]
            self._board.draw(first)  # at once, so that the caption is never ahead of the board
            self._replay.play(rest, teaching_pace(self._preferences), self._let_read)
            self.changed.emit()

    def _let_read(self) -> None:
        self.is_playing = not self.is_at_end
        if self.is_playing:
            has_news = len(self.turns[self.turn - 1]) > 1 or captures(self._board.game.position)
            lines = _TO_READ if has_news else _TO_GLANCE
            self._reading.start(round(lines * PACES[teaching_pace(self._preferences)]))
        self._tell()

    def _tell(self) -> None:
        if self.is_at_end:
            self.ended.emit()
        self.changed.emit()

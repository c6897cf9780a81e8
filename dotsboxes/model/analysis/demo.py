"""“Show me”: plays a line out on a board of its own, so the real game is never touched."""

import itertools
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.i18n import N_
from dotsboxes.model.analysis.replay import PACES, Replay, teaching_pace
from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Line
from dotsboxes.teaching.analysis import consequence
from dotsboxes.teaching.captions import caption

_SECONDS = 1.0  # for each line
_TO_READ = 2.5  # how many lines' time a turn's caption stays after its last line


class Demo(QObject):
    """Draws a line, and then best play after it, a turn at a time."""

    changed = Signal()

    def __init__(self, analyst: Analyst, navigation: Navigation, preferences: Preferences) -> None:
        super().__init__()
        self.board = BoardModel(Record(Game.new("3x3")), self)
        self.board.lock(N_("Just watch for now. Then press Back."))
        self.before = self.board.record
        self.line: Line | None = None
        self.other_line: Line | None = None  # to compare it with
        self.turns: list[tuple[Line, ...]] = []
        self.turn = 0  # how many of them have begun
        self.is_playing = False
        self._analyst = analyst
        self._navigation = navigation
        self._preferences = preferences
        self._replay = Replay(self.board)
        self._task: Task[list[Line]] | None = None
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._play_next_turn)
        navigation.on_leaving(Page.DEMO, self._stop)

    @property
    def caption(self) -> str:
        """Of the turn that is being drawn, or that was drawn last."""
        return caption(self._after(self.turn - 1), self.turns[self.turn - 1]) if self.turn else ""

    @property
    def is_at_end(self) -> bool:
        return bool(self.turns) and self.turn == len(self.turns) and not self._replay.is_playing

    def show(self, before: Record, line: Line, other_line: Line | None = None) -> None:
        self._stop()
        self.before, self.line, self.other_line = replace(before, early_end=None), line, other_line
        self.turns, self.turn, self.is_playing = [], 0, True
        self.board.load(self.before)
        position = before.game.position
        self._task = self._analyst.start_at_once(
            position,
            lambda analyse: [line, *consequence(position.play(line), analyse, _SECONDS)],
            self._hear,
            lambda: self._hear([line]),
        )
        self._navigation.go(Page.DEMO)
        self.changed.emit()

    def play(self) -> None:
        """From where it stands, or at the end, from the start again."""
        self.go_to(0 if self.is_at_end else self.turn)
        self.is_playing = True
        self._play_next_turn()

    def pause(self) -> None:
        self.go_to(self.turn)

    def go_to(self, turn: int) -> None:
        """Pauses with this many turns drawn."""
        self._replay.stop()
        self._reading.stop()
        self.turn, self.is_playing = min(max(turn, 0), len(self.turns)), False
        self.board.load(self._after(self.turn))
        self.changed.emit()

    def _after(self, turns: int) -> Record:
        lines = itertools.chain.from_iterable(self.turns[:turns])
        return replace(self.before, game=self.before.game.play(*lines))

    def _hear(self, lines: list[Line]) -> None:
        turns = Game.new(self.before.game.position).play(*lines).turns
        self.turns = [tuple(move.line for move in turn) for turn in turns]
        if self.is_playing:
            self._play_next_turn()
        self.changed.emit()

    def _play_next_turn(self) -> None:
        if self.turn < len(self.turns):
            self.turn += 1
            pace = teaching_pace(self._preferences)
            self._replay.play(self.turns[self.turn - 1], pace, self._let_read)
        self.changed.emit()

    def _let_read(self) -> None:
        self.is_playing = not self.is_at_end
        if self.is_playing:
            self._reading.start(round(_TO_READ * PACES[teaching_pace(self._preferences)]))
        self.changed.emit()

    def _stop(self) -> None:
        self._replay.stop()
        self._reading.stop()
        if self._task:
            self._task.drop()

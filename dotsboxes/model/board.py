"""The game on a board. Every move, whoever makes it, goes through here to the rules."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _
from dotsboxes.records.record import Record, Seat
from dotsboxes.rules import Box, Dot, Game, IllegalMoveError, Line, Player


class BoardModel(QObject):
    changed = Signal()  # anything at all is different
    moved = Signal(object)  # after `changed`: it was one more line, and this is its Move
    stepped_back = Signal()  # after `changed`: it was an undo
    refused = Signal(str)  # a line was not drawn, for this reason

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._record = self._whole = record
        self._lock = ""

    @property
    def record(self) -> Record:
        """The game as it stands on the board."""
        return self._record

    @property
    def whole(self) -> Record:
        """The game with the moves that Redo would bring back."""
        return self._whole

    @property
    def game(self) -> Game:
        return self._record.game

    @property
    def shown(self) -> int:
        return len(self.game.moves)

    @property
    def can_undo(self) -> bool:
        return any(step < self.shown for step in self._decisions())

    @property
    def can_redo(self) -> bool:
        return self.shown < len(self._whole.game.moves)

    @property
    def is_open(self) -> bool:
        """Whether a person may draw now."""
        return self._record.seat_to_move.level is None and not self.game.is_over and not self._lock

    def lock(self, reason: str) -> None:
        """No person draws until it is locked with no reason. The reason is translated when told."""
        self._lock = reason

    def load(self, whole: Record, shown: int | None = None) -> None:
        self._whole = whole
        self._record = whole if shown is None else whole.until(shown)
        self.changed.emit()

    def join(self, one: Dot, other: Dot) -> None:
        """A person's try at a line between any two dots. It is drawn, or refused with a reason."""
        if self._lock or (not self.is_open and not self.game.is_over):
            self.refused.emit(
                _(self._lock) if self._lock else _("Wait, it is the computer's turn.")
            )
            return
        try:
            self.draw(Line.between(one, other))
        except IllegalMoveError as error:
            self.refused.emit(str(error))

    def touch(self, box: Box) -> None:
        """A click in the middle of a box, which means nothing in a game."""

    def draw(self, line: Line) -> None:
        if self.can_redo and line == self._whole.game.moves[self.shown].line:
            self.load(self._whole, self.shown + 1)  # The moves after it can still be redone.
        else:
            self.load(replace(self._record, game=self.game.play(line)))
        self.moved.emit(self.game.moves[-1])

    def undo(self) -> None:
        """Back to the last time that a person had to choose."""
        if self.can_undo:
            self.step_back(max(step for step in self._decisions() if step < self.shown))

    def step_back(self, shown: int) -> None:
        self.load(self._whole, shown)
        self.stepped_back.emit()

    def redo(self) -> None:
        if self.can_redo:
            later = (step for step in self._decisions() if step > self.shown)
            self.load(self._whole, next(later, None))
            self.moved.emit(self.game.moves[-1])

    def set_seats(self, *seats: Seat) -> None:
        whole = self._whole
        for seat in seats:
            whole = whole.with_seat(seat)
        self.load(whole, self.shown)

    def _decisions(self) -> list[int]:
        """How many moves had been made before each of a person's. With no person, all count."""
        whole = self._whole
        people = [player for player in Player if whole.seats[player].level is None] or list(Player)
        return [step for step, move in enumerate(whole.game.moves) if move.player in people]

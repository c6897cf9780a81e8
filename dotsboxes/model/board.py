"""The game on a board. Every move, whoever makes it, goes through here to the rules."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _
from dotsboxes.records.record import Record
from dotsboxes.records.tree import GameTree
from dotsboxes.rules import Box, Dot, Game, IllegalMoveError, Line


class BoardModel(QObject):
    """It knows the rules, and nothing of who is playing. Its owner locks it when they may not."""

    changed = Signal()  # anything at all is different
    moved = Signal(object)  # after `changed`: it went forwards, and this is its last Move
    stepped_back = Signal()  # after `changed`: it was an undo
    aimed = Signal(object, object)  # A person joins these dots, which may yet be refused.
    refused = Signal(str)  # a line was not drawn, for this reason
    settled = Signal()  # everyone has heard of a move, so `is_settling` is false again
    resumed = Signal()  # after a pause

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._record = self._whole = record
        self.is_settling = self.is_paused = False
        self._lock = ""
        self._submit: Callable[[Line], object] | None = None

    @property
    def record(self) -> Record:
        """It ends with the last move on the board."""
        return self._record

    @property
    def whole(self) -> Record:
        """It also has the moves that Redo would bring back."""
        return self._whole

    @property
    def game(self) -> Game:
        return self._record.game

    @property
    def shown(self) -> int:
        return len(self.game.moves)

    @property
    def has_later_moves(self) -> bool:
        return self.shown < len(self._whole.game.moves)

    @property
    def is_open(self) -> bool:
        """It is true while a click may draw."""
        return not self._record.is_over and not self._lock

    @property
    def refusal(self) -> str:
        """Says why no click draws now. It is empty if the rules alone decide."""
        if self._lock:
            return _(self._lock)
        return _("This game is over.") if self._record.early_end else ""

    @property
    def wants_boxes(self) -> bool:
        """While it is true, every click means a box, and none a line."""
        return False

    def lock(self, reason: str) -> None:
        """No click draws until it is locked with no reason. The reason is translated when told."""
        self._lock = reason

    def pause(self, is_paused: bool) -> None:
        """Lines that are being played out on it wait until it is resumed."""
        was_paused, self.is_paused = self.is_paused, is_paused
        if was_paused and not is_paused:
            self.resumed.emit()

    def submit_to(self, submit: Callable[[Line], object] | None) -> None:
        """A person's lines go there from now on, and are not drawn. With None they are again."""
        self._submit = submit

    def load(self, whole: Record, shown: int | None = None) -> None:
        self._whole = whole
        self._record = whole if shown is None else whole.until(shown)
        self.changed.emit()

    def join(self, one: Dot, other: Dot) -> None:
        """Draws a person's line between any two dots, or refuses it with a reason."""
        self.aimed.emit(one, other)
        if self.refusal:
            self.refused.emit(self.refusal)
            return
        try:
            with self._settling():
                (self._submit or self.draw)(Line.between(one, other))
        except IllegalMoveError as error:
            self._refuse(error, one, other)

    def _refuse(self, error: IllegalMoveError, one: Dot, other: Dot) -> None:
        """Refuses a drawn line without its name, since the board may have no coordinates."""
        is_drawn = tuple(sorted((one, other))) in self.game.position.drawn and not self.game.is_over
        self.refused.emit(_("That line is already drawn.") if is_drawn else str(error))

    def touch(self, box: Box) -> None:
        """Hears a click in the middle of a box, which means nothing in a game."""

    def draw(self, line: Line) -> None:
        if self.has_later_moves and line == self._whole.game.moves[self.shown].line:
            self.step_forward(self.shown + 1)  # The moves after it can still be redone.
        else:
            game = self.game.play(line)
            record = replace(self._record, game=game)
            # It may have gone on into one of its variations.
            with self._settling():
                self.load(GameTree(record).tidied() if record.variations else record)
                self.moved.emit(game.moves[-1])

    def jump_to(self, record: Record) -> None:
        """Catches up with this game, which has gone on or back somewhere else."""
        before = self.shown
        with self._settling():
            self.load(record)
            if self.shown > before:
                self.moved.emit(record.game.moves[-1])
            elif self.shown < before:
                self.stepped_back.emit()

    def step_back(self, shown: int) -> None:
        with self._settling():
            self.load(self._whole, shown)
            self.stepped_back.emit()

    def step_forward(self, shown: int) -> None:
        move = self._whole.game.moves[shown - 1]
        with self._settling():
            self.load(self._whole, shown)
            self.moved.emit(move)

    @contextmanager
    def _settling(self) -> Iterator[None]:
        """A move sets off many changes, and a page need be drawn only after the last."""
        was_settling, self.is_settling = self.is_settling, True
        try:
            yield
        finally:
            self.is_settling = was_settling
            if not was_settling:
                self.settled.emit()

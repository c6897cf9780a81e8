"""The board of an exercise, on which a click may be an answer instead of a move."""

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _
from dotsboxes.model.analysis.replay import Replay
from dotsboxes.model.analysis.turn_player import TurnPlayer
from dotsboxes.model.board import BoardModel
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Record
from dotsboxes.rules import Box, Dot, Game, IllegalMoveError, Line
from dotsboxes.rules.grid import WARM_UP


class ExerciseBoard(BoardModel):
    """While `taps` is `Line` or `Box`, clicking one of those draws nothing and emits `tapped`."""

    tapped = Signal(object)

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(Record(Game.new(WARM_UP)), parent)
        self.replay = Replay(self)
        self.player = TurnPlayer(self, preferences)  # for a step that is only watched
        self.taps: type[Line] | type[Box] | None = None
        self.only_line: tuple[Game, Line] | None = None  # In that game, any other is refused.

    @property
    def wants_boxes(self) -> bool:
        return self.taps is Box and self.is_open

    def join(self, one: Dot, other: Dot) -> None:
        game, only = self.only_line or (None, ())
        if self.is_open and self.game == game and {one, other} != set(only):
            self.refused.emit(_("This time, draw the dashed line."))
            return
        if self.taps is None or not self.is_open:
            super().join(one, other)
            return
        try:
            line = Line.between(one, other)
            self.game.play(line)
        except IllegalMoveError as error:
            self._refuse(error, one, other)
        else:
            self.tapped.emit(line)

    def touch(self, box: Box) -> None:
        if box not in self.game.grid.boxes:
            return
        if self.wants_boxes:
            self.tapped.emit(box)
        elif self.is_open:
            self.refused.emit(_("Aim between two dots, not inside a box."))
        elif self.refusal:
            self.refused.emit(self.refusal)

"""Notices that a beginner is lost, and finds the line for the hand to show."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.rules import Line, Position
from dotsboxes.rules.chains import captures, safe_lines
from dotsboxes.teaching.judging.analysis import Analyse, is_small, plain_best, plainest

_MOST_REFUSALS = 2  # of clicks in one position, after which a child counts as lost
_SECONDS = 30.0


class Guidance(Enum):
    NONE = auto()
    IF_LOST = auto()
    BEST_LINE = auto()
    BY_THE_TIPS = auto()  # In a whole game the best line may be one that no beginner can follow.


class Guide(QObject):
    """Its owner says what is `wanted`, and calls `refresh` whenever that may have changed."""

    changed = Signal()

    def __init__(self, board: BoardModel, analyst: Analyst, wanted: Callable[[], Guidance]) -> None:
        super().__init__(board)
        self.line: Line | None = None
        self.is_lost = False
        self._board = board
        self._analyst = analyst
        self._wanted = wanted
        self._guiding: tuple[Guidance, Position] | None = None
        self._refusals = 0
        self._task: Task[Line] | None = None
        board.refused.connect(self._on_refusal)

    def refresh(self) -> None:
        wanted, position = self._wanted(), self._board.game.position
        if (wanted, position) == self._guiding:
            return
        self.stop()
        self._guiding = (wanted, position)
        if wanted is Guidance.BY_THE_TIPS and not is_small(position):
            self._show(plainest(position, _by_the_tips(position)))
        elif wanted in (Guidance.BEST_LINE, Guidance.BY_THE_TIPS):
            work = partial(_best, position, wanted)
            self._task = self._analyst.start(position, work, self._show)

    def stop(self) -> None:
        if self._task:
            self._task.drop()
        self.line, self.is_lost, self._refusals = None, False, 0
        self._guiding = self._task = None

    def _show(self, line: Line) -> None:
        self.line = line
        self.changed.emit()

    def _on_refusal(self) -> None:
        self._refusals += 1
        if self._refusals == _MOST_REFUSALS and self._wanted() is Guidance.IF_LOST:
            self.is_lost = True
            self.changed.emit()


def _by_the_tips(position: Position) -> list[Line]:
    return list(captures(position) or safe_lines(position) or position.open_lines)


def _best(position: Position, wanted: Guidance, analyse: Analyse) -> Line:
    if wanted is Guidance.BEST_LINE:
        return plain_best(position, analyse, _SECONDS)
    lines, values = _by_the_tips(position), analyse(position, "all", _SECONDS).values
    most = max(values[line] for line in lines)
    return plainest(position, [line for line in lines if values[line] == most])

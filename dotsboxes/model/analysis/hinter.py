"""A hint in three steps: the idea, the place, and the line."""

from collections.abc import Callable
from enum import IntEnum

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.teaching.judging.advice import Advice, advise
from dotsboxes.teaching.knowledge import Knowledge

_SECONDS = 1.5


class Hint(IntEnum):
    """Each step of a hint tells more than the one before."""

    NONE = 0
    IDEA = 1
    PLACE = 2
    LINE = 3


class Hinter(QObject):
    """Works out advice for a board, and forgets it when the board changes."""

    changed = Signal()

    def __init__(self, board: BoardModel, analyst: Analyst, knows: Callable[[], Knowledge]) -> None:
        """`knows` gives what the player to move has been taught."""
        super().__init__(board)
        self.board = board
        self.step = Hint.NONE
        self.advice: Advice | None = None  # None while it is being worked out
        self.knows = knows
        self._analyst = analyst
        self._task: Task[Advice] | None = None
        board.changed.connect(self.dismiss)
        analyst.changed.connect(self.changed)

    @property
    def is_getting_ready(self) -> bool:
        return self._analyst.is_getting_ready(self.board.game.position)

    def tell_more(self, *, is_beginner: bool = False) -> None:
        """A beginner may not read, so their hint begins with the place."""
        if not self.board.is_open:
            return
        if self.step is Hint.NONE:
            position, knows = self.board.game.position, self.knows()
            self._task = self._analyst.start(
                position,
                lambda analyse: advise(position, analyse, _SECONDS, knows),
                self._tell,
                self.dismiss,
            )
        if self.step is Hint.NONE or self.advice:
            first = Hint.PLACE if is_beginner else Hint.IDEA
            self.step = Hint(min(max(self.step + 1, first), Hint.LINE))
            self.changed.emit()

    def dismiss(self) -> None:
        if self._task:
            self._task.drop()
            self.step, self.advice, self._task = Hint.NONE, None, None
            self.changed.emit()

    def _tell(self, advice: Advice) -> None:
        self.advice = advice
        self.changed.emit()

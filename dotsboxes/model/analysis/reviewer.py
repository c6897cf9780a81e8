"""A game under review: how far the work has got, and the move being looked at."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.engine.answer import Answer
from dotsboxes.i18n import N_
from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.records.record import Record
from dotsboxes.rules import Game
from dotsboxes.rules.grid import WARM_UP
from dotsboxes.teaching.analysis import Analyse
from dotsboxes.teaching.review import Review, review

_VALUES_SECONDS = 2.0
_VALUES_DELAY = 120  # milliseconds, so that stepping quickly through the moves asks for none


KeepComment = Callable[[int, str], object]  # with the move's number


class Reviewer(QObject):
    """It is handed a game, and has a board of its own, so the game in play is left alone."""

    changed = Signal()

    def __init__(self, analyst: Analyst, navigation: Navigation) -> None:
        super().__init__()
        self.board = BoardModel(Record(Game.new(WARM_UP)), self)
        self.board.lock(N_("To try a line, press “Play on from here”."))
        self.review = Review(self.board.game)
        self.is_working = False
        self._keep_comment: KeepComment = lambda _number, _text: None
        self._came_from = Page.PLAY
        self._analyst = analyst
        self._navigation = navigation
        self._values: dict[int, Answer] = {}
        self._task: Task[Review | None] | None = None
        self._values_task: Task[Answer] | None = None
        self._is_left_alone = True
        self._values_timer = QTimer(self, singleShot=True, interval=_VALUES_DELAY)
        self._values_timer.timeout.connect(self._ask_for_values)
        analyst.changed.connect(self.changed)
        navigation.on_leaving(Page.REVIEW, self.cancel)

    @property
    def step(self) -> int:
        return self.board.shown

    @property
    def values(self) -> Answer | None:
        """Of the open lines on the board, once they are worked out."""
        return self._values.get(self.step)

    @property
    def is_getting_ready(self) -> bool:
        return self.is_working and self._analyst.is_getting_ready(self.review.game.start)

    @property
    def comment(self) -> str:
        return self.board.whole.comments.get(self.step + 1, "")

    def set_comment(self, text: str) -> None:
        self._is_left_alone = False
        self._keep_comment(self.step + 1, text)
        self.board.load(self.board.whole.with_comment(self.step + 1, text), self.step)
        self.changed.emit()

    def open(self, record: Record, keep_comment: KeepComment = lambda _number, _text: None) -> None:
        if record.game != self.review.game:  # first, so that nothing sees it with the wrong board
            self.review, self._values = Review(record.game), {}
        self._keep_comment = keep_comment
        self.board.load(record)
        if self._navigation.place is not Page.REVIEW:
            self._came_from = self._navigation.place
        self._is_left_alone = True
        self._navigation.go(Page.REVIEW)
        self.resume()

    def resume(self) -> None:
        self.cancel()
        known = self.review
        steps: Iterator[Review] | None = None

        def advance(analyse: Analyse) -> Review | None:
            """One step at a time, so that other questions get their turn in between."""
            nonlocal steps
            steps = steps or review(known, analyse)
            return next(steps, None)

        self.is_working = True
        self._task = self._analyst.start(known.game.start, advance, self._hear, self.cancel)
        self._show(self.step)

    def cancel(self) -> None:
        for task in (self._task, self._values_task):
            if task:
                task.drop()
        self._values_timer.stop()
        self.is_working = False
        self.changed.emit()

    def go_to(self, step: int) -> None:
        self._is_left_alone = False
        self._show(min(max(step, 0), len(self.review.game.moves)))

    def close(self) -> None:
        self._navigation.go(self._came_from)

    def _hear(self, known: Review | None) -> None:
        if known and self._task:
            self.review = known
            self._analyst.go_on(known.game.start, self._task)
        self.is_working = known is not None
        point = self.review.turning_point
        if self._is_left_alone and point is not None and point != self.step:
            self._show(point)
        self.changed.emit()

    def _show(self, step: int) -> None:
        if self._values_task:
            self._values_task.drop()
        self.board.load(self.board.whole, step)
        if step not in self._values and not self.board.game.is_over:
            self._values_timer.start()
        self.changed.emit()

    def _ask_for_values(self) -> None:
        position = self.board.game.position
        self._values_task = self._analyst.start(
            position,
            lambda analyse: analyse(position, "all", _VALUES_SECONDS),
            partial(self._hear_values, self.step),
        )

    def _hear_values(self, step: int, answer: Answer) -> None:
        self._values[step] = answer
        self.changed.emit()

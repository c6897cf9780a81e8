"""A game under review: how far the work has got, and the move being looked at."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.engine.answer import Answer
from dotsboxes.i18n import N_
from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.play.table import Table
from dotsboxes.teaching.analysis import Analyse
from dotsboxes.teaching.review import Review, review

_VALUES_SECONDS = 2.0
_VALUES_DELAY = 120  # milliseconds, so that stepping quickly through the moves asks for none


class Reviewer(QObject):
    changed = Signal()

    def __init__(self, table: Table, analyst: Analyst, navigation: Navigation) -> None:
        super().__init__(table)
        self.board = BoardModel(table.board.record, self)
        self.board.lock(N_("To try a line, press “Play on from here”."))
        self.review = Review(table.board.game)
        self.is_working = False
        self._table = table
        self._analyst = analyst
        self._navigation = navigation
        self._values: dict[int, Answer] = {}
        self._task: Task | None = None
        self._values_task: Task | None = None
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
        self._table.comment(self.step + 1, text)
        self.board.load(self._table.board.record, self.step)
        self.changed.emit()

    def open(self) -> None:
        """On the table's game."""
        record = self._table.board.record
        self.board.load(record)
        if record.game != self.review.game:
            self.review, self._values = Review(record.game), {}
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
        for task in filter(None, (self._task, self._values_task)):
            task.drop()
        self._values_timer.stop()
        self.is_working = False
        self.changed.emit()

    def go_to(self, step: int) -> None:
        self._is_left_alone = False
        self._show(min(max(step, 0), len(self.review.game.moves)))

    def play_on(self) -> None:
        self._table.branch(self.board.record)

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

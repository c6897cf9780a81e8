"""Runs teaching's work off the window's thread, and gives it something to analyse with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from dotsboxes.engine.answer import EngineAnswer, Lines
from dotsboxes.engine.question import Ask, EngineQuestion
from dotsboxes.i18n import _
from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.engines.thread import EngineThread, T, Task
from dotsboxes.players.levels import LADDER
from dotsboxes.rules import Grid, Position
from dotsboxes.storage import Report
from dotsboxes.teaching.judging.analysis import Analyse, BruteForce, is_small

Work = Callable[[Analyse], T]


class Analyst(QObject):
    """Work on a small position is done in plain Python, and never waits for the engine."""

    changed = Signal()  # `is_getting_ready` has

    def __init__(self, engines: EnginePool, report: Report) -> None:
        super().__init__(engines)
        self.engines = engines
        self.is_ready = False
        self._report = report
        self._plain, self._engine = EngineThread(self), engines.strong
        self._brute_force = BruteForce()
        self._is_warming = False
        self._engine.changed.connect(self.changed)

    def is_getting_ready(self, position: Position) -> bool:
        return self._engine.is_getting_ready and not is_small(position)

    def start(
        self,
        position: Position,
        work: Work[T],
        done: Callable[[T], object],
        failed: Callable[[], object] = lambda: None,
    ) -> Task[T]:
        """`work` may ask about this position and later ones. Its result goes to `done`."""
        on_failure = partial(self._fail, failed)
        if is_small(position):
            return self._plain.start(Task(_with(self._brute_force, work), done, on_failure))
        self.prepare_for(position)
        return self._engine.start(Task(_with_engine(work), done, on_failure))

    def start_at_once(
        self,
        position: Position,
        work: Work[T],
        done: Callable[[T], object],
        failed: Callable[[], object] = lambda: None,
    ) -> Task[T]:
        """Never waits for the engine. Until that is ready, nothing large is proven."""
        if self.is_ready or is_small(position):
            return self.start(position, work, done, failed)
        self.prepare_for(position)
        on_failure = partial(self._fail, failed)
        return self._plain.start(Task(_with(_nothing_proven, work), done, on_failure))

    def go_on(self, position: Position, task: Task[T]) -> None:
        """Does a task's work once more, after whatever else is waiting."""
        (self._plain if is_small(position) else self._engine).start(task)

    def prepare_for(self, position: Position) -> None:
        if not self._is_warming and not is_small(position):
            self._is_warming = True
            work = _with_engine(lambda analyse: analyse(Position(Grid(3, 3)), "one", 0))
            self._engine.start(Task(work, self._on_warm, self._on_cold))

    def _fail(self, failed: Callable[[], object], reason: str) -> None:
        self._report(_("The computer cannot work this out. {reason}").format(reason=reason))
        failed()

    def _on_warm(self, _answer: EngineAnswer) -> None:
        self.is_ready = True

    def _on_cold(self, _reason: str) -> None:
        self._is_warming = False  # The next question tries again.


def _with(analyse: Analyse, work: Work[T]) -> Callable[[Ask], T]:
    return lambda _ask: work(analyse)


def _with_engine(work: Work[T]) -> Callable[[Ask], T]:
    return lambda ask: work(
        lambda position, lines, seconds: ask(EngineQuestion(position, LADDER[-1], seconds, lines))
    )


def _nothing_proven(position: Position, lines: Lines, seconds: float) -> EngineAnswer:
    return EngineAnswer(None)

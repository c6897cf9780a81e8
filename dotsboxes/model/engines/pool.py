"""A window's engine processes. Each starts when it is first asked something."""

import sys

from PySide6.QtCore import QObject, QTimer

from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.engine.question import Ask, EngineQuestion
from dotsboxes.engine.simple import SIMPLE_LEVELS
from dotsboxes.model.engines.thread import EngineThread, T, Task
from dotsboxes.players.levels import LADDER, Rung
from dotsboxes.rules import Position
from dotsboxes.rules.grid import WARM_UP

_SWITCH_SECONDS = 0.0005  # that the window waits for Python while one of our threads has it
_WARM_UP_DELAY = 500  # milliseconds
_LIGHTEST_COMPILED_LEVEL = Rung(4)


class EnginePool(QObject):
    """Hands each level to the right thread, and gets it ready ahead of time."""

    def __init__(self) -> None:
        super().__init__()
        sys.setswitchinterval(_SWITCH_SECONDS)
        # The first levels have a process of their own, so that they never wait for the compiler.
        self.simple = EngineThread(self)
        # Play and analysis share one table: the computer never thinks during a hint or a review.
        self.strong = EngineThread(self)
        self._warm_ups: dict[int, Task[EngineAnswer]] = {}  # by level

    def for_level(self, level: int) -> EngineThread:
        return self.simple if level in SIMPLE_LEVELS else self.strong

    def for_move(self, level: int) -> EngineThread:
        """Whoever plays a stronger level does not pay for the first levels' process."""
        if level not in SIMPLE_LEVELS:
            for simple in self._warm_ups.keys() & SIMPLE_LEVELS.keys():
                self._warm_ups.pop(simple).drop()
            if self.simple.pid:
                self.simple.let_process_go()
        return self.for_level(level)

    def warm_up(self, level: int) -> None:
        """Gets a level ready before its first move, but after the window has opened."""
        if level not in self._warm_ups:
            task = Task(lambda ask: ask(EngineQuestion(Position(WARM_UP), Rung(level), 0)))
            self._warm_ups[level] = task
            self.start_soon(self.for_level(level), task)

    def compile_ahead(self) -> None:
        """Compiles the engine on a first start from source, before anyone needs it."""

        def work(ask: Ask) -> None:
            from dotsboxes.engine.native import machine_code

            if not machine_code.is_compiled():
                ask(EngineQuestion(Position(WARM_UP), _LIGHTEST_COMPILED_LEVEL, 0))

        self.start_soon(self.strong, Task(work))

    def close(self) -> None:
        for engine in self.findChildren(EngineThread):
            engine.close()

    def start_soon(self, engine: EngineThread, task: Task[T]) -> None:
        QTimer.singleShot(_WARM_UP_DELAY, self, lambda: engine.start(task))


class SharedEngines(EnginePool):
    """A class shares them. Each has a queue of its own, in which the first to ask is served first.

    So no Owl waits for a Dragon, and no hint for either.
    """

    def __init__(self) -> None:
        super().__init__()
        self._counting, self._dragon = EngineThread(self), EngineThread(self)

    def for_level(self, level: int) -> EngineThread:
        if level in SIMPLE_LEVELS:
            return self.simple
        return self._dragon if level == LADDER[-1].level else self._counting

    def for_move(self, level: int) -> EngineThread:
        return self.for_level(level)

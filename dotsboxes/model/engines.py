"""A window's engine processes. Each starts when it is first asked something."""

from PySide6.QtCore import QObject, QTimer

from dotsboxes.engine.simple import SIMPLE_LEVELS
from dotsboxes.model.engine_thread import EngineThread, Task
from dotsboxes.rules import Grid, Position

_WARM_UP_DELAY = 500  # milliseconds


class Engines(QObject):
    def __init__(self) -> None:
        super().__init__()
        # The first levels have a process of their own, so that they never wait for the compiler.
        self.simple = EngineThread(self)
        self.strong = EngineThread(self)
        self._is_warm = False

    def for_level(self, level: int) -> EngineThread:
        return self.simple if level in SIMPLE_LEVELS else self.strong

    def warm_up(self, level: int) -> None:
        """Gets a strong level ready before its first move, but after the window has opened."""
        if level not in SIMPLE_LEVELS and not self._is_warm:
            self._is_warm = True
            task = Task(lambda ask, _tell: ask(Position(Grid(3, 3)), level, 0, None))
            QTimer.singleShot(_WARM_UP_DELAY, self, lambda: self.strong.start(task))

    def close(self) -> None:
        for engine in self.findChildren(EngineThread):
            engine.close()

"""A window's engine processes. Each starts when it is first asked something."""

from PySide6.QtCore import QObject

from dotsboxes.model.engine_thread import EngineThread

_LAST_SIMPLE_LEVEL = 3


class Engines(QObject):
    def __init__(self) -> None:
        super().__init__()
        # The first levels have a process of their own, so that they never wait for the compiler.
        self.simple = EngineThread(self)
        self.strong = EngineThread(self)

    def for_level(self, level: int) -> EngineThread:
        return self.simple if level <= _LAST_SIMPLE_LEVEL else self.strong

    def close(self) -> None:
        for engine in self.findChildren(EngineThread):
            engine.close()

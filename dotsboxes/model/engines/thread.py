"""Keeps an engine, and all waiting for it, off the window's thread."""

from __future__ import annotations

import queue
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from dotsboxes.engine.question import Ask

if TYPE_CHECKING:
    from dotsboxes.engine.supervisor import Supervisor

T = TypeVar("T")

_FRAME_SECONDS = 0.016


@dataclass(eq=False)
class Task(Generic[T]):
    """`work` runs on the thread. What it returns reaches `on_done` on the window's thread."""

    work: Callable[[Ask], T]
    on_done: Callable[[T], object] = lambda _result: None
    on_failure: Callable[[str], object] = lambda _reason: None
    is_dropped: threading.Event = field(default_factory=threading.Event)

    def drop(self) -> None:
        """Its search stops, and no callback is called again."""
        self.is_dropped.set()


class EngineThread(QObject):
    """Does tasks in turn. The thread starts with the first, and the process when it is asked."""

    changed = Signal()  # `is_getting_ready` has
    _called_back = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_getting_ready = False
        self._tasks: queue.Queue[Task[Any] | None] = queue.Queue()
        self._supervisor: Supervisor | None = None
        self._thread: threading.Thread | None = None
        self._is_closed = False
        self._called_back.connect(self._call)

    @property
    def pid(self) -> int | None:
        return self._supervisor.client.pid if self._supervisor else None

    def start(self, task: Task[T]) -> Task[T]:
        if not self._thread and not self._is_closed:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        self._tasks.put(task)
        return task

    def let_process_go(self) -> None:
        """Ends the process after the tasks so far. Another starts when it is next asked."""
        if supervisor := self._supervisor:
            self.start(Task(lambda _ask: supervisor.client.close()))

    def close(self) -> None:
        self._is_closed = True
        self._tasks.put(None)
        while self._thread and self._thread.is_alive():
            if self._supervisor:
                self._supervisor.client.shut_down()
            self._thread.join(0.02)

    def _call(self, callback: Callable[[], object]) -> None:
        if not self._is_closed:
            callback()

    def _set_getting_ready(self, is_getting_ready: bool) -> None:
        self.is_getting_ready = is_getting_ready
        self.changed.emit()

    # What follows runs on the thread.

    def _serve(self) -> None:
        from dotsboxes.engine.client import EngineError
        from dotsboxes.engine.supervisor import DroppedError, Supervisor

        supervisor = self._supervisor = Supervisor(
            lambda state: self._called_back.emit(partial(self._set_getting_ready, state))
        )
        with supervisor.client:
            while task := self._next_task():
                try:
                    if not task.is_dropped.is_set():
                        result = task.work(partial(supervisor.ask, task.is_dropped))
                        self._deliver(task, task.on_done, result)
                except DroppedError:
                    pass
                except Exception as error:  # Even a bug must not leave later tasks waiting.
                    if not isinstance(error, EngineError):
                        sys.excepthook(type(error), error, error.__traceback__)
                    self._deliver(task, task.on_failure, str(error))

    def _next_task(self) -> Task[Any] | None:
        """A task that wakes the thread comes of a click, whose frame must have Python first."""
        idle_since = time.monotonic()
        task = self._tasks.get()
        if time.monotonic() - idle_since > _FRAME_SECONDS:
            time.sleep(_FRAME_SECONDS)
        return None if self._is_closed else task

    def _deliver(self, task: Task[Any], callback: Callable[[T], object], news: T) -> None:
        # Checked on the window's thread, where tasks are dropped, so that none slips through.
        self._called_back.emit(lambda: task.is_dropped.is_set() or callback(news))

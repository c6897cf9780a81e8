"""Keeps an engine, and all waiting for it, off the window's thread."""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dotsboxes.rules import Game

if TYPE_CHECKING:
    from dotsboxes.engine.budget import Answer
    from dotsboxes.engine.client import EngineClient

_TRIES = 3
_LATE_SECONDS = 3.0  # past its time, an engine has hung


@dataclass(eq=False)
class Question:
    game: Game
    settings: Mapping[str, int]
    milliseconds: int
    on_answer: Callable[[Answer], object]
    on_failure: Callable[[str], object]
    lines: str = ""  # "best" or "all", for the margins of single lines
    is_dropped: threading.Event = field(default_factory=threading.Event)

    def drop(self) -> None:
        """Its search stops, and neither callback is called."""
        self.is_dropped.set()


class EngineThread(QObject):
    """Answers questions in turn. The thread and the process start with the first one."""

    changed = Signal()  # `is_getting_ready` has
    _called_back = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_getting_ready = False
        self._questions: queue.Queue[Question | None] = queue.Queue()
        self._client: EngineClient | None = None
        self._thread: threading.Thread | None = None
        self._is_closed = False
        self._called_back.connect(self._call)

    @property
    def pid(self) -> int | None:
        return self._client.pid if self._client else None

    def ask(self, question: Question) -> Question:
        if not self._thread:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        self._questions.put(question)
        return question

    def close(self) -> None:
        self._is_closed = True
        self._questions.put(None)
        while self._thread and self._thread.is_alive():
            if self._client:
                self._client.kill()
            self._thread.join(0.02)

    def _call(self, callback: Callable[[], object]) -> None:
        if not self._is_closed:
            callback()

    def _set_getting_ready(self, is_getting_ready: bool) -> None:
        if is_getting_ready != self.is_getting_ready:
            self.is_getting_ready = is_getting_ready
            self.changed.emit()

    # What follows runs on the thread.

    def _serve(self) -> None:
        from dotsboxes.engine.client import EngineClient

        with EngineClient(on_getting_ready=lambda: self._tell_getting_ready(True)) as self._client:
            while question := self._questions.get():
                self._answer(self._client, question)

    def _answer(self, client: EngineClient, question: Question) -> None:
        from dotsboxes.engine.client import EngineError

        go = f"movetime {question.milliseconds}"
        go += f" lines {question.lines}" if question.lines else ""
        patience = question.milliseconds / 1000 + _LATE_SECONDS
        for _ in range(_TRIES):
            if self._is_closed or question.is_dropped.is_set():
                return
            try:
                client.get_ready(question.settings)
                self._tell_getting_ready(False)
                answer = client.ask(question.game, go, patience, question.is_dropped)
                self._deliver(question, partial(question.on_answer, answer))
                return
            except EngineError as error:
                reason = str(error)
                self._tell_getting_ready(False)
        self._deliver(question, partial(question.on_failure, reason))

    def _deliver(self, question: Question, callback: Callable[[], object]) -> None:
        # Checked on the window's thread, where questions are dropped, so none slips through.
        self._called_back.emit(lambda: question.is_dropped.is_set() or callback())

    def _tell_getting_ready(self, is_getting_ready: bool) -> None:
        self._called_back.emit(partial(self._set_getting_ready, is_getting_ready))

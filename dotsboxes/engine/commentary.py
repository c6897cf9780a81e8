"""Tells of a search's favourite line while it runs."""

import contextlib
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from dotsboxes.engine import protocol
from dotsboxes.engine.answer import EngineAnswer, RunningSearch
from dotsboxes.rules import Line
from dotsboxes.system.ticker import ticking

_LOOK_SECONDS = 0.1
_SILENT_SECONDS = 0.7  # at most, which leaves a busy computer some of the promised second


class Commentary:
    def __init__(self, say: Callable[[str], None], began: float) -> None:
        self._say = say
        self._began = self._said_at = began
        self._search: RunningSearch | None = None
        self._pv: tuple[Line, ...] = ()

    def follow(self, search: RunningSearch) -> None:
        self._search = search

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        with ticking(_LOOK_SECONDS, self._look):
            yield

    def with_pv(self, answer: EngineAnswer, *, has_time: bool) -> EngineAnswer:
        """With no time to spare, the last line that was told will do if it begins rightly."""
        if not self._search or not answer.line:
            return answer
        if has_time:
            return replace(answer, pv=self._search.expected_play(answer.line, is_idle=True))
        is_current = self._pv[:1] == (answer.line,) and not answer.is_proven
        return replace(answer, pv=self._pv if is_current else (answer.line,))

    def _look(self, _count: int) -> None:
        if not self._search or not (answer := self._search.so_far()).line:
            return
        now = time.perf_counter()
        if self._pv[:1] != (answer.line,) or now - self._said_at >= _SILENT_SECONDS:
            self._pv, self._said_at = self._search.expected_play(answer.line, is_idle=False), now
            milliseconds = round((now - self._began) * 1000)
            self._say(protocol.write_info(replace(answer, pv=self._pv), milliseconds))

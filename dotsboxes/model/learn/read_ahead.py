"""Reads the course and the puzzles off the window's thread, so that no game's end waits."""

from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.engines.thread import EngineThread, Task


def read_ahead(engines: EnginePool) -> None:
    engines.start_soon(EngineThread(engines), Task(lambda _ask: _read()))


def _read() -> None:
    from dotsboxes.teaching.course import path
    from dotsboxes.teaching.puzzles import built_in

    path.chapters()
    built_in.puzzles()

"""What the benchmarks of a teacher's real window share."""

import contextlib
import os
import statistics
import tempfile
from collections.abc import Callable, Iterator
from time import perf_counter

from bench_clicks import window
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from dotsboxes.system import folders
from dotsboxes.ui.shell.window import WindowContents


@contextlib.contextmanager
def teachers_window() -> Iterator[WindowContents]:
    _application = QApplication(["bench", "-style", "fusion"])
    os.environ["DOTSBOXES_CACHE"] = str(folders.cache_folder())  # or it would compile meanwhile
    with tempfile.TemporaryDirectory(dir=".") as home:  # on a real disk, which /tmp may not be
        os.environ["DOTSBOXES_HOME"] = home
        with window() as contents:
            yield contents


def until(is_done: Callable[[], bool], seconds: float = 60) -> None:
    loop, deadline = QEventLoop(), perf_counter() + seconds
    timer = QTimer(interval=50)
    timer.timeout.connect(lambda: loop.quit() if is_done() or perf_counter() > deadline else None)
    timer.start()
    loop.exec()
    if not is_done():
        raise TimeoutError


def figures(what: str, seconds: list[float]) -> str:
    times = sorted(1000 * each for each in seconds) or [0]
    return (
        f"{what}, {len(seconds)} times: median {statistics.median(times):.1f} ms, "
        f"99th percentile {times[len(times) * 99 // 100]:.1f} ms, worst {times[-1]:.1f} ms."
    )

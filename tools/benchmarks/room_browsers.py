"""A class with a year's work learns and plays in browsers, while its teacher's window is open."""

import json
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from time import perf_counter

import psutil
from PySide6.QtCore import Qt, QTimer

from benchmarks import class_year
from benchmarks.teachers_window import figures, teachers_window, until
from dotsboxes.model.app import AppModel
from dotsboxes.model.club.classes import Tab
from dotsboxes.storage import pupil_codes

_FRAME_MILLISECONDS = 16
_FIRST_FEW, _WARMING_SECONDS = 10, 15  # They load whatever any number of children would.


def measure(children: int, pause: float, seconds: float) -> str:
    with teachers_window() as contents:
        model = contents.model
        names = [f"Child {number}" for number in range(_FIRST_FEW + children)]
        class_year.fill(model.store, names, years=1)
        model.classes.reload()
        model.classes.open(Tab.TODAY)
        model.today.open_room()
        connection = model.room_loader.rooms.connection
        connection.let_browsers_in(True)
        until(lambda: bool(connection.page_url))
        pupils = [each.id for each in model.classes.pupils]
        _teach(model, pupils[:_FIRST_FEW], 0.3, _WARMING_SECONDS)
        before, frames = _memory(), list[float]()
        timer = QTimer(interval=_FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: frames.append(perf_counter()))
        timer.start()
        times = _teach(model, pupils[_FIRST_FEW:], pause, seconds)
        after = _memory()
    gaps = [later - earlier for earlier, later in pairwise(frames)]
    rows = [figures(*each) for each in (*sorted(times.items()), ("the window's frames", gaps))]
    each = (after["window"] + after["seats"] - before["window"] - before["seats"]) / children
    totals = ", ".join(f"{name} {size:.0f} MiB" for name, size in after.items())
    return "\n".join([*rows, f"Each child costs {each:.2f} MiB. In all: {totals}."])


def _teach(model: AppModel, pupils: list[str], *timing: float) -> dict[str, list[float]]:
    codes = {each: pupil_codes.new_code() for each in pupils}
    model.store.database.change(lambda db: pupil_codes.give(db, codes, time.time()))
    given = model.room_loader.rooms.connection.page_url, json.dumps(codes), *map(str, timing)
    command = [sys.executable, "-m", "benchmarks.room_tablets", *given]
    with tempfile.TemporaryFile() as output:
        tablets = subprocess.Popen(command, stdout=output, cwd=Path(__file__).parent.parent)
        until(lambda: tablets.poll() is not None, timing[-1] + 120)
        output.seek(0)
        times: dict[str, list[float]] = json.load(output)
    return times


def _memory() -> dict[str, float]:
    window = psutil.Process()
    seats = next(each for each in window.children() if each.cmdline()[-1] == "seats")
    groups = {"window": [window], "seats": [seats], "their engines": seats.children()}
    return {name: sum(e.memory_info().rss for e in each) / 2**20 for name, each in groups.items()}

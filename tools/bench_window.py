"""Measures the window beside a bare PySide6 one: launch, memory, click to frame, and idling.

Run it with the development environment's Python, on a display and a quiet machine.
"""

import compileall
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dotsboxes.model.app import AppModel
from dotsboxes.model.notices import Notices
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.ui.board.geometry import segment
from dotsboxes.ui.frame import Frame
from dotsboxes.ui.window import WindowContents

LAUNCHES = 15
GRID = Grid(9, 9)

# Each program prints a line when its window is shown, and another when its contents are painted.
PRELUDE = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
def show(window, show=QMainWindow.show):
    show(window); QApplication.sync(); print(flush=True)
def paintEvent(label, event, paint=QLabel.paintEvent):
    paint(label, event); QTimer.singleShot(0, lambda: print(flush=True))
QMainWindow.show, QLabel.paintEvent = show, paintEvent
"""
BARE = """
app = QApplication([]); window = QMainWindow(); window.setCentralWidget(QLabel("Hello"))
window.resize(1200, 780); window.show(); app.exec()
"""
OURS = "from dotsboxes.cli.main import main; main([])"


class Launch(NamedTuple):
    shown: float
    painted: float
    mebibytes: float
    idle_cpu: float


class PaintWatch(QObject):
    painted = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.painted |= event.type() == QEvent.Type.Paint
        return False


def click_times() -> list[float]:
    """The last 24 clicks of five 9x9 games. It leaves a nearly full board, against level 6."""
    app = QApplication(["bench", "-style", "fusion"])
    model, window = AppModel(Notices(), Preferences(print)), Frame()
    model.table.choose_opponent(None)
    contents = WindowContents(window, model)
    window.show()
    QTest.qWaitForWindowExposed(window)
    assert contents.pages.board_page
    view, watch, times = contents.pages.board_page.view, PaintWatch(), []
    view.viewport().installEventFilter(watch)
    for seed in range(5):
        model.table.new_game(GRID, Colour.ORANGE)
        lines = random.Random(seed).sample(GRID.lines, len(GRID.lines))
        for line in lines[:-24]:
            model.table.board.draw(line)
        for line in lines[-24:]:
            QTest.qWait(120)
            watch.painted, begin = False, time.perf_counter()
            place = view.mapFromScene(segment(line).center())
            QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
            while not watch.painted:
                app.processEvents()
            times.append(1000 * (time.perf_counter() - begin))
    model.table.board.undo()
    model.table.choose_opponent(6, model.table.board.record.seat_to_move.colour.other)
    window.close()
    model.close()
    return times


def launch(program: str, *, linger: float = 0) -> Launch:
    begin = time.perf_counter()
    with psutil.Popen([sys.executable, "-c", PRELUDE + program], stdout=subprocess.PIPE) as process:
        times = []
        for _ in range(2):
            process.stdout.readline()
            times.append(time.perf_counter() - begin)
        time.sleep(linger / 5)
        used = sum(process.cpu_times()[:2])
        time.sleep(linger)
        idle = sum(process.cpu_times()[:2]) - used
        memory = process.memory_info().rss / 2**20
        process.kill()
    return Launch(times[0], times[1], memory, idle)


def main() -> None:
    compileall.compile_dir(Path(__file__).parent.parent / "dotsboxes", quiet=1)  # as pip does
    with tempfile.TemporaryDirectory() as home:
        os.environ["DOTSBOXES_HOME"] = home
        clicks = sorted(click_times())
        pairs = [(launch(BARE), launch(OURS)) for _ in range(LAUNCHES)]
        bare, ours = launch(BARE, linger=1), launch(OURS, linger=10)
    for moment in ("shown", "painted"):
        theirs, mine = (
            statistics.median(1000 * getattr(run, moment) for run in runs)
            for runs in zip(*pairs, strict=True)
        )
        print(f"{moment:8} {mine:.0f} ms, bare {theirs:.0f} ms: {mine / theirs:.2f} times")
    print(f"memory   {ours.mebibytes:.0f} MiB, bare {bare.mebibytes:.0f} MiB")
    print(f"click    median {statistics.median(clicks):.1f} ms, worst {clicks[-1]:.1f} ms")
    print(f"idle     {ours.idle_cpu:.2f} CPU seconds in 10")


if __name__ == "__main__":
    main()

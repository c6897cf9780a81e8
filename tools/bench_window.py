"""Measures the window beside a bare PySide6 one: launch, memory, click to frame, and idling.

Run it with the development environment's Python, on a display and a quiet machine.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dotsboxes.model.app import AppModel
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.ui.board.geometry import segment
from dotsboxes.ui.window import MainWindow

LAUNCHES = 15
GRID = Grid(9, 9)

# Both programs print a line once their first frame is on the screen.
REPORT_FIRST_FRAME = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
QMainWindow.paintEvent = lambda self, event: QTimer.singleShot(0, lambda: print(flush=True))
"""
BARE = """
class Window(QMainWindow): pass
app = QApplication([]); window = Window(); window.setCentralWidget(QLabel("Hello"))
window.resize(1200, 780); window.show(); app.exec()
"""
OURS = "from dotsboxes.cli.main import main; main([])"


class PaintWatch(QObject):
    painted = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.painted |= event.type() == QEvent.Type.Paint
        return False


def click_times() -> list[float]:
    """The last 24 clicks of five 9x9 games. It leaves a nearly full board to be resumed."""
    app = QApplication(["bench", "-style", "fusion"])
    model = AppModel()
    window = MainWindow(model)
    window.show()
    QTest.qWaitForWindowExposed(window)
    view, watch, times = window.play.view, PaintWatch(), []
    view.viewport().installEventFilter(watch)
    for seed in range(5):
        model.table.new_game(GRID, Colour.ORANGE)
        lines = random.Random(seed).sample(GRID.lines, len(GRID.lines))
        for line in lines[:-24]:
            model.table.board.draw(line)
        for line in lines[-24:]:
            QTest.qWait(250)
            watch.painted, begin = False, time.perf_counter()
            place = view.mapFromScene(segment(line).center())
            QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
            while not watch.painted:
                app.processEvents()
            times.append(1000 * (time.perf_counter() - begin))
    model.table.board.undo()
    window.close()
    model.close()
    return times


def launch(program: str, *, linger: float = 0) -> tuple[float, float, float]:
    """Seconds to the first frame; then MiB resident, and CPU seconds used while lingering."""
    begin = time.perf_counter()
    command = [sys.executable, "-c", REPORT_FIRST_FRAME + program]
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        seconds = time.perf_counter() - begin
        time.sleep(linger / 5)
        used = sum(process.cpu_times()[:2])
        time.sleep(linger)
        figures = seconds, process.memory_info().rss / 2**20, sum(process.cpu_times()[:2]) - used
        process.kill()
    return figures


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["DOTSBOXES_HOME"] = str(Path(home))
        clicks = sorted(click_times())
        pairs = [(launch(BARE)[0], launch(OURS)[0]) for _ in range(LAUNCHES)]
        bare, ours = (statistics.median(times) for times in zip(*pairs, strict=True))
        bare_memory, (_, memory, idle) = launch(BARE, linger=1)[1], launch(OURS, linger=10)
    print(f"launch   {ours * 1000:.0f} ms, bare {bare * 1000:.0f} ms: {ours / bare:.2f} times")
    print(f"memory   {memory:.0f} MiB, bare {bare_memory:.0f} MiB")
    print(f"click    median {statistics.median(clicks):.1f} ms, worst {clicks[-1]:.1f} ms")
    print(f"idle     {idle:.2f} CPU seconds in 10")


if __name__ == "__main__":
    main()

"""Measures a start beside a bare PySide6 window's, by watching the screen from outside.

Run it with the development environment's Python, on an X11 display with nothing else on it, and
on a quiet machine. To measure a package, give its program as the argument.
"""

import compileall
import contextlib
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import psutil
from PySide6.QtGui import QColor, QGuiApplication, QImage

from dotsboxes.model.data import upkeep
from dotsboxes.records.record import GREEN, ORANGE, Record
from dotsboxes.rules import Game, Grid
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.storage.store import Store
from dotsboxes.system import folders
from dotsboxes.ui.style.theme import LIGHT

LAUNCHES = 15
OURS = (sys.executable, "-m", "dotsboxes")
BARE = (
    sys.executable,
    "-c",
    """
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
app = QApplication([]); window = QMainWindow(); window.setCentralWidget(QLabel("Hello"))
window.resize(1200, 780); window.show(); app.exec()
""",
)
_SETTLED_SECONDS = 0.8
_PATIENCE_SECONDS = 10.0


class Launch(NamedTuple):
    """Seconds from the command to each sight."""

    board: float  # the first orange line; infinite if there is none
    whole: float  # the last change to the picture


def _row() -> bytes:
    """One row of the screen's pixels, which crosses the board and the card beside it."""
    screen = QGuiApplication.primaryScreen()
    picture = screen.grabWindow(0, 0, screen.size().height() * 13 // 25, -1, 1).toImage()
    picture.convertTo(QImage.Format.Format_RGB888)
    return bytes(picture.constBits())


@contextlib.contextmanager
def running(command: Sequence[str]) -> Iterator[psutil.Popen]:
    with psutil.Popen(command) as process:
        yield process
        process.kill()
    time.sleep(0.2)


def launch(command: Sequence[str]) -> Launch:
    orange = bytes.fromhex(QColor(LIGHT.orange).name()[1:])
    sights = [(_PATIENCE_SECONDS, _row())]
    began = time.perf_counter()
    with running(command):
        while (now := time.perf_counter() - began) - sights[-1][0] < _SETTLED_SECONDS:
            if (row := _row()) != sights[-1][1]:
                sights.append((now, row))
            time.sleep(0.002)
    board = next((moment for moment, row in sights if orange in row), float("inf"))
    return Launch(board, sights[-1][0])


def rest(command: Sequence[str]) -> str:
    with running(command) as process:
        time.sleep(upkeep.SOON_MILLISECONDS / 1000 + 3)  # A start makes one backup.
        family = [process, *process.children(recursive=True)]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(10)
        used = sum(sum(each.cpu_times()[:2]) for each in family) - before
        return f"{process.memory_info().rss / 2**20:.0f} MiB, and {used:.2f} s of CPU in 10 idle s"


def store_a_nearly_full_board() -> None:
    """Against level 6, with the person to move."""
    grid = Grid(9, 9)
    game = Game.new(grid).play(*random.Random(1).sample(grid.lines, len(grid.lines) - 4))
    record = Record(game, (ORANGE, GREEN))
    record = record.with_seat(replace(record.seats[game.turn.other], level=6))
    with contextlib.closing(Store(Disk(print))) as store:
        store.games.put(SavedGame(record, len(game.moves)))


def main() -> None:
    _application = QGuiApplication([])
    ours = sys.argv[1:] or OURS
    compileall.compile_dir(Path(__file__).parent.parent / "dotsboxes", quiet=1)  # as pip does
    os.environ["DOTSBOXES_CACHE"] = str(folders.cache_folder())
    with tempfile.TemporaryDirectory() as home:
        os.environ["DOTSBOXES_HOME"] = home
        store_a_nearly_full_board()
        print(f"Bare window: {rest(BARE)}\nOur window: {rest(ours)}")
        pairs = [(launch(BARE), launch(ours)) for _ in range(LAUNCHES)]
    bare = statistics.median(theirs.whole for theirs, _mine in pairs)
    print(f"The bare window is painted after {bare * 1000:.0f} ms")
    for sight in Launch._fields:
        seconds = statistics.median(getattr(mine, sight) for _theirs, mine in pairs)
        print(f"Ours, {sight}: {seconds * 1000:.0f} ms, {seconds / bare:.2f} times")


if __name__ == "__main__":
    main()

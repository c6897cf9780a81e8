"""Measures the window in use: from a click to its frame, and the memory of all its processes.

Run it with the development environment's Python, on a display and a quiet machine.
"""

import contextlib
import gc
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dotsboxes.engine.simple import careful, careless
from dotsboxes.model.app import AppModel
from dotsboxes.model.notices import Notices
from dotsboxes.model.preferences import Preferences
from dotsboxes.players.levels import Rung
from dotsboxes.rules import Grid, Line
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store
from dotsboxes.storage.window_state import WindowStateFile
from dotsboxes.system import folders
from dotsboxes.ui.board.geometry import segment
from dotsboxes.ui.shell.frame import Frame
from dotsboxes.ui.shell.window import WindowContents

SIZES = (3, 4, 6, 6, 9, 9)  # of the games that are played
_FIRST_CLICK_MILLISECONDS = 1500  # to look at the board
_WATCH_MILLISECONDS = 50
_HOVER_MILLISECONDS = 150  # A child is slower, and gives the window more time to catch up.


class Click(NamedTuple):
    """Milliseconds from the button's release to a frame on the screen."""

    line: float
    window: float  # with the card and the scores


class PaintWatch(QObject):
    painted = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.painted |= event.type() == QEvent.Type.Paint
        return False


@contextlib.contextmanager
def window() -> Iterator[WindowContents]:
    frame = Frame(WindowStateFile())
    model = AppModel(Notices(), Preferences(Disk(print)), Store(Disk(print)))
    model.preferences.change(has_asked_name=True)  # The question would hold the next game.
    with contextlib.closing(model), contextlib.closing(frame):
        contents = WindowContents(frame, model)
        frame.show()
        QTest.qWaitForWindowExposed(frame)
        model.get_ready_ahead()
        gc.freeze()  # as the program does
        wait(_FIRST_CLICK_MILLISECONDS)
        yield contents
    frame.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait(milliseconds: int) -> None:
    """Unlike QTest's, this lets the window's other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], object]) -> None:
    while not condition():
        wait(10)


def click(contents: WindowContents, line: Line) -> Click:
    assert contents.pages.board_page
    view, watch = contents.pages.board_page.view, PaintWatch()
    place = view.mapFromScene(segment(line).center())
    QTest.mouseMove(view.viewport(), place)
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
    wait(_HOVER_MILLISECONDS)
    view.viewport().installEventFilter(watch)
    line_painted: list[float] = []

    def note_line() -> None:
        if watch.painted:
            line_painted.append(time.perf_counter())

    moved = contents.model.session.board.moved
    moved.connect(note_line)  # It is the last to hear, so the view has done its painting.
    began = time.perf_counter()
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
    watch.painted = False
    while not watch.painted:
        QApplication.processEvents()
    whole = time.perf_counter()
    moved.disconnect(note_line)
    return Click(1000 * (min(line_painted, default=whole) - began), 1000 * (whole - began))


def play(contents: WindowContents, size: int, dice: Random) -> Iterator[Click]:
    """As a child does: mostly by the tips, and now and then with a slip for the coach to see."""
    model = contents.model
    board = model.session.board
    model.current_game.plain_game(Grid(size, size))
    while not board.game.is_over:
        if model.game.coach.verdict:
            model.game.coach.dismiss()
        elif board.is_open:
            habit = careless if dice.random() < 0.2 else careful
            yield click(contents, habit(board.game.position, dice))
        wait_until(lambda: board.is_open or board.game.is_over or model.game.coach.verdict)


def family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def mebibytes() -> list[float]:
    return [each.memory_info().rss / 2**20 for each in family()]


def most_mebibytes_in_everything(contents: WindowContents) -> float:
    """Plays level 6, takes a hint and has a review, and then waits until the engines are idle."""
    model, sums, watch = contents.model, [0.0], QTimer(interval=_WATCH_MILLISECONDS)
    watch.timeout.connect(lambda: sums.append(sum(mebibytes())))
    watch.start()
    model.current_game.plain_game(Grid(6, 6))
    model.current_game.choose_opponent(Rung(6))
    model.game.hinter.tell_more()
    wait_until(lambda: model.game.hinter.advice)
    list(play(contents, 6, Random(1)))
    model.review()
    wait_until(lambda: not model.reviewer.work.is_working)
    while any(map(is_busy, family()[1:])):
        pass
    watch.stop()
    return max(sums)


def is_busy(process: psutil.Process) -> bool:
    before = process.cpu_times()
    wait(1000)
    return process.cpu_times() != before


def main() -> None:
    _application = QApplication(["bench", "-style", "fusion"])
    os.environ["DOTSBOXES_CACHE"] = str(folders.cache_folder())
    with tempfile.TemporaryDirectory() as os.environ["DOTSBOXES_HOME"], window() as contents:
        contents.model.current_game.choose_opponent(Rung(2))
        dice = Random(1)
        clicks = [each for size in SIZES for each in play(contents, size, dice)]
        print(f"{len(clicks)} clicks against level 2 with the coach")
        for sight, times in zip(Click._fields, zip(*clicks, strict=True), strict=True):
            median, rare = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            print(f"The {sight}: median {median:.1f} ms, 99th percentile {rare:.1f} ms", flush=True)
        most, parts = most_mebibytes_in_everything(contents), mebibytes()
        print(f"Memory: {sum(parts):.0f} MiB ({' + '.join(f'{part:.0f}' for part in parts)})")
        print(f"While the review proves: at most {most:.0f} MiB")


if __name__ == "__main__":
    main()

"""Measures the Games page and the start of the program, with 1, 1,000 and 10,000 stored games.

Run it with the development environment's Python, on a display and a quiet machine.
"""

import contextlib
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random

from bench_clicks import window
from bench_launch import OURS, launch
from PySide6.QtWidgets import QApplication

from dotsboxes.model.navigation import Page
from dotsboxes.records.record import GREEN, ORANGE, Record
from dotsboxes.rules import Game, Grid
from dotsboxes.storage.games import GameStore, SavedGame
from dotsboxes.system import folders
from dotsboxes.ui.pages.library.page import GamesPage

COUNTS = (1, 1_000, 10_000)
LAUNCHES = 9


def fill(count: int) -> None:
    dice = Random(1)
    grids = [Grid(size, size) for size in (3, 4, 6, 6, 9)]
    games = [Game.new(grid).play(*dice.sample(grid.lines, len(grid.lines))) for grid in grids]
    with contextlib.closing(GameStore(folders.games_file(), print)) as store:
        for number in range(-count, 0):  # The newest game is the same for every count.
            seats = replace(ORANGE, name=f"Player {-number}"), replace(GREEN, level=number % 6 + 1)
            store.put(SavedGame(Record(game := games[number % 5], seats), len(game.moves)))


def milliseconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    QApplication.processEvents()
    return (time.perf_counter() - began) * 1000


def use_the_page() -> str:
    with window() as contents:
        opening = milliseconds(lambda: contents.model.navigation.go(Page.GAMES))
        page = contents.pages.page
        assert isinstance(page, GamesPage)
        bar = page.list.verticalScrollBar()
        frames = [milliseconds(lambda: bar.setValue(bar.value() + 130)) for _ in range(300)]
        search = milliseconds(lambda: page.search.setText("player 77"))
    scrolling = f"median {statistics.median(frames):.1f} ms, worst {max(frames):.0f} ms"
    return f"opens in {opening:.0f} ms; a scrolled frame: {scrolling}; first search {search:.0f} ms"


def main() -> None:
    _application = QApplication(["bench", "-style", "fusion"])
    with tempfile.TemporaryDirectory() as folder:
        homes = {count: f"{folder}/{count}" for count in reversed(COUNTS)}
        for count, os.environ["DOTSBOXES_HOME"] in homes.items():
            fill(count)
            print(f"{count:6} games: {use_the_page()}")
        starts: dict[int, list[float]] = {count: [] for count in COUNTS}
        for count in COUNTS * LAUNCHES:
            os.environ["DOTSBOXES_HOME"] = homes[count]
            starts[count].append(launch(OURS).whole * 1000)
    for count, times in starts.items():
        print(f"{count:6} games: the window is painted after {statistics.median(times):.0f} ms")


if __name__ == "__main__":
    main()

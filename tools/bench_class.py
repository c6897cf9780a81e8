"""Measures the pages of a class of 40 with a year's work, and with ten times that work.

Run it with the development environment's Python, on a display and a quiet machine.
"""

import argparse
import contextlib
import multiprocessing
import os
import statistics
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from bench_clicks import window
from bench_library import milliseconds
from benchmarks import class_year
from PySide6.QtWidgets import QApplication

from dotsboxes.model.club.class_progress import Period
from dotsboxes.model.club.classes import Tab
from dotsboxes.model.navigation import Page
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store

PUPILS = 40

T = TypeVar("T")


def open_each_page() -> dict[str, float]:
    """Times each page of a new window, until it is painted, from the grown-ups' page on."""
    _application = QApplication(["bench", "-style", "fusion"])
    with window() as contents:
        door = milliseconds(partial(contents.model.navigation.go, Page.GROWN_UPS))
        classes = contents.model.classes
        times = {"Parents and teachers": door} | {
            tab.value: milliseconds(partial(classes.open, tab))
            for tab in sorted(Tab, key=lambda each: each is Tab.PROGRESS)
        }
        from dotsboxes.ui.pages.classes.page import ClassPage
        from dotsboxes.ui.pages.classes.progress import ProgressTab

        page = contents.pages.page
        assert isinstance(page, ClassPage)
        tab = page.tab
        assert isinstance(tab, ProgressTab)
        all_time = partial(tab.period.activated.emit, list(Period).index(Period.ALL))
        tab.period.setCurrentIndex(list(Period).index(Period.ALL))
        times["Progress, all time"] = milliseconds(all_time)
        for view in (1, 2, 3, 0):
            name = tab.whole.views.tabText(view)
            times[f"  {name}"] = milliseconds(partial(tab.whole.views.setCurrentIndex, view))
        times["A pupil, all time"] = milliseconds(partial(tab.open_pupil, classes.pupils[0].id))
        assert tab.one
        for view in (1, 2):
            name = tab.one.views.tabText(view)
            times[f"  {name}"] = milliseconds(partial(tab.one.views.setCurrentIndex, view))
    return times


def fill(years: float) -> None:
    with contextlib.closing(Store(Disk(print))) as store:
        class_year.fill(store, [f"Pupil {number + 1}" for number in range(PUPILS)], years)


def in_a_new_process(work: Callable[..., T], *arguments: object) -> T:
    """Nothing is then imported or read before a user's program would have it."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=float, nargs="+", default=[1, 10])
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    for years in options.years:
        with tempfile.TemporaryDirectory() as os.environ["DOTSBOXES_HOME"]:
            in_a_new_process(fill, years)
            runs = [in_a_new_process(open_each_page) for _run in range(options.runs)]
        tries, games = (PUPILS * years * each for each in (class_year.TRIES, class_year.GAMES))
        print(f"{PUPILS} pupils, {tries:,.0f} tries, {games:,.0f} games: median and worst, in ms")
        for name in runs[0]:
            times = [each[name] for each in runs]
            print(f"  {name:22}{statistics.median(times):6.0f}{max(times):6.0f}")


if __name__ == "__main__":
    main()

"""Measures review. Run it on an otherwise idle machine. docs/figures.md has the results.

speed [--games 9]      how soon the window has judged a 6x6 game; it needs a display
lines [--games 3]      how soon it has proven the open lines, early on the book's boards
readers                whether each reader takes time in proportion to its input
"""

import argparse
import contextlib
import itertools
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator

from bench_clicks import window
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from dotsboxes.engine import book
from dotsboxes.engine.client import EngineClient
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.records.formats import game_files
from dotsboxes.records.formats.text import MAX_BYTES, RecordError
from dotsboxes.records.record import Record
from dotsboxes.rules import Game
from dotsboxes.system import folders
from dotsboxes.teaching.review.review import Review

_LAST_LINES = 42
_EARLY_STEPS = range(13)
_LINES_SECONDS = 3
# Each is a start, and a piece that is repeated after it.
_BULK = {
    "carriage returns": ("", "\r"),
    "accents": ("a", "\u0323\u0301"),
    "one row of dots": ("", "+-"),
    "rows of dots": ("", "+-+-+\n| | |\n"),
    "full stops": ("", ". . .\nx\n"),
    "words beside a board": ("+-+-+\n+-+-+\n+-+-+\n", "O  A to: 1\n"),
    "dbl moves": ("3,2\n", "(0, 0) - (0, 1)\n"),
    "dbl comments": ("3,2\n(0, 0) - (0, 1)\n", "# (\n"),
    "OpenSpiel headings": ("", "dots_and_boxes("),
    "OpenSpiel numbers": ("dots_and_boxes()\n", "1 "),
    "OpenSpiel spaces": ("dots_and_boxes()\np1(", " "),
    "variations": ("dab 2\nsize: 3\nmoves:\nvariations:\n", 'after 0: a1-b1 "x" b1-c1\n'),
}


def middle_games(sizes: list[str], count: int, seed: int) -> Iterator[Game]:
    """Levels 3 and 4, each against itself and against the other."""
    pairs = itertools.cycle(itertools.product(itertools.product((3, 4), repeat=2), sizes))
    with EngineClient() as engine:
        for number, (levels, size) in zip(range(count), pairs, strict=False):
            game = Game.new(size)
            while not game.is_over:
                engine.get_ready({"Level": levels[game.turn], "Seed": 1000 * seed + number})
                line = engine.ask(game, "").line
                assert line
                game = game.play(line)
            yield game


def speed(options: argparse.Namespace) -> None:
    _application = QApplication(["bench", "-style", "fusion"])
    os.environ["DOTSBOXES_CACHE"] = str(folders.cache_folder())
    runs: list[dict[str, float]] = []
    for game in list(middle_games(["6x6"], options.games, options.seed)):
        with tempfile.TemporaryDirectory() as os.environ["DOTSBOXES_HOME"]:
            with window() as contents:  # Its engine has not been started.
                runs.append(_watch(contents.model.reviewer, game))
            with window() as contents:
                began = time.perf_counter()
                contents.model.reviewer.open(Record(game))
                QApplication.processEvents()
                assert contents.model.reviewer.work.review.is_proven(len(game.moves) - 1)
                runs[-1]["a second review"] = time.perf_counter() - began
    for name in dict.fromkeys(itertools.chain(*runs)):
        seconds = [run[name] for run in runs if name in run]
        median, worst = statistics.median(seconds), max(seconds)
        print(f"{name:18} median {median:5.2f} s, worst {worst:5.2f} s, in {len(seconds)} games")


def _watch(reviewer: Reviewer, game: Game) -> dict[str, float]:
    """The seconds until each stage, and the longest that the window's thread was busy."""
    study, last = reviewer.work, len(game.moves)
    stages: dict[str, Callable[[Review], object]] = {
        "the first reason": lambda review: review.findings.verdicts,
        "the whole graph": lambda review: review.findings.was_tried(game.start),
        "the last 42 lines": lambda r: all(map(r.is_proven, range(last - _LAST_LINES, last))),
        "all of the work": lambda _review: not study.is_working,
    }
    times, ticks, loop, timer = {}, [time.perf_counter()], QEventLoop(), QTimer(interval=10)

    def look() -> None:
        ticks.append(time.perf_counter())
        for name, is_reached in stages.items():
            if name not in times and is_reached(study.review):
                times[name] = ticks[-1] - ticks[0]
        if not study.is_working:
            loop.quit()

    timer.timeout.connect(look)
    timer.start()
    reviewer.open(Record(game))
    loop.exec()
    pauses = [after - before for before, after in itertools.pairwise(ticks)]
    return times | {"the page opens": pauses[0], "the longest pause": max(pauses[1:])}


def lines(options: argparse.Namespace) -> None:
    """Each position is the first to be looked at in a new window, whose engine has not started."""
    _application = QApplication(["bench", "-style", "fusion"])
    os.environ["DOTSBOXES_CACHE"] = str(folders.cache_folder())
    for grid in book.DEPTHS:
        runs = []
        games = list(middle_games([str(grid)], options.games, options.seed))
        for game, step in itertools.product(games, _EARLY_STEPS):
            with (
                tempfile.TemporaryDirectory() as os.environ["DOTSBOXES_HOME"],
                window() as contents,
            ):
                runs.append(_watch_lines(contents.model.reviewer, game, step))
        proven, open_lines, seconds = zip(*runs, strict=True)
        print(
            f"{grid}: {sum(proven)} of {sum(open_lines)} lines proven in {_LINES_SECONDS} s."
            f" All of a position's: median {statistics.median(seconds):.2f} s,"
            f" worst {max(seconds):.2f} s"
        )


def _watch_lines(reviewer: Reviewer, game: Game, step: int) -> tuple[int, int, float]:
    """Returns how many lines are proven in time, how many are open, and when all were proven."""
    began, in_time = time.perf_counter(), 0
    reviewer.open(Record(game))
    reviewer.go_to_step(step)
    position = reviewer.work.review.positions[step]
    afters = [position.play(line) for line in position.open_lines]
    loop, timer = QEventLoop(), QTimer(interval=20)
    timer.timeout.connect(loop.quit)
    timer.start()
    while True:
        loop.exec()
        proven = sum(map(reviewer.work.review.findings.is_exact, afters))
        seconds = time.perf_counter() - began
        in_time = proven if seconds <= _LINES_SECONDS else in_time
        if proven == len(afters):
            return in_time, proven, seconds


def readers(_options: argparse.Namespace) -> None:
    for name, (start, piece) in _BULK.items():
        most, seconds = (MAX_BYTES - 100) // len(piece.encode()), []
        for count in (most // 4, most):
            data, began = (start + piece * count).encode(), time.perf_counter()
            with contextlib.suppress(RecordError):
                game_files.read(data)
            seconds.append(time.perf_counter() - began)
        print(
            f"{name:22} 1 MB in {seconds[1]:.2f} s, {seconds[1] / seconds[0]:.1f} times a quarter"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    for run, games in ((speed, 9), (lines, 3), (readers, 0)):
        command = commands.add_parser(run.__name__)
        command.set_defaults(run=run)
        if games:
            command.add_argument("--games", type=int, default=games)
            command.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()

"""Solves the small boards, and writes the proofs that took longest to `assets/engine/book.bin`.

It needs 5 GB. Its two threads race, so the file differs from run to run, but every entry is proven.
Make it again whenever the table's keys change. docs/training.md has the method and the time.
"""

import argparse
import time
from collections.abc import Iterator
from random import Random

import numpy as np

from dotsboxes.engine.budget import Budget
from dotsboxes.engine.compiled import table
from dotsboxes.engine.compiled.jit import Array
from dotsboxes.engine.native import library
from dotsboxes.engine.native.learned import BOOK_FILE
from dotsboxes.engine.search.move_chooser import MoveChooser
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.rules import Grid, Line, Player, Position

BOARDS = ("5x4", "6x4", "5x5")
ENTRIES = 900_000
MEGABYTES = 4096
_THOROUGH_TO = 3  # lines drawn
_QUICK_FROM = 8  # lines drawn; later proofs need no book
_PIECE = 1 << 24  # entries of the table that are read at a time


def best_line(searcher: Searcher, position: Position) -> Line:
    answer = MoveChooser(searcher, position, Random(0)).choose(Budget(), sets_traps=False)
    assert answer.line
    return answer.line


def solve_replies(searcher: Searcher, position: Position, ours: Player) -> None:
    """Our best line, and every line of the opponent's, for the first few."""
    line = best_line(searcher, position)
    if len(position.drawn) < _THOROUGH_TO:
        for each in [line] if position.turn == ours else position.open_lines:
            solve_replies(searcher, position.play(each), ours)


def solve_game(searcher: Searcher, position: Position, ours: Player, dice: Random) -> None:
    """Best play against someone who draws at random."""
    while len(position.drawn) < _QUICK_FROM:
        is_ours = position.turn == ours
        line = best_line(searcher, position) if is_ours else dice.choice(position.open_lines)
        position = position.play(line)


def dearest(words: Array) -> tuple[Array, Array]:
    """The sorted keys and the words of a table's entries that took the most effort."""
    counts = sum(np.bincount(efforts, minlength=64) for _start, efforts in _efforts(words))
    least = 63 - int(np.argmax(np.cumsum(np.flip(counts)) > ENTRIES))
    places = np.concatenate(
        [start + np.flatnonzero(efforts >= least) for start, efforts in _efforts(words)]
    )
    places = places[np.argsort(-(words[places] >> 16 & 63), kind="stable")[:ENTRIES]]
    keys = words[places] & table.CHECK | places // table.BUCKET & ~table.CHECK
    return np.sort(keys), words[places[np.argsort(keys)]]


def _efforts(words: Array) -> Iterator[tuple[int, Array]]:
    for start in range(0, len(words), _PIECE):
        yield start, words[start : start + _PIECE] >> 16 & 63


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="on each board")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    library.load(lambda: None)
    searcher, dice, began = Searcher(2, MEGABYTES, 1 << 18), Random(options.seed), time.monotonic()
    for size in BOARDS:
        for ours in Player:
            solve_replies(searcher, Position(Grid.parse(size)), ours)
        for number in range(options.games):
            solve_game(searcher, Position(Grid.parse(size)), Player(number % 2), dice)
        keys, words = dearest(np.ctypeslib.as_array(searcher.table))
        bounds = np.stack([(words >> 8 & 255) - table.UNKNOWN, table.UNKNOWN - (words & 255)], 1)
        BOOK_FILE.write_bytes(keys.astype("<i8").tobytes() + bounds.astype(np.int8).tobytes())
        print(
            f"{size} is done after {time.monotonic() - began:.0f} s: {len(keys)} entries",
            flush=True,
        )


if __name__ == "__main__":
    main()

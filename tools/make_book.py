"""Solves the small boards, and writes the proofs that took longest to `assets/engine/book.bin`.

It needs 5 GB. Its two threads race, so the file differs from run to run, but every entry is proven.
Make it again whenever `compiled/keys.py` changes. docs/training.md has the method and the time.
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
from dotsboxes.rules import Grid, Line, Position

BOARDS = ("5x4", "6x4", "5x5")
ENTRIES = 600_000
MEGABYTES = 4096
_QUICK_FROM = 8  # lines drawn; later proofs need no book
_PIECE = 1 << 24  # entries of the table that are read at a time


def best_line(searcher: Searcher, position: Position) -> Line:
    answer = MoveChooser(searcher, position, Random(0)).choose(Budget(), sets_traps=False)
    assert answer.line
    return answer.line


def solve_board(searcher: Searcher, grid: Grid, games: int, dice: Random) -> None:
    """Every first line, and then best play against someone who draws at random."""
    empty = Position(grid)
    for position in (empty, *map(empty.play, grid.lines)):
        best_line(searcher, position)
    for number in range(games):
        position = empty
        while len(position.drawn) < _QUICK_FROM:
            is_ours = position.turn == number % 2
            line = best_line(searcher, position) if is_ours else dice.choice(position.open_lines)
            position = position.play(line)


def dearest(words: Array) -> tuple[Array, Array]:
    """The keys and the words of a table's entries that took the most effort."""
    counts = sum(np.bincount(efforts, minlength=64) for _start, efforts in _efforts(words))
    least = int(np.argmax(np.cumsum(np.flip(counts)) > ENTRIES))
    places = np.concatenate(
        [start + np.flatnonzero(efforts > 63 - least) for start, efforts in _efforts(words)]
    )
    return words[places] & table.CHECK | places // table.BUCKET & ~table.CHECK, words[places]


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
        solve_board(searcher, Grid.parse(size), options.games, dice)
        keys, words = dearest(np.ctypeslib.as_array(searcher.table))
        bounds = np.stack([(words >> 8 & 255) - table.UNKNOWN, table.UNKNOWN - (words & 255)], 1)
        BOOK_FILE.write_bytes(keys.astype("<i8").tobytes() + bounds.astype(np.int8).tobytes())
        print(
            f"{size} is done after {time.monotonic() - began:.0f} s: {len(keys)} entries",
            flush=True,
        )


if __name__ == "__main__":
    main()

"""What the engine learned beforehand. docs/training.md says how each file is made."""

import ctypes
import functools
from pathlib import Path
from typing import Any

from dotsboxes.engine.native.memory import allocate
from dotsboxes.resources import asset
from dotsboxes.rules import Position

NETWORK_FILE = asset("engine", "network.bin")
BOOK_FILE = asset("engine", "book.bin")
BOOK_ENTRY_BYTES = 10
_BOOK_BOXES = 16  # the most on any board that it covers
_BOOK_LINES = 25  # With fewer open, a proof is quick without it.


def is_in_book(position: Position) -> bool:
    """Whether the book may help."""
    return len(position.grid.boxes) <= _BOOK_BOXES and len(position.open_lines) >= _BOOK_LINES


@functools.cache
def book() -> ctypes.Array[Any]:
    """The sorted keys of some graphs, and then a lower and an upper bound for each."""
    return _read(BOOK_FILE)


def weights() -> ctypes.Array[Any]:
    """The network's, in the order of `compiled/weights.py`."""
    return _read(NETWORK_FILE)


def _read(path: Path) -> ctypes.Array[Any]:
    content = allocate(ctypes.c_uint8, path.stat().st_size)
    with path.open("rb") as file:
        file.readinto(content)
    return content

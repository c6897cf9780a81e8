"""What the engine learned beforehand. docs/training.md says how each file is made."""

import ctypes
from typing import Any

from dotsboxes.engine.native.memory import allocate
from dotsboxes.resources import asset
from dotsboxes.rules import Position

NETWORK_FILE = asset("engine", "network.bin")


BOOK_FILE = asset("engine", "book.bin")
_BOOK_BOXES = 16  # the most on any board that it covers
_BOOK_LINES = 26  # With fewer open, a proof is quicker than opening the book.


def is_in_book(position: Position) -> bool:
    """Whether the book may help."""
    return len(position.grid.boxes) <= _BOOK_BOXES and len(position.open_lines) >= _BOOK_LINES


def book() -> tuple[ctypes.Array[Any], ctypes.Array[Any]]:
    """The keys of some graphs, and a lower and an upper bound for each."""
    content = BOOK_FILE.read_bytes()
    count = len(content) // (ctypes.sizeof(ctypes.c_int64) + 2)
    keys = (ctypes.c_int64 * count).from_buffer_copy(content)
    return keys, (ctypes.c_int8 * (2 * count)).from_buffer_copy(content, ctypes.sizeof(keys))


def weights() -> ctypes.Array[Any]:
    """The network's, in the order of `compiled/weights.py`."""
    content = NETWORK_FILE.read_bytes()
    array = allocate(ctypes.c_float, len(content) // ctypes.sizeof(ctypes.c_float))
    ctypes.memmove(array, content, len(content))
    return array

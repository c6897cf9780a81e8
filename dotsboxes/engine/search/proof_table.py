"""The memory of the solver's table, which is small until a search needs more."""

import threading
from array import array
from ctypes import addressof, c_int64, sizeof
from typing import NamedTuple

from dotsboxes.engine.budget import NO_LIMIT
from dotsboxes.engine.native.layout import SharedArrays
from dotsboxes.engine.native.library import library
from dotsboxes.engine.native.memory import allocate, clear

_ENTRIES_A_MEGABYTE = 2**20 // sizeof(c_int64)
_RESTING_MEGABYTES = 16
_MOST_LENT_MEGABYTES = 128  # Whoever asks for a larger table means it to be kept.
_GROWTH = 4
_NODES_AN_ENTRY = 5  # A search stores about one node in so many.
_WORDS_A_COPY = 2
_WORTH_MOVING = 32  # nodes, of an entry as the table grows or shrinks


class Entries(NamedTuple):
    """Some of a table's entries, as `compiled/table.py` copies them."""

    table_size: int
    words: "array[int]"

    @property
    def amount(self) -> int:
        return len(self.words) // _WORDS_A_COPY


def megabytes_for(entries: int) -> int:
    """Returns the size of the smallest table that has so many."""
    return 1 << ((entries - 1) // _ENTRIES_A_MEGABYTE).bit_length()


class ProofTable:
    """Another thread may call `copy_out` during a search, or read under the `lock`."""

    def __init__(self, shared: SharedArrays, megabytes: int) -> None:
        self.lock = threading.RLock()  # The table does not move while it is held.
        self._shared = shared
        self._most = _ENTRIES_A_MEGABYTE << megabytes.bit_length() - 1
        self._least = self._most
        if megabytes <= _MOST_LENT_MEGABYTES:
            self._least = min(self._most, _RESTING_MEGABYTES * _ENTRIES_A_MEGABYTE)
        self._allocate(self._least)

    def __len__(self) -> int:
        return len(self._words)

    @property
    def can_grow(self) -> bool:
        return len(self) < self._most

    @property
    def nodes_to_fill(self) -> int:
        """Estimates the work after which it had better grow, if it can."""
        return len(self) * _NODES_AN_ENTRY if self.can_grow else NO_LIMIT

    def grow(self) -> None:
        if self.can_grow:
            self._resize(min(self._most, len(self) * _GROWTH))

    def shrink(self) -> None:
        """Hands back the memory that it grew by, and keeps what was dearest to prove."""
        if len(self) > self._least:
            self._resize(self._least)

    def forget(self) -> None:
        if len(self) > self._least:
            self._allocate(self._least)
        clear(self._words)

    def copy_out(self, least_nodes: int, room: int) -> Entries:
        """Copies out the entries whose proofs took so many nodes, until there is no more room."""
        words = array("q", [0]) * (room * _WORDS_A_COPY)
        with self.lock:
            del words[library().copy_out(self._shared, least_nodes, *words.buffer_info()) :]
            return Entries(len(self), words)

    def store_copies(self, entries: Entries) -> None:
        library().store_copies(self._shared, entries.table_size, *entries.words.buffer_info())

    def _resize(self, size: int) -> None:
        with self.lock:  # Nobody may save it half filled.
            old = self._words
            self._allocate(size)
            library().take_over(self._shared, _WORTH_MOVING, addressof(old), len(old))

    def _allocate(self, size: int) -> None:
        with self.lock:
            self._words = allocate(c_int64, size)
            self._shared.table, self._shared.table_size = addressof(self._words), size

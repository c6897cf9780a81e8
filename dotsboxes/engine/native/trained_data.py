"""The networks' weights, in files with a checksum. docs/training.md says how they are made."""

import ctypes
import functools
import zlib
from pathlib import Path
from typing import Any

from dotsboxes.engine.native.memory import allocate
from dotsboxes.resources import asset
from dotsboxes.system.files import write_atomically

NETWORKS_FILE = asset("engine", "networks.bin")
LADDER_NETWORK_FILE = asset("engine", "ladder-network.bin")
_CHECKSUM_BYTES = 4


class DamagedError(Exception):
    """One of the engine's files is not as it was made."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged. Please install the game again.")


@functools.cache
def weights(path: Path) -> ctypes.Array[Any]:
    """Loads some networks' weights, each in the order of `compiled/weights.py`."""
    return read(path)


def read(path: Path) -> ctypes.Array[Any]:
    content = allocate(ctypes.c_uint8, max(1, path.stat().st_size - _CHECKSUM_BYTES))
    with path.open("rb") as file:
        file.readinto(content)
        if file.read() != _checksum(memoryview(content)):
            raise DamagedError(path)
    return content


def write(path: Path, content: bytes) -> None:
    write_atomically(path, content + _checksum(content))


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES, "little")

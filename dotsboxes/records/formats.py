"""Reads a game in whichever format it is, and writes it in the one asked for."""

from collections.abc import Callable
from pathlib import Path

from dotsboxes.records import dab, line
from dotsboxes.records.record import Record
from dotsboxes.records.text import MAX_BYTES, RecordError, decode
from dotsboxes.rules import RulesError
from dotsboxes.system.files import reason

WRITERS: dict[str, Callable[[Record], str]] = {"dab": dab.write, "line": line.write}


def read(data: bytes) -> Record:
    """The record in these bytes. Whatever they hold, the only error is `RecordError`."""
    text = decode(data)
    try:
        return dab.read(text) if dab.recognises(text) else line.read(text)
    except RulesError as error:
        raise RecordError(str(error)) from error


def file_bytes(path: Path) -> bytes:
    """As much of a file as `read` needs, so that a huge one is refused without loading it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(reason(error)) from error

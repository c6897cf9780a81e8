"""Reads a game in whichever format it is, and writes it in the one asked for."""

import re
import stat
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from dotsboxes.i18n import _
from dotsboxes.records.formats import ccgc, dab, drawn, line
from dotsboxes.records.formats.text import MAX_BYTES, RecordError, decode
from dotsboxes.records.record import Record
from dotsboxes.rules import RulesError
from dotsboxes.system.files import reason

WRITERS: dict[str, Callable[[Record], str]] = {
    "dab": dab.write,
    "line": line.write,
    "ccgc": ccgc.write,
    "drawn": drawn.write,
}
PUZZLE_SET_SUFFIX = "dabpuzzles"  # of a teacher's set, which `club` reads and writes
PICTURES = ("svg", "png", "pdf")  # They need Qt, so `ui.paper` writes them.


def read(data: bytes) -> Record:
    """Reads a game in any format. Whatever the bytes hold, the only error is `RecordError`."""
    from dotsboxes.records.formats import dbl, openspiel  # A start reads no file.

    text = decode(data)
    try:
        for reader in (dab, ccgc, dbl, openspiel):
            if reader.recognises(text):
                record: Record = reader.read(text)
                return record
        if ccgc.is_json(text):
            raise RecordError(_("It is JSON, but in a format that we do not read."))
        return _moves_or_drawing(text) if drawn.recognises(text) else _moves(text)
    except RulesError as error:
        raise RecordError(str(error)) from error


def _moves(text: str) -> Record:
    from dotsboxes.records.formats import little_golem

    try:
        return line.read(text)
    except (RecordError, RulesError):
        if little_golem.recognises(text):
            return little_golem.read(text)
        raise


def _moves_or_drawing(text: str) -> Record:
    """Moves say more than a drawing that comes with them."""
    try:
        if (record := _moves(text)).game.moves:
            return record
    except (RecordError, RulesError):
        pass
    record = drawn.read(text)
    if line.begins_like_a_game(text):
        warning = _("Its moves cannot be read, so only the drawn board was opened.")
        return replace(record, warnings=(*record.warnings, warning))
    return record


def suggested_by(path: Path) -> str | None:
    """Returns the format that a file's name asks for, if it asks for one."""
    suffix = path.suffix.lower()[1:]
    if suffix == "txt":
        return "ccgc" if re.match(r"[0-9]*DB[：:]", path.name) else "line"
    return "ccgc" if suffix == "json" else suffix if suffix in (*WRITERS, *PICTURES) else None


def file_bytes(path: Path, *, only_regular: bool = False, limit: int = MAX_BYTES) -> bytes:
    """Reads just past the limit, so that a huge file is refused without loading it."""
    try:
        if only_regular and not stat.S_ISREG(path.stat().st_mode):  # A pipe would wait for ever.
            raise RecordError(_("It is not text, so it cannot be a game."))
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise RecordError(reason(error)) from error

"""What the first release kept beside `games.db`: two names, and one set of ticks for everybody."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from dotsboxes.records.record import Colour
from dotsboxes.storage import Report
from dotsboxes.storage.json_file import Checks, JsonFile, is_text
from dotsboxes.storage.settings import SettingsFile


class FirstRelease(NamedTuple):
    symbols: Mapping[str, str]  # by name, the first player's first; that name may be empty
    progress: Mapping[str, list[str]]  # the ids of the lessons, steps and puzzles
    stamp: str  # tells this home from others; empty if there is nothing to carry over


NOTHING = FirstRelease({"": "star"}, {}, "")


def _is_ids(value: object) -> bool:
    return isinstance(value, list) and all(map(is_text, value))


_PROGRESS: Checks = {"lessons": _is_ids, "steps": _is_ids, "puzzles": _is_ids}


def read_first_release(settings_file: Path, progress_file: Path, report: Report) -> FirstRelease:
    """Both files stay as they are."""
    settings = SettingsFile(settings_file, report).settings()
    progress = JsonFile(progress_file, _PROGRESS, report).load()
    first = settings.home_colour
    symbols = {settings.old_name(first): settings.symbol(first)}
    for colour in Colour:
        if name := settings.old_name(colour):
            symbols.setdefault(name, settings.symbol(colour))
    stamp = ""
    with contextlib.suppress(OSError):
        if progress or any(symbols):
            stamp = str((progress_file if progress else settings_file).stat().st_mtime_ns)
    return FirstRelease(symbols, progress, stamp)

"""A small versioned JSON file that survives damage, a full disk and a second window."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from dotsboxes.i18n import _
from dotsboxes.records.text import decode
from dotsboxes.storage import Report
from dotsboxes.storage.trouble import cannot_save, from_newer_version, was_set_aside
from dotsboxes.system.files import aside, reason, write_atomically

Checks = Mapping[str, Callable[[Any], bool]]


def is_text(value: object) -> bool:
    """JSON can escape half of a character, which no file could hold."""
    return isinstance(value, str) and not any("\ud800" <= letter <= "\udfff" for letter in value)


class JsonFile:
    """Holds one object. `checks` names its keys and says which values each can take."""

    def __init__(self, path: Path, version: int, checks: Checks, report: Report) -> None:
        self._path = path
        self._version = version
        self._checks = checks
        self._report = report
        self._unsaved: dict[str, Any] = {}

    def load(self) -> dict[str, Any]:
        """The good values. A file with anything bad in it is set aside first."""
        return {key: value for key, value in (self._read() or {}).items() if key in self._checks}

    def update(self, changes: Mapping[str, Any]) -> None:
        """Writes just these keys, so that another window's changes to the rest are kept."""
        self._unsaved |= changes
        stored = self._read()
        if stored is None:
            return
        try:
            self._write(stored | self._unsaved)
            self._unsaved = {}
        except OSError as error:
            self._report(cannot_save(reason(error)))

    def _read(self) -> dict[str, Any] | None:
        """None if there is a file that must not be written over."""
        try:
            data = self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            message = _("Could not open {name}. {reason}")
            self._report(message.format(name=self._path, reason=reason(error)))
            return None
        stored = _parse(data)
        version = stored.get("version")
        if type(version) is int and version > self._version:
            self._report(from_newer_version(self._path))
            return None
        good = {
            key: value
            for key, value in stored.items()
            if key not in self._checks or self._checks[key](value)
        }
        if good != stored or version != self._version:
            return self._set_aside(data, good)
        return good

    def _set_aside(self, data: bytes, good: dict[str, Any]) -> dict[str, Any]:
        try:
            write_atomically(kept := aside(self._path), data)
            self._write(good)
            self._report(was_set_aside(self._path, kept))
        except OSError as error:
            self._report(cannot_save(reason(error)))
        return good

    def _write(self, values: dict[str, Any]) -> None:
        text = json.dumps(values | {"version": self._version}, ensure_ascii=False, indent=2)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path, f"{text}\n".encode(errors="replace"))


def _parse(data: bytes) -> dict[str, Any]:
    try:
        stored = json.loads(decode(data))
    except (ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}

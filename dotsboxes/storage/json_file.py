"""A small versioned JSON file that survives damage, a full disk and a second window."""

import contextlib
import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec

from dotsboxes.i18n import _
from dotsboxes.records.formats.text import decode
from dotsboxes.storage.disk import Disk, DiskError
from dotsboxes.system import folders
from dotsboxes.system.files import aside, write_atomically

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")

VERSION = 1

_PATIENCE_SECONDS = 2  # with another window that is writing


class JsonFile(Generic[T]):
    """Holds the fields of one dataclass, whose annotations say which values each can take."""

    def __init__(self, path: Path, shape: type[T], disk: Disk) -> None:
        self._path = path
        self._shape = shape
        self._disk = disk

    def load(self) -> T:
        """A bad value costs only itself. A file that has one is set aside, and written anew."""
        try:
            folders.make_private(self._path.parent)
            values, damaged = self._read()
        except (OSError, DiskError):
            values, damaged = {}, None  # The first change says why it cannot be saved.
        if damaged is not None:
            self.update({})
        return msgspec.convert(values, self._shape)

    def update(self, changes: Mapping[str, object]) -> None:
        """Writes just these keys, so that another window's changes to the rest are kept."""
        self._disk.save(self._path, lambda: self._write(changes))

    def usable(self, values: Mapping[str, object]) -> dict[str, Any]:
        """Those of the values that are our fields' and fit them."""
        names = {field.name for field in dataclasses.fields(self._shape)}
        return {key: each for key, each in values.items() if key in names and self._fits(key, each)}

    def _fits(self, key: str, value: object) -> bool:
        with contextlib.suppress(msgspec.ValidationError):
            return bool(msgspec.convert({key: value}, self._shape))
        return False

    def _good_entries(self, key: str, value: object) -> object:
        if not isinstance(value, dict):
            return value
        return {name: each for name, each in value.items() if self._fits(key, {name: each})}

    def _read(self) -> tuple[dict[str, Any], bytes | None]:
        """The good values, and the file's content if there is anything else in it."""
        if not self._path.exists():
            return {}, None
        data, stored = self._path.read_bytes(), {}
        with contextlib.suppress(ValueError, RecursionError, msgspec.DecodeError):
            stored = msgspec.json.decode(decode(data), type=dict[str, Any])
        version = stored.pop("version", None)
        if type(version) is int and version > VERSION:
            raise DiskError.newer(self._path)
        trimmed = {key: self._good_entries(key, value) for key, value in stored.items()}
        good = {key: value for key, value in trimmed.items() if self._fits(key, value)}
        return good, None if good == stored and version == VERSION else data

    def _write(self, changes: Mapping[str, object]) -> None:
        from filelock import FileLock  # Slow to import, and a start only reads.

        try:
            folders.make_private(self._path.parent)
            with FileLock(self._path.with_name(f".{self._path.name}.lock"), _PATIENCE_SECONDS):
                values, damaged = self._read()
                if damaged is not None:
                    write_atomically(kept := aside(self._path), damaged)
                    message = _("{name} was damaged. The old file is now at {path}")
                    self._disk.report(message.format(name=self._path.name, path=kept))
                content = msgspec.json.encode({**values, **changes, "version": VERSION})
                write_atomically(self._path, msgspec.json.format(content) + b"\n")
        except OSError as error:
            raise DiskError.caused_by(error) from error

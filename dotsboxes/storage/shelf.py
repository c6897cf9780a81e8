"""A folder with a small JSON file for each thing of one kind."""

import contextlib
from pathlib import Path
from typing import Any, Generic, TypeVar

from dotsboxes.storage import Report
from dotsboxes.storage.ids import timed_id
from dotsboxes.storage.json_file import JsonFile

T = TypeVar("T")


class Shelf(Generic[T]):
    """A subclass says how its kind is read and written. Ids sort in the order of making."""

    key: str  # that the thing has in its file

    def __init__(self, folder: Path, report: Report) -> None:
        self._folder = folder
        self._report = report

    def read(self, facts: Any) -> T | None:
        """None if they are damaged."""
        raise NotImplementedError

    def write(self, thing: T) -> object:
        raise NotImplementedError

    def ids(self) -> list[str]:
        with contextlib.suppress(OSError):
            return sorted(file.stem for file in self._folder.glob("t*.json"))
        return []

    def new_id(self) -> str:
        return timed_id("t", 2)

    def get(self, thing_id: str) -> T | None:
        """None if it was deleted or is damaged."""
        return self.read(self._file(thing_id).load().get(self.key))

    def put(self, thing_id: str, thing: T | None) -> bool:
        """None deletes it. Says whether that is now on the disk."""
        self._file(thing_id).update({self.key: None if thing is None else self.write(thing)})
        return self.get(thing_id) == thing

    def _file(self, thing_id: str) -> JsonFile:
        checks = {self.key: lambda value: value is None or self.read(value) is not None}
        return JsonFile(self._folder / f"{thing_id}.json", checks, self._report)

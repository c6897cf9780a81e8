"""Which lessons and puzzles are done, and the file that is kept in."""

from pathlib import Path

from dotsboxes.storage import Report
from dotsboxes.storage.json_file import Checks, JsonFile

VERSION = 1


def _is_ids(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


_CHECKS: Checks = {"lessons": _is_ids, "steps": _is_ids, "puzzles": _is_ids}


class ProgressFile(JsonFile):
    def __init__(self, path: Path, report: Report) -> None:
        super().__init__(path, VERSION, _CHECKS, report)

    def done(self, kind: str) -> set[str]:
        return set((self.load() | self._unsaved).get(kind, ()))

    def add(self, kind: str, item: str) -> None:
        """It reads the file again first, to keep what another window has done."""
        self.update({kind: sorted(self.done(kind) | {item})})

    def clear(self, kind: str) -> None:
        self.update({kind: []})

"""What the learner has done, saved as it changes."""

from PySide6.QtCore import QObject, Signal

from dotsboxes.storage import Report
from dotsboxes.storage.progress import ProgressFile
from dotsboxes.system import folders


class Progress(QObject):
    changed = Signal()

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._file = ProgressFile(folders.progress_file(), report)
        self._read()

    def add(self, kind: str, item: str) -> None:
        self._file.add(kind, item)
        self._read()

    def clear(self, *kinds: str) -> None:
        for kind in kinds:
            self._file.clear(kind)
        self._read()

    def _read(self) -> None:
        self.lessons, self.steps, self.puzzles = map(
            self._file.done, ("lessons", "steps", "puzzles")
        )
        self.changed.emit()

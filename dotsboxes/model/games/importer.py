"""Adds many files to the stored games, a few at a time so that the window stays alive."""

import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.records import formats
from dotsboxes.records.text import RecordError
from dotsboxes.storage.games import GameStore, SavedGame
from dotsboxes.system.files import reason

_SLICE_SECONDS = 0.02


class Importer(QObject):
    changed = Signal()
    finished = Signal()

    def __init__(self, store: GameStore, paths: Iterable[Path], parent: QObject) -> None:
        super().__init__(parent)
        self.total = self.done = self.added = self.known = 0
        self.failures: list[tuple[Path, str]] = []
        self.warnings: list[tuple[Path, str]] = []
        self._store = store
        self._steps = self._run(list(paths))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)
        self._timer.start()

    @property
    def is_working(self) -> bool:
        return self._timer.isActive()

    def stop(self) -> None:
        if self.is_working:
            self._timer.stop()
            self.changed.emit()
            self.finished.emit()

    def _work(self) -> None:
        deadline = time.monotonic() + _SLICE_SECONDS
        if any(time.monotonic() > deadline for _ in self._steps):
            self.changed.emit()
        else:
            self.stop()

    def _run(self, paths: list[Path]) -> Iterator[None]:
        files: list[Path] = []
        for path in paths:
            for found in self._files_in(path):
                files += found
                yield
        self.total = len(files)
        for file in files:
            self._add(file)
            self.done += 1
            yield

    def _files_in(self, path: Path) -> Iterator[list[Path]]:
        """Folder by folder, without the hidden files that desktops leave about."""

        def fail(error: OSError) -> None:
            self.failures.append((Path(error.filename), reason(error)))

        if not os.path.isdir(path):  # noqa: PTH112 (unlike Path's, it never raises)
            yield [path]
            return
        for folder, folders, names in os.walk(path, onerror=fail):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield [Path(folder, name) for name in sorted(names) if not name.startswith(".")]

    def _add(self, file: Path) -> None:
        try:
            record = formats.read(formats.file_bytes(file, only_regular=True))
        except RecordError as error:
            self.failures.append((file, str(error)))
            return
        self.warnings += [(file, warning) for warning in record.warnings]
        if self._store.find(record):
            self.known += 1
        else:
            self._store.put_second(SavedGame(record, len(record.game.moves), record.game.is_over))
            self.added += 1

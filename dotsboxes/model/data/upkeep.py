"""Runs the store's upkeep after a start and after changes, and not at all while nobody plays."""

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.storage.store import Store

SOON_MILLISECONDS = 5000


class Upkeep(QObject):
    saved = Signal()  # on any thread

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._soon = QTimer(self, singleShot=True, interval=SOON_MILLISECONDS)
        self._at_next_backup = QTimer(self, singleShot=True)
        for timer in (self._soon, self._at_next_backup):
            timer.timeout.connect(self._run)
        self.saved.connect(self._run_soon)
        store.database.disk.on_save = self.saved.emit
        self._run_soon()

    def stop(self) -> None:
        self._store.database.disk.on_save = lambda: None
        self._soon.stop()
        self._at_next_backup.stop()

    def _run_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _run(self) -> None:
        seconds = self._store.seconds_until_backup
        self._store.run_upkeep()
        if self._store.database.disk.has_unsaved:
            self._run_soon()
        elif seconds:
            self._at_next_backup.start(round(seconds * 1000))

"""A store that touches no disk, for a child in a browser. The room keeps their work."""

from functools import cache
from pathlib import Path

from dotsboxes.storage import schema
from dotsboxes.storage.database_file import DatabaseFile
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.sqlite import Db, connect, copy_in_memory
from dotsboxes.storage.store import Store

_PAGE_BYTES = 512  # Most tables stay empty, and each takes a page.


class StoreInMemory(Store):
    def __init__(self, disk: Disk) -> None:
        super().__init__(disk, _FileInMemory(Path(":memory:"), disk.report))

    @property
    def seconds_until_backup(self) -> float:
        return 0

    def run_upkeep(self) -> None:
        """It has no backups, and nothing waits for a disk."""

    def close(self) -> None:
        self.database.file.close()


class _FileInMemory(DatabaseFile):
    def _open(self) -> Db:
        return copy_in_memory(_empty())


@cache
def _empty() -> Db:
    (db := connect()).execute(f"PRAGMA page_size = {_PAGE_BYTES}")
    schema.create(db)
    return db

"""`games.db` as windows and commands use it. It goes on working when the disk does not."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from dotsboxes.storage.database_file import DatabaseFile
from dotsboxes.storage.disk import Disk, DiskError
from dotsboxes.storage.sqlite import Db, Row, transaction

T = TypeVar("T")


class Database:
    """While changes wait for the disk, a copy in memory stands in for the file and shows them."""

    def __init__(self, file: DatabaseFile, disk: Disk) -> None:
        self.file = file
        self.disk = disk
        self._stand_in: Db | None = None

    def query(self, sql: str, *values: object) -> list[Row]:
        return self.read(lambda db: db.execute(sql, values).fetchall())

    def read(self, how: Callable[[Db], T]) -> T:
        if not self.disk.is_behind(self.file.path):
            self._stand_in = None
            try:
                return self.file.read(how)
            except DiskError:
                return self._save(lambda: self.file.read(how), how)
        return how(self._standing_in())

    def change(self, how: Callable[[Db], T], *, is_minor: bool = False) -> T:
        """Runs `how` in one transaction, in which it must read whatever it changes.

        If the disk fails, it runs on the stand-in now and on the file later, after whatever other
        processes have done by then. So it is handed its new ids and the time, and refuses by what
        it returns, not by raising.
        """
        return self._save(lambda: self.file.commit(how, is_minor=is_minor), how)

    def change_each(
        self, items: Sequence[T], how: Callable[[Db, T], object], *, is_minor: bool = False
    ) -> None:
        """One change for all of the items."""
        self.change(lambda db: [how(db, item) for item in items], is_minor=is_minor)

    def _save(self, on_file: Callable[[], T], how: Callable[[Db], T]) -> T:
        if not self.disk.is_behind(self.file.path):
            self._stand_in = None
        done: list[T] = []
        self.disk.save(self.file.path, lambda: done.append(on_file()))
        if done:
            return done[0]
        with transaction(db := self._standing_in()):
            return how(db)

    def _standing_in(self) -> Db:
        if not self._stand_in:
            from dotsboxes.storage.recovery import stand_in_for

            self._stand_in = stand_in_for(self.file.path, is_damaged=self.file.is_damaged)
        return self._stand_in

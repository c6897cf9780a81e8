"""One connection to `games.db`, which opens, upgrades and recovers the file as it has to."""

import contextlib
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from dotsboxes.storage import Report, backups, schema, upgrade
from dotsboxes.storage.disk import DiskError, error_code
from dotsboxes.storage.sqlite import Db, Unreadable, connect, transaction, version_of
from dotsboxes.system import drives, folders

T = TypeVar("T")

_PATIENCE_MILLISECONDS = 2000  # with another process that is writing
_PATIENCE_WHILE_FAILING = 100  # so that the window does not freeze at every move


class DamageError(sqlite3.DatabaseError):
    """SQLite can read the file, but it is not what we wrote."""


class DatabaseFile:
    """Each method does all of its work or none, and raises `DiskError` if the disk is why.

    It belongs to the thread that first uses it. `report` is told what an upgrade or damage cost.
    """

    def __init__(self, path: Path, report: Report) -> None:
        self.path = path
        self.is_damaged = False  # It is recovered before its next use.
        self.commits = 0
        self._report = report
        self._db: Db | None = None
        self._inode: int | None = None
        self._is_failing = False

    def read(self, how: Callable[[Db], T]) -> T:
        """All that `how` reads is of one moment."""

        def run(db: Db) -> T:
            with transaction(db, writes=False):
                return how(db)

        return self.use(run)

    def commit(self, how: Callable[[Db], T], *, is_minor: bool = False) -> T:
        """Any commit outlives a kill. All but a minor one wait for the disk, for a power cut."""

        def run(db: Db) -> T:
            db.execute(f"PRAGMA synchronous = {'NORMAL' if is_minor else 'FULL'}")
            with transaction(db):
                result = how(db)
            self.commits += 1
            self._is_failing = False
            return result

        return self.use(run)

    def use(self, how: Callable[[Db], T]) -> T:
        """Runs `how` with no transaction around it, and once more after a recovery."""
        try:
            try:
                return self._use(how)
            except Unreadable as error:
                if not is_damage(error):
                    raise
                self.is_damaged = True
                return self._use(how)
        except (OSError, *Unreadable) as error:
            if _is_our_fault(error):
                raise
            self._is_failing = True
            raise DiskError.caused_by(error) from error

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _use(self, how: Callable[[Db], T]) -> T:
        if self.is_damaged:
            from dotsboxes.storage.recovery import recover

            self.close()
            with backups.lock():
                if _inode(self.path) == self._inode:  # Else another process was first.
                    self._report(recover(self.path))
            self.is_damaged = False
        if not self._db or _inode(self.path) != self._inode:
            self.close()
            self._db = self._open()
        self._set_patience(self._db)
        return how(self._db)

    def _set_patience(self, db: Db) -> None:
        patience = _PATIENCE_WHILE_FAILING if self._is_failing else _PATIENCE_MILLISECONDS
        db.execute(f"PRAGMA busy_timeout = {patience}")

    def _open(self) -> Db:
        folders.make_private(self.path.parent)
        with contextlib.ExitStack() as on_failure:
            db = on_failure.enter_context(contextlib.closing(connect(self.path)))
            self._inode = _inode(self.path)
            self._set_patience(db)
            self._choose_journal(db)
            with transaction(db, writes=False):
                _check_tables(db)
            upgrade.upgrade_file(db, self.path, self._report)
            on_failure.pop_all()
        return db

    def _choose_journal(self, db: Db) -> None:
        """With a write-ahead log, a commit outlives a kill without waiting for the disk.

        It needs shared memory, which a network drive lacks. To leave it, we need the file alone.
        """
        is_on_network = drives.is_on_network(self.path.parent)
        if is_on_network:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        if version_of(db) > schema.VERSION:
            raise DiskError.newer(self.path)
        db.execute(f"PRAGMA journal_mode = {'TRUNCATE' if is_on_network else 'WAL'}")
        db.execute("PRAGMA locking_mode = NORMAL")


def is_damage(error: Exception) -> bool:
    """A header that SQLite cannot read has the same code as a statement that it cannot run.

    Python cannot decode a message in which SQLite has quoted a damaged table's name.
    """
    is_known = error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    is_of_its_kind = isinstance(error, DamageError | UnicodeDecodeError)
    return is_known or is_of_its_kind or "file format" in str(error)


def _is_our_fault(error: Exception) -> bool:
    is_plain = error_code(error) == sqlite3.SQLITE_ERROR and not is_damage(error)
    return is_plain or isinstance(error, sqlite3.ProgrammingError | sqlite3.IntegrityError)


def _check_tables(db: Db) -> None:
    """After this, an SQL error is a fault of ours. An empty file that has backups was emptied."""
    version = version_of(db)
    if schema.layout(db) != upgrade.layout_of(version) or (not version and backups.listed()):
        raise DamageError


def _inode(path: Path) -> int | None:
    """It changes when another process sets the file aside, or someone deletes it."""
    try:
        return path.stat().st_ino
    except OSError:
        return None

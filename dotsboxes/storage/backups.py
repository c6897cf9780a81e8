"""The copies of `games.db` that are made by themselves, and thinned by age."""

import contextlib
import datetime
import shutil
from collections.abc import Sequence
from pathlib import Path

from dotsboxes.storage import rows, visitors
from dotsboxes.storage.sqlite import Db, copy_in_memory, save_copy, transaction
from dotsboxes.system import folders

SUFFIX = "dabbackup"

_STAMP = "%Y-%m-%d %H-%M-%S"
_LAST_KEPT = 3
# The last backup is kept of so many of the latest days, weeks and months that have one.
_KEPT = {"%Y-%m-%d": 7, "%G-%V": 4, "%Y-%m": 6}
_SPARE_BYTES = 20_000_000  # that a backup leaves free, for the games themselves
_PATIENCE_SECONDS = 60


def lock() -> contextlib.AbstractContextManager[object]:
    """One process at a time makes, changes or restores backups."""
    from filelock import FileLock

    return FileLock(
        folders.locks_folder() / "backups", timeout=_PATIENCE_SECONDS, is_singleton=True
    )


def old_folder() -> Path:
    """The files of an earlier release are kept here, as it left them."""
    return folders.backups_folder() / "before upgrade"


def listed() -> list[Path]:
    """The newest comes first. Its number says which that is, since a clock can be wrong."""
    paths = folders.backups_folder().glob(f"*.{SUFFIX}")
    dated = rows.readable(paths, lambda path: (_number_of(path), time_of(path), path))
    return [path for _number, _time, path in sorted(dated, reverse=True)]


def time_of(backup: Path) -> datetime.datetime:
    return datetime.datetime.strptime(backup.stem.rpartition(" ")[0], _STAMP)


def has_room_for(file: Path) -> bool:
    return shutil.disk_usage(file.parent).free > 2 * file.stat().st_size + _SPARE_BYTES


def add(source: Db) -> Path:
    """A visiting pupil is left out, so that signing out depends on no backup."""
    folders.make_private(folder := folders.backups_folder())
    remove_drafts()
    number = 1 + max(map(_number_of, listed()), default=0)
    path = folder / f"{datetime.datetime.now():{_STAMP}} #{number}.{SUFFIX}"
    with transaction(source, writes=False):  # Nobody signs in between the look and the copy.
        save_copy(_without_visitors(source), path)
    return path


def remove_drafts() -> None:
    """A kill leaves one behind."""
    for draft in folders.backups_folder().glob(".*.draft*"):
        draft.unlink()


def thin() -> None:
    paths = listed()
    by_time = {time_of(path): path for path in reversed(paths)}
    for path in set(paths[_LAST_KEPT:]) - {by_time[each] for each in worth_keeping(list(by_time))}:
        path.unlink()


def worth_keeping(times: Sequence[datetime.datetime]) -> set[datetime.datetime]:
    kept = set()
    for period, count in _KEPT.items():
        last_of_each = {f"{time:{period}}": time for time in sorted(times)}
        kept.update(list(last_of_each.values())[-count:])
    return kept


def _without_visitors(db: Db) -> Db:
    if visitors.listed(db):
        visitors.remove_all(db := copy_in_memory(db))
        db.execute("VACUUM")
    return db


def _number_of(backup: Path) -> int:
    return int(backup.stem.rpartition("#")[2])

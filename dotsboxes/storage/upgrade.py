"""Brings a home from any earlier release up to date. `old/` knows what those stored."""

import contextlib
from pathlib import Path

from dotsboxes.storage import Report, backups, schema, stars
from dotsboxes.storage.old import side_files
from dotsboxes.storage.sqlite import Db, connect, save_copy, transaction, version_of
from dotsboxes.system import folders


def upgrade_file(db: Db, path: Path, report: Report) -> None:
    """A kill leaves the file wholly old or wholly new. What it was is kept among the backups."""
    if version_of(db) == schema.VERSION and not side_files.present():
        return
    with transaction(db):  # Another process may have been first, so the version is read again.
        if 0 < (version := version_of(db)) < schema.VERSION:
            folders.make_private(backups.old_folder())
            with contextlib.closing(connect(path)) as before:
                save_copy(before, backups.old_folder() / f"{path.name}.version-{version}")
        upgrade(db, report)
    side_files.put_away()


def upgrade(db: Db, report: Report) -> None:
    """It works inside the caller's transaction. The same old home always gives the same ids."""
    upgrade_tables(db, report)
    side_files.take_in(db, report)


def upgrade_tables(db: Db, report: Report) -> None:
    if version_of(db) >= 4:
        schema.add_later_tables(db)
        return
    from dotsboxes.storage.old import lesson_stars

    if version_of(db) == 3:
        schema.add_later_tables(db)
    else:
        _from_before_version_3(db, report)
    stars.award_everyone(db)
    lesson_stars.keep(db)


def _from_before_version_3(db: Db, report: Report) -> None:
    """A home with no file yet may still have the first release's names and progress."""
    from dotsboxes.storage.old import first_release, version_1, version_2

    if (version := version_of(db)) < 2:
        kept = first_release.read_first_release(report)
        if not version and not kept.stamp:
            schema.create(db)
            return
        if not version:
            version_1.create(db)
        version_1.to_version_2(db, kept)
    version_2.to_today(db, report)


def empty(version: int = schema.VERSION) -> Db:
    """A database in memory with the tables of that version."""
    db = connect()
    if version >= 3:
        schema.create_version_3(db)
        schema.add_later_tables(db, version)
    elif version > 0:
        from dotsboxes.storage.old import version_1

        version_1.create(db)
        if version == 2:
            version_1.add_tables_of_version_2(db)
    return db


def layout_of(version: int) -> dict[str, dict[str, int]]:
    return schema.tables() if version == schema.VERSION else schema.layout(empty(version))

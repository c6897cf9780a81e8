"""The file that takes everything to another computer: a copy of the store, and the settings."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec

from dotsboxes.i18n import _
from dotsboxes.records.formats import game_files
from dotsboxes.records.formats.text import NewerVersionError, RecordError
from dotsboxes.storage import rows, schema, sqlite, upgrade, visitors
from dotsboxes.storage.database import Database
from dotsboxes.storage.sqlite import Db

_KEPT_FOR_A_TEACHER = ("sign_ins", "unsent_work")  # on a child's computer


class Backup(NamedTuple):
    db: Db  # in memory
    settings: dict[str, object]


def write(database: Database, settings: Mapping[str, object], path: Path) -> None:
    """It has what still waits for a failing disk. It has no way into anybody's room."""
    visitors.remove_all(db := database.read(sqlite.copy_in_memory))
    for table in (*schema.tables_of("room"), *schema.tables_of("ticket"), *_KEPT_FOR_A_TEACHER):
        db.execute(f"DELETE FROM {table}")
    db.execute("CREATE TABLE settings (key TEXT PRIMARY KEY, json TEXT NOT NULL)")
    texts = ((key, msgspec.json.encode(value).decode()) for key, value in settings.items())
    db.executemany("INSERT INTO settings VALUES (?, ?)", texts)
    db.execute("VACUUM")
    sqlite.save_copy(db, path.resolve())


def read(path: Path) -> Backup:
    """It reads the store's own backups too. Whatever a file holds, the error is `RecordError`."""
    game_files.file_bytes(path, only_regular=True, limit=0)  # It says why a file cannot be read.
    not_ours = RecordError(_("It is not a backup of Dots and Boxes, or it is damaged."))
    try:
        with contextlib.closing(sqlite.connect(path, "immutable=1")) as file:
            db = sqlite.copy_in_memory(file)
        if (version := sqlite.version_of(db)) > schema.VERSION:
            raise NewerVersionError(_("It is from a newer Dots and Boxes. Please update."))
        db.execute("CREATE TABLE IF NOT EXISTS settings (key, json)")
        found = db.execute("SELECT key, json FROM settings").fetchall()
        db.execute("DROP TABLE settings")
        is_whole = sqlite.is_sound(db) and not db.execute("PRAGMA foreign_key_check").fetchall()
        if version < 2 or not is_whole or schema.layout(db) != upgrade.layout_of(version):
            raise not_ours
        with sqlite.transaction(db):
            upgrade.upgrade_tables(db, lambda _text: None)
    except sqlite.Unreadable as error:
        raise not_ours from error
    return Backup(db, dict(rows.readable(found, lambda row: (row[0], msgspec.json.decode(row[1])))))

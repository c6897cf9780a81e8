"""Makes a sound database from a damaged one: the last backup, and what can still be read."""

import contextlib
import sqlite3
from pathlib import Path
from typing import NamedTuple

from dotsboxes.i18n import _
from dotsboxes.players.profile import GUEST
from dotsboxes.records.formats.text import RecordError
from dotsboxes.storage import (
    backup_file,
    backups,
    game_rows,
    identity,
    position_index,
    schema,
    sqlite,
    stars,
    upgrade,
)
from dotsboxes.storage.disk import DiskError
from dotsboxes.storage.sqlite import Db, Row, Unreadable, transaction, version_of
from dotsboxes.system.files import aside


class Rescue(NamedTuple):
    db: Db
    backup: Path | None
    damaged_tables: set[str]


def recover(path: Path) -> str:
    """Keeps the damaged file, puts a sound one in its place, and returns what to tell the user."""
    found, kept = rescue(path), aside(path)
    # After a kill between the two renamings, the next start finds this backup.
    spare = backups.add(found.db) if version_of(found.db) == schema.VERSION else None
    sqlite.save_copy(found.db, sound := path.with_name(f"{path.name}.recovered"))
    try:
        for old, new in zip(*map(sqlite.with_side_files, (path, kept)), strict=True):
            with contextlib.suppress(FileNotFoundError):
                old.rename(new)
    except PermissionError as error:  # Windows renames no file that is open.
        for useless in filter(None, (spare, sound)):
            useless.unlink()
        text = _("{name} is damaged. To let us mend it, close the game's other windows and rooms.")
        raise DiskError(text.format(name=path.name)) from error
    sound.replace(path)
    if not kept.exists() or not kept.stat().st_size:
        kept.unlink(missing_ok=True)
        return f"{_('The saved games were gone.')} {_losses(found)}"
    where = _("The old file is now at {path}").format(path=kept)
    return f"{_('{name} was damaged.').format(name=path.name)} {_losses(found)} {where}"


def stand_in_for(path: Path, *, is_damaged: bool) -> Db:
    """An up-to-date copy in memory of as much as can be read. It writes nothing."""
    db = None
    if not is_damaged:
        with contextlib.suppress(*Unreadable), sqlite.reading(path) as source:
            db = sqlite.copy_in_memory(source)
    if not db or schema.layout(db) != upgrade.layout_of(version_of(db)):
        db = rescue(path).db
    with transaction(db):
        upgrade.upgrade(db, lambda _text: None)  # The file's own upgrade will report.
    return db


def rescue(path: Path) -> Rescue:
    with sqlite.reading(path) as source:
        version = schema.VERSION
        with contextlib.suppress(*Unreadable):
            version = version_of(source) if version_of(source) in range(1, version) else version
        has_backups = version >= 3  # Its tables are all among today's.
        db, backup = _last_backup() if has_backups else (upgrade.empty(version), None)
        db.execute("PRAGMA foreign_keys = OFF")
        with transaction(db):
            backed_up = _fingerprints(db) if backup else set()
            tables = upgrade.layout_of(version)
            damaged = {table for table in tables if not _copy_table(source, db, table, tables)}
            if has_backups:
                _mend_references(db)
                stars.award_everyone(db)
                if damaged.intersection(schema.tables_of("game")):
                    _mend_index(db, backed_up)
        db.execute("PRAGMA foreign_keys = ON")
    return Rescue(db, backup, damaged - {"game_positions"})


def _last_backup() -> tuple[Db, Path | None]:
    for path in backups.listed():
        with contextlib.suppress(RecordError):
            return backup_file.read(path).db, path
    return upgrade.empty(), None


def _copy_table(source: Db, db: Db, table: str, tables: dict[str, dict[str, int]]) -> bool:
    """Says whether it was read whole. Then it replaces the backup's, and else it is laid over."""
    columns = list(tables[table])  # An earlier version may have fewer than `db`.
    query, owner = f"SELECT {', '.join(columns)} FROM {table}", columns[0]
    found, is_whole = _read(source, query)
    if is_whole:
        db.execute(f"DELETE FROM {table}")
    else:  # A search for one owner's rows steps over the damaged pages.
        found += _read(source, f"{query} ORDER BY {owner} DESC")[0]
        for known in _owners(db, owner):
            found += _read(source, f"{query} WHERE {owner} = ?", known)[0]
    marks = ", ".join("?" * len(columns))
    insertion = f"INSERT OR REPLACE INTO {table} ({', '.join(columns)}) VALUES ({marks})"
    for row in found:
        with contextlib.suppress(sqlite3.IntegrityError):
            db.execute(insertion, row)
    return is_whole


def _owners(db: Db, column: str) -> set[object]:
    tables = [table for table, columns in schema.layout(db).items() if column in columns]
    return {row[0] for table in tables for row in db.execute(f"SELECT {column} FROM {table}")}


def _read(source: Db, sql: str, *values: object) -> tuple[list[Row], bool]:
    found: list[Row] = []
    try:
        for row in source.execute(sql, values):
            found.append(row)
    except Unreadable:
        return found, False
    return found, True


def _mend_references(db: Db) -> None:
    """What lost its deletion comes back, and so does a player. Other orphans have to go."""
    for table, _column in schema.columns_called("deletion"):
        db.execute(
            f"UPDATE {table} SET deletion = NULL WHERE deletion NOT IN (SELECT id FROM deletions)"
        )
    for former, _player in db.execute("SELECT * FROM former_ids").fetchall():
        identity.change_id(db, former, identity.current_id(db, former))
    db.execute(
        """INSERT OR IGNORE INTO players (player, name, symbol, created, changed, id_is_shared)
           SELECT player, IFNULL(name, ''), IFNULL(symbol, 'fish'), 0, 0, 1
           FROM (SELECT player FROM results UNION SELECT player FROM progress
                 UNION SELECT player FROM stars)
           LEFT JOIN seats USING (player) WHERE player != ?""",
        [GUEST],
    )
    for table in schema.tables():
        links = db.execute(f"PRAGMA foreign_key_list({table})").fetchall()
        for number, parent in {link["id"]: link["table"] for link in links}.items():
            key = [link["from"] for link in links if link["id"] == number]
            db.execute(
                f"""DELETE FROM {table} WHERE {key[-1]} IS NOT NULL AND ({", ".join(key)})
                    NOT IN (SELECT {", ".join(schema.key_of(parent))} FROM {parent})"""
            )


def _fingerprints(db: Db) -> set[tuple[str, int]]:
    return {(row[0], row[1]) for row in db.execute("SELECT game, fingerprint FROM games")}


def _mend_index(db: Db, backed_up: set[tuple[str, int]]) -> None:
    """Indexes again each game that has changed since the backup, or has lost or gained rows."""
    sql = """SELECT game FROM games WHERE
             moves != (SELECT count(*) - 1 FROM game_positions WHERE game = games.game)"""
    for game_id in {row[0] for row in (*db.execute(sql), *_fingerprints(db) - backed_up)}:
        if saved := game_rows.read(db, game_id):
            position_index.write(db, game_id, saved.whole.game)


def _losses(found: Rescue) -> str:
    subjects = {
        _("games"): schema.tables_of("game"),
        _("players and what they have done"): schema.tables_of("player"),
        _("classes"): schema.tables_of("class"),
        _("tournaments"): schema.tables_of("tournament"),
        _("sets of puzzles"): schema.tables_of("puzzle_set"),
        _("rooms"): schema.tables_of("room"),
    }
    hit = [name for name, tables in subjects.items() if found.damaged_tables.intersection(tables)]
    if not hit:
        return _("Nothing was lost.")
    if not found.backup:
        return _("There was no backup. Some of these may be lost: {things}.").format(
            things=_(", ").join(hit)
        )
    message = _("We used the backup of {time}. Later changes to these may be lost: {things}.")
    return message.format(
        time=f"{backups.time_of(found.backup):%Y-%m-%d %H:%M}", things=_(", ").join(hit)
    )

"""Takes a visiting pupil off a computer, and keeps only what their teacher has yet to get."""

import contextlib
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

import msgspec

from dotsboxes.storage import (
    backups,
    erasing,
    identity,
    pupil_work,
    rows,
    schema,
    sign_ins,
    sqlite,
    stars,
)
from dotsboxes.storage.database import Database
from dotsboxes.storage.disk import DiskError
from dotsboxes.storage.ids import derived_id
from dotsboxes.storage.known_work import KnownWork
from dotsboxes.storage.pupil_work import Work
from dotsboxes.storage.sign_ins import SignInRecord
from dotsboxes.storage.sqlite import Db

_GAMES_OF_THEIR_OWN = """
SELECT game, deletion FROM games JOIN seats USING (game) WHERE player = ?1 AND NOT EXISTS (
    SELECT 1 FROM seats AS other JOIN players USING (player)
    WHERE other.game = games.game AND other.player != ?1)
"""


class UnsentWork(NamedTuple):
    """No page shows it, and it does not have the pupil's name."""

    id: str
    pupil: str
    key: str
    work: Work


def sign_out(database: Database, record: SignInRecord, known: KnownWork) -> None:
    """A player of this computer keeps everything. If the disk fails, a later start does it."""

    def change(db: Db) -> None:
        rows.remove(db, "tickets", {"ticket": record.ticket})
        if not _is_current(db, record):
            return
        if not record.is_visitor:
            sign_ins.put(db, record._replace(ticket=""))
            return
        for piece in list(known.rest(db, record.player)):
            text = msgspec.json.encode(piece).decode()
            whose = {"class": record.class_id, "pupil": record.pupil, "key": record.key}
            row = {"piece": derived_id("w", record.pupil, text), "work": text}
            rows.add(db, "unsent_work", row | whose)
        _remove_visitor(db, record.player)

    if record.is_visitor:
        _change_everywhere(database, change, lambda db: _remove_visitor(db, record.player))
    else:
        database.change(change)


def join_up(database: Database, visitor: SignInRecord, player: str) -> SignInRecord:
    """The visitor turns out to be this player, who gets their work and stands for them from now."""
    record = visitor._replace(player=player, is_visitor=False)

    def change(db: Db) -> None:
        pieces = list(KnownWork().rest(db, visitor.player))
        _remove_visitor(db, visitor.player)
        for piece in pieces:
            pupil_work.take_in(db, player, piece)
        stars.award(db, player)
        sign_ins.put(db, record)

    database.change(change)
    return record


def unsent(db: Db, class_id: str) -> list[UnsentWork]:
    return rows.readable(
        rows.select(db, "unsent_work", {"class": class_id}),
        lambda row: UnsentWork(
            row["piece"], row["pupil"], row["key"], msgspec.json.decode(row["work"], type=Work)
        ),
    )


def forget_sent(database: Database, pieces: Collection[str]) -> None:
    def change(db: Db) -> None:
        for piece in pieces:
            rows.remove(db, "unsent_work", {"piece": piece})

    _change_everywhere(database, change, change)


def _is_current(db: Db, record: SignInRecord) -> bool:
    """It is not, once the pupil has signed in at another of this computer's windows."""
    return bool(rows.one(db, "sign_ins", {"player": record.player, "ticket": record.ticket}))


def _remove_visitor(db: Db, player: str) -> None:
    """A game against one of this computer's players stays, with nobody in the visitor's seat."""
    if not rows.one(db, "sign_ins", {"player": player, "is_visitor": True}):
        return
    for game, deletion in db.execute(_GAMES_OF_THEIR_OWN, [player]).fetchall():
        rows.remove(db, "games", {"game": game})
        if deletion and not rows.one(db, "games", {"deletion": deletion}):
            rows.remove(db, "deletions", {"id": deletion})
    identity.change_name(db, player, "")
    for table in ("deletions", "tickets", "former_ids", *schema.tables_of("player")):
        rows.remove(db, table, {"player": player})
    for table, id_column, _name_column in identity.name_columns():
        rows.update(db, table, {id_column: player}, **{id_column: None})


def _change_everywhere(
    database: Database, in_store: Callable[[Db], object], in_backup: Callable[[Db], object]
) -> None:
    """The store comes last, so that after a kill it still says what there is to do."""
    with contextlib.suppress(OSError, DiskError, *sqlite.Unreadable), backups.lock():
        for path in backups.listed():
            _change_backup(path, in_backup)
        backups.remove_drafts()
        database.change(in_store)
        database.file.use(erasing.compact)


def _change_backup(path: Path, how: Callable[[Db], object]) -> None:
    with sqlite.reading(path) as file:
        sql = "SELECT 1 FROM sign_ins WHERE is_visitor UNION ALL SELECT 1 FROM unsent_work"
        try:
            if not file.execute(sql).fetchall():
                return
            db = sqlite.copy_in_memory(file)
        except sqlite.Unreadable:  # It is damaged, or from before there were classes.
            return
    with contextlib.closing(db):
        with sqlite.transaction(db):
            how(db)
        if db.total_changes:
            db.execute("VACUUM")
            sqlite.save_copy(db, path)

"""Takes a visiting pupil off a computer, and keeps only what their teacher has yet to get."""

import contextlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec

from dotsboxes.storage import (
    backups,
    erasing,
    pupil_work,
    rows,
    sign_ins,
    stars,
    visitors,
)
from dotsboxes.storage.database import Database
from dotsboxes.storage.disk import DiskError
from dotsboxes.storage.ids import derived_id
from dotsboxes.storage.known_work import KnownWork
from dotsboxes.storage.sign_ins import SignInRecord
from dotsboxes.storage.sqlite import Db, Row

Seal = Callable[[str, bytes], str]  # with a pupil's key, so that only their teacher can read it


class UnsentWork(NamedTuple):
    id: str
    pupil: str
    sealed: str


def sign_out(database: Database, record: SignInRecord, known: KnownWork, seal: Seal) -> None:
    """A player of this computer keeps everything. No backup has a visitor."""

    def change(db: Db) -> None:
        rows.remove(db, "tickets", {"ticket": record.ticket})
        if not _is_current(db, record):
            return
        if not record.is_visitor:
            sign_ins.put(db, record._replace(ticket="", key=""))
            return
        for piece in list(known.rest(db, record.player)):
            data = msgspec.json.encode(piece)
            whose = {"class": record.class_id, "pupil": record.pupil, "key": ""}
            row = {"piece": derived_id("w", record.key, data), "work": seal(record.key, data)}
            rows.add(db, "unsent_work", row | whose)
        visitors.remove(db, record.player)

    database.change(change)
    if record.is_visitor:
        _wipe_removed_rows(database)


def join_up(database: Database, visitor: SignInRecord, player: str) -> SignInRecord:
    """The visitor turns out to be this player, who gets their work and stands for them from now."""
    record = visitor._replace(player=player, is_visitor=False)

    def change(db: Db) -> None:
        pieces = list(KnownWork().rest(db, visitor.player))
        visitors.remove(db, visitor.player)
        for piece in pieces:
            pupil_work.take_in(db, player, piece)
        stars.award(db, player)
        sign_ins.put(db, record)

    database.change(change)
    return record


def unsent(db: Db, class_id: str, seal: Seal) -> list[UnsentWork]:
    """A row with a key is from a build before 0.3.0, which sealed nothing."""

    def parse(row: Row) -> UnsentWork:
        key, text = str(row["key"]), str(row["work"])
        return UnsentWork(row["piece"], row["pupil"], seal(key, text.encode()) if key else text)

    return list(map(parse, rows.select(db, "unsent_work", {"class": class_id})))


def forget_sent(database: Database, pieces: Sequence[str]) -> None:
    database.change_each(pieces, lambda db, piece: rows.remove(db, "unsent_work", {"piece": piece}))
    _wipe_removed_rows(database)


def _wipe_removed_rows(database: Database) -> None:
    with contextlib.suppress(OSError, DiskError), backups.lock():  # A backup would be in the way.
        database.file.use(erasing.compact)


def _is_current(db: Db, record: SignInRecord) -> bool:
    """It is not, once the pupil has signed in at another of this computer's windows."""
    return bool(rows.one(db, "sign_ins", {"player": record.player, "ticket": record.ticket}))

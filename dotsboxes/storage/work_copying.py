"""Gives a pupil the work that they did under another id, and takes it out again."""

from typing import NamedTuple

from msgspec.structs import replace

from dotsboxes.players.progress import Kind
from dotsboxes.storage import (
    player_file,
    players,
    progress,
    pupil_work,
    rows,
    schema,
    stars,
    tries,
    upgrade,
)
from dotsboxes.storage.database import Database
from dotsboxes.storage.known_work import KnownWork
from dotsboxes.storage.player_file import PlayerFile
from dotsboxes.storage.sqlite import Db

_Rows = set[tuple[str, tuple[tuple[str, object], ...]]]  # each with its table


class CopiedWork(NamedTuple):
    pupil: str
    added: _Rows
    replaced: _Rows  # such as an earlier place on the path
    tries: frozenset[str]  # all that the pupil then had


def copy_work(database: Database, file: PlayerFile, pupil: str) -> CopiedWork:
    """Nothing of the pupil's is lost, and a second copy adds nothing. No opponent is named."""
    for _game in player_file.filling(source := upgrade.empty(), replace(file, games=[])):
        pass
    rows.update(source, "results", {}, opponent_name="")
    pieces = list(KnownWork().rest(source, file.id))

    def change(db: Db) -> CopiedWork:
        before = _rows_of(db, pupil)
        if players.is_stored(db, pupil):
            for piece in pieces:
                pupil_work.take_in(db, pupil, piece)
            stars.award(db, pupil)
        after, tried = _rows_of(db, pupil), frozenset(pupil_work.try_ids(db, pupil))
        return CopiedWork(pupil, after - before, before - after, tried)

    return database.change(change)


def take_out(db: Db, copied: CopiedWork) -> None:
    """What the pupil has changed or solved for themselves since then stays."""
    if not players.is_stored(db, pupil := copied.pupil):
        return
    since = (each for each in tries.tries_of(db, pupil) if each.id not in copied.tries)
    solved, ticks = {e.item for e in since if e.ending.is_solved}, progress.ticks_of(db, pupil)
    for table, row in copied.added:
        rows.remove(db, table, dict(row))
    for table, row in copied.replaced:
        rows.add(db, table, dict(row))
    for kind in (Kind.STEP, Kind.PUZZLE):
        for item in ticks[kind] & solved:
            progress.tick(db, pupil, kind, item)
    stars.award(db, pupil)


def _rows_of(db: Db, pupil: str) -> _Rows:
    return {
        (table, tuple(dict(row).items()))
        for table in schema.tables_of("player")
        for row in rows.select(db, table, {"player": pupil})
    }

"""Lists what was deleted, brings it back, and lets it go after 30 days."""

import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from dotsboxes.records.notes import notes_of
from dotsboxes.storage import game_rows, games, players, rows, schema, stars
from dotsboxes.storage.database import Database
from dotsboxes.storage.deletions import Deleted, Deletion
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.sqlite import Db, Row

DAYS = 30


class TrashItem(NamedTuple):
    deletion: Deletion
    rows: int  # that it took, which for games is how many


class Trash:
    def __init__(self, database: Database) -> None:
        self._database = database

    def items(self, *kinds: Deleted) -> list[TrashItem]:
        """Lists those of these kinds, or else all. The last to be deleted comes first."""

        def read(db: Db) -> list[TrashItem]:
            counts = Counter[str]()
            for table, _column in schema.columns_called("deletion"):
                sql = f"SELECT deletion, count(*) FROM {table} WHERE deletion NOT NULL GROUP BY 1"
                counts.update(dict(db.execute(sql)))
            found = rows.readable(rows.select(db, "deletions", {}, "id DESC"), _deletion)
            wanted = (each for each in found if counts[each.id] and each.kind in (kinds or Deleted))
            return [TrashItem(each, counts[each.id]) for each in wanted]

        return self._database.read(read)

    def bring_back(self, deletion_id: str) -> None:
        def change(db: Db) -> None:
            where = {"deletion": deletion_id}
            found = rows.select(db, "deletions", {"id": deletion_id})
            for row in found:
                if prepare := _BEFORE_COMING_BACK.get(row["kind"]):
                    prepare(db, deletion_id)
            for table, _column in schema.columns_called("deletion"):
                rows.update(db, table, where, deletion=None)
            rows.remove(db, "deletions", {"id": deletion_id})
            for row in found:
                if row["kind"] == Deleted.PROGRESS:  # Old and new ticks may add up to a star.
                    stars.award(db, row["player"])

        self._database.change(change)

    def empty_old(self) -> None:
        limit = oldest_kept()
        if self._database.query("SELECT 1 FROM deletions WHERE deleted < ?", limit):
            self._database.change(lambda db: empty(db, limit))


def oldest_kept() -> float:
    return time.time() - DAYS * 24 * 3600


def empty(db: Db, before: float) -> None:
    sql = "SELECT players.player FROM players JOIN deletions ON deletion = id WHERE deleted < ?"
    for (player,) in db.execute(sql, [before]).fetchall():
        for table in schema.tables_of("player"):
            rows.remove(db, table, {"player": player})
    db.execute("DELETE FROM deletions WHERE deleted < ?", [before])


def _deletion(row: Row) -> Deletion:
    kind, when = Deleted(row["kind"]), time_in(row["deleted"])
    return Deletion(kind, str(row["title"]), row["player"], str(row["name"]), row["id"], when)


def _make_way_for_player(db: Db, deletion_id: str) -> None:
    for row in rows.select(db, "players", {"deletion": deletion_id}):
        players.forget_unused(db, but=row["player"])
        players.describe(db, players.profile_in(row), time_in(row["changed"]))


def _return_variation(db: Db, deletion_id: str) -> None:
    """If its game has gone for good, the copy that holds it comes back in its place."""
    copy = game_rows.read(db, deletion_id)
    if copy and (game := game_rows.read(db, copy.result_id)):
        games.add_notes(db, game, notes_of(copy.whole))
        rows.remove(db, "games", {"game": copy.id})


def _make_way_for_round(db: Db, deletion_id: str) -> None:
    from dotsboxes.storage import tournament_rows

    tournament_rows.prepare_return_of_round(db, deletion_id)


_BEFORE_COMING_BACK: dict[str, Callable[[Db, str], None]] = {
    Deleted.PLAYER: _make_way_for_player,
    Deleted.VARIATION: _return_variation,
    Deleted.ROUND: _make_way_for_round,
}

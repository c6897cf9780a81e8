"""Removes a pupil who only visits this computer, from the store or from a copy of it."""

from dotsboxes.storage import identity, rows, schema
from dotsboxes.storage.sqlite import Db

_GAMES_OF_THEIR_OWN = """
SELECT game, deletion FROM games JOIN seats USING (game) WHERE player = ?1 AND NOT EXISTS (
    SELECT 1 FROM seats AS other JOIN players USING (player)
    WHERE other.game = games.game AND other.player != ?1)
"""


def listed(db: Db) -> list[str]:
    return [row["player"] for row in rows.select(db, "sign_ins", {"is_visitor": True})]


def remove_all(db: Db) -> None:
    for player in listed(db):
        remove(db, player)


def remove(db: Db, player: str) -> None:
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

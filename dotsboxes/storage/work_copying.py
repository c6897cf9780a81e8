"""Gives a pupil the work that they did under another id: at home, or as a player here."""

from msgspec.structs import replace

from dotsboxes.storage import player_file, rows, schema, stars, upgrade
from dotsboxes.storage.database import Database
from dotsboxes.storage.player_file import PlayerFile
from dotsboxes.storage.sqlite import Db


def copy_work(database: Database, file: PlayerFile, pupil: str) -> None:
    """Nothing of the pupil's is lost, and a second copy adds nothing. No opponent is named."""
    for _game in player_file.filling(source := upgrade.empty(), replace(file, games=[])):
        pass
    rows.update(source, "results", {}, opponent_player=None, opponent_name="")

    def change(db: Db) -> None:
        if not rows.one(db, "players", {"player": pupil, "is_erased": False}):
            return
        for table in schema.tables_of("player"):
            for row in rows.select(source, table, {}) if table != "players" else ():
                rows.add(db, table, dict(row) | {"player": pupil})
        stars.award(db, pupil)

    database.change(change)

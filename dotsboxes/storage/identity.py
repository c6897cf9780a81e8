"""A child is an id. This follows an id or a name that changes through every table."""

from functools import cache

from dotsboxes.storage import rows, schema
from dotsboxes.storage.sqlite import Db


def current_id(db: Db, player: str) -> str:
    """A window or a setting may still hold the id that a child had before they were named."""
    sql = """SELECT player FROM former_ids
             WHERE former = ? AND former NOT IN (SELECT player FROM players)"""
    return str(next(db.execute(sql, [player]), [player])[0])


def known_as(db: Db, player: str | None, name: str) -> tuple[str | None, str]:
    """The id and name to store for someone. One of our players has those that they have now."""
    player = player and current_id(db, player)
    found = rows.one(db, "players", {"player": player}) if player else None
    return player, found["name"] if found else name


def unless_erased(db: Db, player: str | None, name: str) -> tuple[str | None, str]:
    """Returns the id and name to store for someone who may go by another name, as in a room."""
    player = current_id(db, player) if player else None
    return player, "" if rows.select(db, "players", {"player": player, "is_erased": True}) else name


@cache
def name_columns() -> list[tuple[str, str, str]]:
    """Each table that names a child, with the columns of their id and their name."""
    return [
        (table, name.removesuffix("name") + "player", name)
        for table, name in schema.columns_called("name")
    ]


def change_name(db: Db, player: str, name: str) -> None:
    for table, id_column, name_column in name_columns():
        rows.update(db, table, {id_column: player}, **{name_column: name})


def change_id(db: Db, old: str, new: str) -> None:
    if old == new:
        return
    for table, column in schema.columns_called("player"):
        db.execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", [new, old])
    rows.put(db, "former_ids", {"former": old, "player": new})


def named_as_here(db: Db, table: str, row: rows.Values) -> rows.Values:
    """Gives our players in a row of another store the ids and names that they have here."""
    row = dict(row)
    for _table, player, name in (each for each in name_columns() if each[0] == table):
        row[player], row[name] = known_as(db, row[player], row[name])
    return row

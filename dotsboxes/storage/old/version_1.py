"""`games.db` 1, which had only games, and the step from there to version 2."""

import hashlib

from dotsboxes.storage.old.first_release import FirstRelease
from dotsboxes.storage.sqlite import Db

# Every copy of the same old files must give its players the same symbols.
_SYMBOLS = ("star", "leaf", "heart", "moon", "fish", "flower", "bolt", "diamond")


def create(db: Db) -> None:
    db.execute(
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            record TEXT NOT NULL,
            shown INTEGER NOT NULL,
            imported INTEGER NOT NULL,  -- It counts for nobody.
            updated REAL NOT NULL,
            size TEXT NOT NULL,
            finished INTEGER NOT NULL,
            orange_name TEXT NOT NULL, orange_level INTEGER, orange_score INTEGER NOT NULL,
            green_name TEXT NOT NULL, green_level INTEGER, green_score INTEGER NOT NULL
        )"""
    )
    db.execute("PRAGMA user_version = 1")


def add_tables_of_version_2(db: Db) -> None:
    for column in (
        "origin TEXT",  # the game that this is a copy of, which has the one result for both
        "orange_player TEXT",
        "green_player TEXT",
        "had_help INTEGER NOT NULL DEFAULT 0",  # 1 for orange, and 2 for green
        "winner TEXT",  # a colour, if the game ended before the board was full
        "opened REAL NOT NULL DEFAULT 0",  # when it was last on the board
        "fingerprint TEXT",  # of all but its notes, to find it when a file is opened again
    ):
        db.execute(f"ALTER TABLE games ADD COLUMN {column}")
    for statement in (
        "DROP INDEX IF EXISTS results",
        """CREATE TABLE players (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, symbol TEXT NOT NULL,
            created REAL NOT NULL, changed REAL NOT NULL, deleted INTEGER NOT NULL
        )""",
        """CREATE TABLE progress (
            player TEXT NOT NULL, kind TEXT NOT NULL, item TEXT NOT NULL,
            PRIMARY KEY (player, kind, item)
        )""",
        """CREATE TABLE results (
            player TEXT NOT NULL, game TEXT NOT NULL, played REAL NOT NULL, size TEXT NOT NULL,
            opponent_level INTEGER, opponent_player TEXT, opponent_name TEXT NOT NULL,
            opponent_rating REAL, points REAL NOT NULL, ending TEXT NOT NULL,
            had_help INTEGER NOT NULL, opponent_stars INTEGER,
            PRIMARY KEY (player, game)
        )""",
        "PRAGMA user_version = 2",
    ):
        db.execute(statement)


def to_version_2(db: Db, old: FirstRelease) -> None:
    """Makes a player of each name that had a tally, and credits each with their games."""
    add_tables_of_version_2(db)
    db.execute("UPDATE games SET opened = updated")
    (oldest,) = db.execute("SELECT min(id) FROM games").fetchone()
    if oldest is None and not old.stamp:
        return
    symbols = dict(old.symbols)
    for (name,) in db.execute(
        """WITH counted AS (SELECT * FROM games WHERE finished AND NOT imported)
           SELECT orange_name FROM counted WHERE orange_level IS NULL
           UNION SELECT green_name FROM counted WHERE green_level IS NULL"""
    ).fetchall():
        if name:
            symbols.setdefault(str(name), _SYMBOLS[len(symbols) % len(_SYMBOLS)])
    # The same old files give the same ids, in whichever window or copy they are migrated.
    ids = {
        name: "p" + hashlib.sha256(f"{oldest or old.stamp} {name}".encode()).hexdigest()[:16]
        for name in symbols
    }
    db.executemany(
        "INSERT INTO players VALUES (?, ?, ?, ?, 0, 0)",
        [(ids[name], name, symbols[name], order) for order, name in enumerate(symbols)],
    )
    first = next(iter(ids.values()))
    db.executemany(
        "INSERT OR IGNORE INTO progress VALUES (?, ?, ?)",
        [(first, kind, item) for kind, items in old.progress.items() for item in items],
    )
    _credit_old_games(db, first)


def _credit_old_games(db: Db, first: str) -> None:
    """They are not rated, since nobody knows which were won with undo or hints."""
    for ours, theirs in (("orange", "green"), ("green", "orange")):
        db.execute(
            f"""UPDATE games SET {ours}_player = CASE
                    WHEN {ours}_name != '' THEN (SELECT id FROM players WHERE name = {ours}_name)
                    WHEN {theirs}_level THEN ? END
                WHERE {ours}_level IS NULL AND NOT imported""",
            (first,),
        )
    db.execute("UPDATE games SET green_player = NULL WHERE green_player = orange_player")
    for ours, theirs in (("orange", "green"), ("green", "orange")):
        db.execute(
            f"""INSERT OR IGNORE INTO results
                SELECT {ours}_player, id, updated, size,
                    {theirs}_level, {theirs}_player, {theirs}_name, NULL,
                    (({ours}_score > {theirs}_score) + ({ours}_score >= {theirs}_score)) / 2.0,
                    'board', 0, NULL
                FROM games WHERE finished AND {ours}_player IS NOT NULL"""
        )
    # A finished game keeps the names that it was played under, so it is tied to no player's.
    db.execute("UPDATE games SET orange_player = NULL, green_player = NULL WHERE finished")

"""The store of results: at most one for each player and game."""

from dotsboxes.players.occupant import Occupant
from dotsboxes.players.result import Result
from dotsboxes.rules.ending import Ending
from dotsboxes.storage import identity, rows
from dotsboxes.storage.database import Database
from dotsboxes.storage.game_rows import stored_rung
from dotsboxes.storage.sqlite import Db, Row


class ResultStore:
    """Results are written with their game's last move, so that a kill cannot part them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str) -> list[Result]:
        """The oldest comes first."""
        return self._database.read(lambda db: results_of(db, identity.current_id(db, player)))

    def has(self, game_id: str) -> bool:
        return bool(self._database.query("SELECT 1 FROM results WHERE game = ?", game_id))


def results_of(db: Db, player: str) -> list[Result]:
    return rows.readable(rows.select(db, "results", {"player": player}, "played, game"), _result)


def record(db: Db, player: str, result: Result) -> None:
    opponent, name = identity.known_as(db, result.opponent.profile_id, result.opponent_name)
    row = {
        "player": identity.current_id(db, player),
        "game": result.game_id,
        "played": result.played,
        "size": result.size,
        "opponent_level": result.opponent.level,
        "opponent_stars": rung.step if (rung := result.opponent.rung) else None,
        "opponent_player": opponent,
        "opponent_name": name,
        "opponent_rating": result.opponent_rating,
        "points": result.points,
        "ending": result.ending,
        "had_help": result.had_help,
    }
    rows.add(db, "results", row)


def _result(row: Row) -> Result:
    rung, rating = stored_rung(row["opponent_level"], row["opponent_stars"]), row["opponent_rating"]
    return Result(
        str(row["game"]),
        float(row["played"]),
        str(row["size"]),
        Occupant.at(rung) if rung else Occupant(profile_id=row["opponent_player"]),
        str(row["opponent_name"]),
        None if rating is None else float(rating),
        float(row["points"]),
        Ending(row["ending"]),
        bool(row["had_help"]),
    )

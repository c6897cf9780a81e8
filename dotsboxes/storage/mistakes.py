"""The store of players' own mistakes, which come back as puzzles."""

import datetime

from dotsboxes.storage import boards, identity, rows, stars
from dotsboxes.storage.database import Database
from dotsboxes.storage.sqlite import Db, Row
from dotsboxes.teaching.knowledge import Concept
from dotsboxes.teaching.puzzles.own_mistakes import OwnMistake, SolvedOn


class MistakeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str) -> SolvedOn:
        return self._database.read(lambda db: mistakes_of(db, identity.current_id(db, player)))

    def keep(self, player: str, mistake: OwnMistake) -> None:
        self._database.change(lambda db: keep(db, identity.current_id(db, player), mistake))

    def note_solved(self, player: str, mistake: OwnMistake, day: datetime.date) -> None:
        def change(db: Db) -> None:
            note_solved(db, owner := identity.current_id(db, player), mistake.id, day)
            stars.award(db, owner)

        self._database.change(change)


def mistakes_of(db: Db, player: str) -> SolvedOn:
    def read(row: Row) -> tuple[OwnMistake, set[datetime.date]]:
        owner = {"player": player, "mistake": row["mistake"]}
        game = boards.read(db, "mistake", owner, row["size"])
        days = [each["day"] for each in rows.select(db, "mistake_days", owner | {"deletion": None})]
        mistake = OwnMistake(game, (0, 1)[row["goal"]], row["needs"] and Concept(row["needs"]))
        return mistake, set(rows.readable(days, datetime.date.fromisoformat))

    found = rows.select(db, "mistakes", {"player": player, "deletion": None})
    return dict(rows.readable(found, read))


def keep(db: Db, player: str, mistake: OwnMistake) -> None:
    owner = {"player": player, "mistake": mistake.id}
    facts = {"size": str(mistake.game.grid), "goal": mistake.goal, "needs": mistake.needs}
    rows.put(db, "mistakes", {**owner, **facts, "deletion": None})
    boards.write(db, "mistake", owner, mistake.game)


def note_solved(db: Db, player: str, mistake_id: str, day: datetime.date) -> None:
    row = {"player": player, "mistake": mistake_id, "day": str(day), "deletion": None}
    rows.put(db, "mistake_days", row)

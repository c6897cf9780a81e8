"""The store of what stands on each player's land."""

import time
from collections.abc import Callable

from dotsboxes.players.land import Piece, arrange
from dotsboxes.storage import identity, rows, stars
from dotsboxes.storage.database import Database
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.ids import timed_id
from dotsboxes.storage.sqlite import Db, Row

Standing = dict[int, Piece]  # by plot


class LandStore:
    """A change names its piece, so it is still right after another window has moved that."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str) -> Standing:
        return self._database.read(lambda db: _standing(db, identity.current_id(db, player)))

    def build(self, player: str, thing: str, plot: int) -> None:
        piece = Piece(timed_id("l"), thing, plot)
        self._change(player, lambda _standing: [piece])

    def replace(self, player: str, piece_id: str, thing: str) -> None:
        self._change(
            player,
            lambda standing: [e._replace(thing=thing) for e in standing if e.id == piece_id],
        )

    def move(self, player: str, piece_id: str, plot: int) -> None:
        """Whatever stands on that plot changes places with it."""

        def moved(standing: list[Piece]) -> list[Piece]:
            piece = next((each for each in standing if each.id == piece_id), None)
            if not piece:
                return []
            others = [each._replace(plot=piece.plot) for each in standing if each.plot == plot]
            return [*others, piece._replace(plot=plot)]

        self._change(player, moved)

    def _change(self, player: str, changed: Callable[[list[Piece]], list[Piece]]) -> None:
        """First each piece is stored where it is shown, so that no other one jumps."""
        now = time.time()

        def change(db: Db) -> None:
            owner = identity.current_id(db, player)
            standing = [each._replace(plot=plot) for plot, each in _standing(db, owner).items()]
            latest = max([now, *(each.changed + 1e-3 for each in standing)])
            for piece in set(standing) - set(pieces_of(db, owner)):
                put(db, owner, piece)
            for piece in changed(standing):
                put(db, owner, piece._replace(changed=latest))

        self._database.change(change, is_minor=True)


def pieces_of(db: Db, player: str) -> list[Piece]:
    return rows.readable(rows.select(db, "land_pieces", {"player": player}, "piece"), _piece)


def put(db: Db, player: str, piece: Piece) -> None:
    facts = {"thing": piece.thing, "plot": piece.plot, "changed": piece.changed}
    rows.put(db, "land_pieces", {"player": player, "piece": piece.id} | facts)


def _standing(db: Db, player: str) -> Standing:
    return arrange(pieces_of(db, player), stars.stars_of(db, player))


def _piece(row: Row) -> Piece:
    return Piece(str(row["piece"]), str(row["thing"]), int(row["plot"]), time_in(row["changed"]))

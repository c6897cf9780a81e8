"""The store of what each player has done of the lessons, the puzzles and the path."""

import sys
import time
from collections.abc import Callable, Iterable, Mapping
from typing import cast

from dotsboxes.players.progress import Bookmark, Kind, Ticks
from dotsboxes.players.stars import Star, Stars
from dotsboxes.storage import identity, rows, stars
from dotsboxes.storage.database import Database
from dotsboxes.storage.deletions import Deleted, Deletion
from dotsboxes.storage.sqlite import Db


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ticks(self, player: str) -> Ticks:
        return self._database.read(lambda db: ticks_of(db, identity.current_id(db, player)))

    def tick(self, player: str, kind: Kind, item: str) -> None:
        """The stars that it earns are stored with it."""

        def change(db: Db, player: str) -> None:
            tick(db, player, kind, item)
            if kind not in (Kind.STEP, Kind.MISSED):
                stars.award(db, player)

        self._change(player, change)

    def stars(self, player: str) -> Stars:
        return self._database.read(lambda db: stars.stars_of(db, identity.current_id(db, player)))

    def add_stars(self, player: str, earned: Iterable[Star]) -> None:
        kept = frozenset(earned)
        self._change(player, lambda db, player: stars.add(db, player, kept))

    def bookmark(self, player: str) -> Bookmark:
        return Bookmark(self._marked(player, "stop"), self._marked(player, "step"))

    def keep_bookmark(self, player: str, place: Bookmark) -> None:
        self._mark(player, **place._asdict(), changed=time.time())

    def match_game(self, player: str) -> str:
        return self._marked(player, "match_game")

    def keep_match_game(self, player: str, game_id: str) -> None:
        self._mark(player, match_game=game_id)

    def reset(self, player: str, items: Mapping[Kind, Iterable[str]], *, is_path: bool) -> None:
        """These ticks go to the trash. With the path go the player's place and own mistakes.

        Their stars and their land stay.
        """
        taken = [(kind, item) for kind in items for item in items[kind]]
        deletion = Deletion(Deleted.PROGRESS, player=player)

        def change(db: Db, player: str) -> None:
            for kind, item in taken:
                deletion.take(db, "progress", player=player, kind=kind, item=item)
            if is_path:
                deletion.take(db, "mistakes", player=player)
                deletion.take(db, "mistake_days", player=player)
                rows.remove(db, "bookmarks", {"player": player})

        self._change(player, change)

    def _marked(self, player: str, column: str) -> str:
        def read(db: Db) -> str:
            row = rows.one(db, "bookmarks", {"player": identity.current_id(db, player)})
            return str(row[column]) if row else ""

        return self._database.read(read)

    def _mark(self, player: str, **values: object) -> None:
        self._change(player, lambda db, id_: rows.put(db, "bookmarks", {"player": id_} | values))

    def _change(self, player: str, how: Callable[[Db, str], object]) -> None:
        self._database.change(lambda db: how(db, identity.current_id(db, player)), is_minor=True)


def ticks_of(db: Db, player: str) -> Ticks:
    ticks: Ticks = {kind: set() for kind in Kind}
    for kind, item in rows.texts(
        db, "progress", {"player": player, "deletion": None}, "kind", "item"
    ):
        if kind in ticks:
            ticks[cast(Kind, kind)].add(sys.intern(item))  # A class in browsers shares them.
    return ticks


def tick(db: Db, player: str, kind: Kind, item: str) -> None:
    rows.put(db, "progress", {"player": player, "kind": kind, "item": item, "deletion": None})

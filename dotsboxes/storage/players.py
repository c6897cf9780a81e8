"""The store of who plays on this computer.

Computers that were cloned from one image begin with the same players. So a player gets a new id
when they are first named, and at any renaming until another computer may know the old one.
"""

import time
from dataclasses import replace

from dotsboxes.i18n import _
from dotsboxes.players.profile import KNOWN_SYMBOLS, Profile, name_key, new_player_id
from dotsboxes.records.record import ORANGE
from dotsboxes.storage import identity, rows
from dotsboxes.storage.database import Database
from dotsboxes.storage.deletions import Deleted, Deletion
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.ids import derived_id
from dotsboxes.storage.sqlite import Db, Row

_PLAYS_HERE = """deletion IS NULL AND NOT is_erased AND player NOT IN
    (SELECT player FROM pupils UNION SELECT player FROM sign_ins WHERE is_visitor)"""


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def profiles(self) -> list[Profile]:
        """In the order that they came, without pupils and those in the trash."""
        return self._database.read(profiles)

    def get(self, player: str) -> Profile | None:
        """It finds a pupil too, but nobody who is erased or in the trash."""
        where = {"player": player, "deletion": None, "is_erased": False}
        row = self._database.read(lambda db: rows.one(db, "players", where))
        return profile_in(row) if row else None

    def current_id(self, player: str) -> str:
        return self._database.read(lambda db: identity.current_id(db, player))

    def make_sure_of_one(self) -> None:
        """So that a first start need ask nothing, and still keeps a record."""
        if not self._database.query(f"SELECT 1 FROM players WHERE {_PLAYS_HERE} LIMIT 1"):
            first, now = Profile("", ORANGE.symbol), time.time()
            self._database.change(lambda db: profiles(db) or add(db, first, now, 0))

    def put(self, profile: Profile, before: Profile | None = None) -> Profile:
        """Adds a player, or makes the changes since `before`. Their name and id may then differ."""
        spare_id, now = new_player_id(), time.time()

        def change(db: Db) -> Profile:
            if not (row := row_of(db, identity.current_id(db, profile.id))):
                return add(db, profile, now, now)
            stored = profile_in(row)
            if row["is_erased"]:
                return stored
            name = stored.name if before and before.name == profile.name else profile.name
            symbol = stored.symbol if before and before.symbol == profile.symbol else profile.symbol
            is_renewed = name != stored.name and not (stored.name and row["id_is_shared"])
            if is_renewed:
                identity.change_id(db, stored.id, spare_id)
                rows.update(db, "players", {"player": spare_id}, id_is_shared=False)
            changed = Profile(name, symbol, spare_id if is_renewed else stored.id)
            return describe(db, changed, max(now, time_in(row["changed"]) + 1e-3))

        return self._database.change(change)

    def known_as(self, player: str | None, name: str) -> tuple[str | None, str]:
        """Returns the id and name that one of our players has now, or else these."""
        return self._database.read(lambda db: identity.known_as(db, player, name))

    def share_id(self, player: str) -> str:
        """Returns the id by which another computer is to know them."""
        salt = new_player_id()
        return self._database.change(
            lambda db: _share_id(db, identity.current_id(db, player), salt)
        )

    def give_id(self, player: str, shared_id: str) -> None:
        """Gives a newly named player the id by which a room already knows them."""

        def change(db: Db) -> None:
            identity.change_id(db, identity.current_id(db, player), shared_id)
            rows.update(db, "players", {"player": shared_id}, id_is_shared=True)

        self._database.change(change)

    def share_all_ids(self) -> None:
        salt = new_player_id()
        self._database.change(lambda db: [_share_id(db, each.id, salt) for each in profiles(db)])

    def delete(self, profile: Profile) -> None:
        """Their games stay in the list. The rest waits in the trash."""
        deletion = Deletion(Deleted.PLAYER, player=profile.id)
        self._database.change(
            lambda db: deletion.take(db, "players", player=identity.current_id(db, profile.id))
        )


def profiles(db: Db) -> list[Profile]:
    found = db.execute(f"SELECT * FROM players WHERE {_PLAYS_HERE} ORDER BY created, player")
    return list(map(profile_in, found))


def is_stored(db: Db, player: str) -> bool:
    """An erased player is not, though their id stays."""
    return bool(rows.one(db, "players", {"player": player, "is_erased": False}))


def row_of(db: Db, player: str) -> Row | None:
    return rows.one(db, "players", {"player": player})


def profile_in(row: Row | rows.Values) -> Profile:
    symbol = row["symbol"] if row["symbol"] in KNOWN_SYMBOLS else ORANGE.symbol
    return Profile(str(row["name"]), symbol, str(row["player"]))


def add(db: Db, profile: Profile, created: float, changed: float) -> Profile:
    row = {"player": profile.id, "name": "", "symbol": profile.symbol, "id_is_shared": False}
    rows.add(db, "players", row | {"created": created, "changed": changed})
    return describe(db, profile, changed)


def describe(db: Db, profile: Profile, changed: float) -> Profile:
    """Gives a stored player this name and symbol. A taken name gets a number, unless a pupil's."""
    others = [] if rows.one(db, "pupils", {"player": profile.id}) else profiles(db)
    taken = {name_key(each.name) for each in others if each.id != profile.id}
    name, number = profile.name, 1
    while name_key(name) in taken:
        name = f"{profile.name or _('Player')} {(number := number + 1)}"
    rows.update(db, "players", {"player": profile.id}, symbol=profile.symbol, changed=changed)
    identity.change_name(db, profile.id, name)
    return replace(profile, name=name)


def unused(db: Db) -> list[str]:
    sql = """SELECT player FROM players WHERE name = '' AND NOT is_erased
             AND NOT EXISTS (SELECT 1 FROM progress WHERE player = players.player)
             AND NOT EXISTS (SELECT 1 FROM stars WHERE player = players.player)
             AND NOT EXISTS (SELECT 1 FROM results WHERE player = players.player)
             AND NOT EXISTS (SELECT 1 FROM seats JOIN games USING (game)
                             WHERE player = players.player AND moves)"""
    return [player for (player,) in db.execute(sql)]


def forget_unused(db: Db, *, but: str = "") -> None:
    """Removes the nameless first player if they have done nothing, as someone real has come."""
    for player in set(unused(db)) - {but}:
        rows.remove(db, "players", {"player": player})


def _share_id(db: Db, player: str, salt: str) -> str:
    if (row := row_of(db, player)) and not (row["name"] or row["id_is_shared"]):
        renewed = derived_id("p", salt, player)
        identity.change_id(db, player, renewed)
        player = renewed
    rows.update(db, "players", {"player": player}, id_is_shared=True)
    return player

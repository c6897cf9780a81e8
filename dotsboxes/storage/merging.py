"""Adds all that another store holds to ours, so that neither loses anything."""

from collections.abc import Iterator
from typing import NamedTuple

from dotsboxes.i18n import _
from dotsboxes.players.profile import GUEST, Profile, is_same_name, name_key, new_player_id
from dotsboxes.storage import (
    classes,
    erasing,
    identity,
    merging_games,
    plan_places,
    players,
    rows,
    schema,
    stars,
    trash,
)
from dotsboxes.storage.database import Database
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.ids import derived_id
from dotsboxes.storage.rows import Values
from dotsboxes.storage.sqlite import Db, Row

_BATCH = 20  # games in one change
_LATEST_HOLDS = ("bookmarks", "land_pieces", "pupils")  # Of two with one key, the later is kept.
_OWN_COLUMNS = ("player", "name", "member", "title", "deletion")  # A row that is here keeps these.


class IdConflict(NamedTuple):
    """An arriving child's id is that of someone here with another name, or of someone erased."""

    theirs: Profile
    ours: Profile | None


class Merge:
    """Settle each conflict, then go through `steps`. Merging again finishes a stopped one."""

    def __init__(self, database: Database, source: Db) -> None:
        """`source` is in memory, and is changed."""
        self._database = database
        self._source = source
        self.copies: list[str] = []  # the titles of tournaments and sets that are now here twice
        self._settled: set[str] = set()
        trash.empty(source, trash.oldest_kept())

    @property
    def arriving(self) -> list[Profile]:
        found = rows.select(self._source, "players", {"is_erased": False}, "created")
        return list(map(players.profile_in, found))

    def next_conflict(self) -> IdConflict | None:
        """It settles all that need no question, such as one that was answered before."""
        for theirs in self.arriving:
            if theirs.id in self._settled:
                continue
            row = self._here(_id_apart(theirs.id, theirs.name)) or self._here(theirs.id)
            ours = players.profile_in(row) if row else theirs
            if row and row["is_erased"]:
                return IdConflict(theirs, None)
            if not is_same_name(ours.name, theirs.name) and not self._is_set_apart(theirs):
                return IdConflict(theirs, ours)
            self._take_as(theirs, ours.id)
        return None

    def settle(self, conflict: IdConflict, *, is_one_child: bool) -> None:
        """The child who was erased stays so. Anyone else comes in under an id of their own."""
        theirs, ours = conflict
        if not is_one_child:
            apart = _id_apart(theirs.id, theirs.name)
            self._take_as(theirs, new_player_id() if self._here(apart) else apart)
        elif ours:
            self._take_as(theirs, ours.id)
        else:
            others = frozenset(each.name for each in self.arriving if each.id != theirs.id)
            erasing.erase(self._source, erasing.Erasure({theirs.id}, {theirs.name}, others - {""}))

    def steps(self) -> Iterator[tuple[int, int]]:
        """Each is how many games are done, and how many there are."""
        source = self._source
        self._set_strangers_apart()
        self.copies = self._database.change(lambda db: _merge_all_but_games(db, source))
        sql = "SELECT game FROM game_lines UNION SELECT game FROM variations ORDER BY game"
        games = [game for (game,) in source.execute(sql)]
        for start in range(0, len(games), _BATCH):
            self._database.change_each(
                games[start : start + _BATCH],
                lambda db, game: merging_games.merge(db, source, game),
                is_minor=start + _BATCH < len(games),
            )
            yield start, len(games)

    def _here(self, player: str) -> Row | None:
        def read(db: Db) -> Row | None:
            row = players.row_of(db, identity.current_id(db, player))
            return None if row and row["player"] in players.unused(db) else row

        return self._database.read(read)

    def _is_set_apart(self, theirs: Profile) -> bool:
        return bool(self._here(_id_apart(theirs.id, theirs.name)))

    def _take_as(self, theirs: Profile, player: str) -> None:
        identity.change_id(self._source, theirs.id, player)
        self._settled.add(player)

    def _set_strangers_apart(self) -> None:
        """An opponent who does not come along is one of our players only under the same name."""
        sql = """SELECT player FROM seats UNION SELECT opponent_player FROM results
                 EXCEPT SELECT player FROM players EXCEPT SELECT NULL"""
        for (stranger,) in self._source.execute(sql).fetchall():
            row = self._here(stranger)
            if not (row and row["is_erased"]):
                _set_apart(self._source, stranger, unless_called=row["name"] if row else None)


def _id_apart(player: str, name: str) -> str:
    """Returns an id for a child who is not the one that has theirs here."""
    return derived_id(player, name_key(name))


def _set_apart(db: Db, player: str, unless_called: str | None) -> None:
    """Opponents with this id get one of their own if they have no name, or not the one given."""
    for table, prefix in (("seats", ""), ("results", "opponent_")):
        id_column, name_column = f"{prefix}player", f"{prefix}name"
        for name in {str(row[name_column]) for row in rows.select(db, table, {id_column: player})}:
            if not name or (unless_called is not None and not is_same_name(name, unless_called)):
                where = {id_column: player, name_column: name}
                rows.update(db, table, where, **{id_column: _id_apart(player, name)})


def _merge_all_but_games(db: Db, source: Db) -> list[str]:
    """Returns the titles of the copies that it had to make."""
    arriving = rows.select(source, "players", {"is_erased": False}, "created")
    if players.profiles(source):
        players.forget_unused(db)
    for row in rows.select(source, "deletions", {}):
        rows.add(db, "deletions", dict(row))
    classes.merge(db, source)
    plan_places.merge(db, source)
    last = max((time_in(row["created"]) for row in rows.select(db, "players", {})), default=0)
    for row in arriving:  # They come after ours, the first of whom may have a seat by default.
        last = max(last + 1e-6, time_in(row["created"]))
        _merge_player(db, {**dict(row), "created": last})
    for table in set(schema.tables_of("player")) - {"players", *_LATEST_HOLDS}:
        db.execute("PRAGMA defer_foreign_keys = ON")
        for row in rows.select(source, table, {}):
            rows.add(db, table, identity.named_as_here(db, table, dict(row)))
            if "deletion" in row.keys() and not row["deletion"]:  # noqa: SIM118 (not a dict)
                key = {column: row[column] for column in schema.key_of(table)}
                rows.update(db, table, key, deletion=None)
    for table in _LATEST_HOLDS:
        for row in rows.select(source, table, {}):
            ours = rows.one(db, table, {column: row[column] for column in schema.key_of(table)})
            if not ours or time_in(ours["changed"]) < time_in(row["changed"]):
                rows.put(db, table, dict(row))
    for player in {GUEST, *(row["player"] for row in arriving)}:
        stars.award(db, player)
    return [
        title
        for owner in ("tournament", "puzzle_set")
        for row in rows.select(source, f"{owner}s", {})
        if (title := _merge_whole(db, source, owner, row[owner]))
    ]


def _merge_player(db: Db, theirs: Values) -> None:
    """The later name and symbol hold. A player who is in our trash and not in theirs comes back."""
    where, ours = {"player": theirs["player"]}, players.row_of(db, theirs["player"])
    if not ours:
        _set_apart(db, theirs["player"], unless_called=theirs["name"])
    rows.add(db, "players", theirs)
    rows.update(db, "players", where, id_is_shared=True)
    later = (
        dict(ours) if ours and time_in(ours["changed"]) >= time_in(theirs["changed"]) else theirs
    )
    if not theirs["deletion"]:
        rows.update(db, "players", where, deletion=None)
        players.describe(db, players.profile_in(later), time_in(later["changed"]))


def _merge_whole(db: Db, source: Db, owner: str, thing: str) -> str:
    """The fuller tournament or set stays. Else theirs is a copy, whose title it returns."""
    theirs, title = _rows_of(source, owner, thing), ""
    our_id, ours = thing, _rows_of(db, owner, thing)
    if not (_is_within(theirs, ours) or _is_within(ours, theirs)):
        our_id = derived_id(f"copy{thing}", theirs)  # It sorts as older, so ours still opens.
        ours = _rows_of(db, owner, our_id)
        title = _("{title} (from a file)").format(title=theirs[(f"{owner}s",)]["title"])
    is_fuller = _is_within(ours, theirs)
    for (table, *key), row in theirs.items():
        here = ours.get((table, *key), {})
        kept = {column: here[column] for column in _OWN_COLUMNS if column in here}
        if title and "title" in row and not here:
            kept["title"] = title
        if here.get("deletion") and not row["deletion"] and table != "rounds":
            kept["deletion"] = None  # A round was taken back for another, and stays so.
        values = identity.named_as_here(db, table, row) if is_fuller else here
        rows.put(db, table, {**values, **kept, owner: our_id})
    return "" if ours else title


def _rows_of(db: Db, owner: str, thing: str) -> dict[tuple[str, ...], Values]:
    """By table and the rest of the key, parents first."""
    return {
        (table, *(row[column] for column in schema.key_of(table)[1:])): dict(row) | {owner: None}
        for table in schema.tables_of(owner)
        for row in rows.select(db, table, {owner: thing})
    }


def _is_within(some: dict[tuple[str, ...], Values], more: dict[tuple[str, ...], Values]) -> bool:
    """Whether `more` has each of its values. Ours need not agree in `_OWN_COLUMNS`."""
    return all(
        key in more
        and all(
            value in (None, more[key][column]) or column in _OWN_COLUMNS
            for column, value in row.items()
        )
        for key, row in some.items()
    )

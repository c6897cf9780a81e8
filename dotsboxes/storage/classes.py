"""The store of classes and their registers. A pupil is a player who has a row in `pupils`."""

import os
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence

from dotsboxes.club.one_time_codes import OneTimeCodes
from dotsboxes.club.register import (
    MOST_PUPILS,
    Newcomer,
    Pupil,
    SchoolClass,
    labels,
    possible_labels,
)
from dotsboxes.club.sign_in_pictures import PICTURES, Pictures, new_pictures
from dotsboxes.players.profile import SYMBOLS, Profile, is_same_name, name_key, new_player_id
from dotsboxes.storage import players, pupil_codes, pupil_keys, rows
from dotsboxes.storage.database import Database
from dotsboxes.storage.deletions import Deleted, Deletion
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.ids import derived_id, timed_id
from dotsboxes.storage.sqlite import Db, Row

_UNASKED = ("house", "house")


class ClassStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def titles(self) -> dict[str, str]:
        """Gives them by id, the oldest first, without those in the trash."""
        sql = "SELECT class, title FROM classes WHERE deletion IS NULL ORDER BY class"
        return {key: str(title) for key, title in self._database.query(sql)}

    def called(self, title: str) -> str | None:
        found = (key for key, each in self.titles().items() if is_same_name(each, title))
        return next(found, None)

    def last_opened(self) -> str:
        sql = "SELECT class FROM classes WHERE deletion IS NULL ORDER BY opened DESC, class DESC"
        return next((str(key) for (key,) in self._database.query(sql)), "")

    def note_opened(self, class_id: str) -> None:
        where, now = {"class": class_id}, time.time()
        self._database.change(
            lambda db: rows.update(db, "classes", where, opened=now), is_minor=True
        )

    def get(self, class_id: str) -> SchoolClass | None:
        return self._database.read(lambda db: read(db, class_id))

    def add(self, title: str) -> str:
        """Returns the new class's id."""
        class_id, now = timed_id("c"), time.time()
        row = {"class": class_id, "title": title, "changed": now, "opened": now}
        self._database.change(lambda db: rows.add(db, "classes", row))
        return class_id

    def rename(self, class_id: str, title: str) -> None:
        where, now = {"class": class_id}, time.time()
        self._database.change(
            lambda db: rows.update(db, "classes", where, title=title, changed=now)
        )

    def delete(self, class_id: str) -> str:
        """Its pupils wait in the trash with it. Returns the deletion's id."""
        deletion = Deletion(Deleted.CLASS, self.titles().get(class_id, ""))

        def change(db: Db) -> None:
            deletion.take(db, "classes", **{"class": class_id})
            for row in _members(db, class_id):
                deletion.take(db, "players", player=row["player"])

        self._database.change(change)
        return deletion.id

    def deleted(self) -> list[tuple[str, str]]:
        """Lists each class in the trash with its deletion, the latest first."""
        sql = "SELECT class, deletion FROM classes WHERE deletion NOT NULL ORDER BY deletion DESC"
        return [(class_id, deletion) for class_id, deletion in self._database.query(sql)]

    def already_in(self, class_id: str, names: Sequence[str]) -> list[bool]:
        """Says which of a list's names the register has. Each pupil stands for one of them."""
        listed = [Newcomer(name, name) for name in names]
        return self._database.read(lambda db: _already_in(_members(db, class_id), listed))

    def enrol(
        self, class_id: str, listed: Sequence[Newcomer], *, are_new: bool = False
    ) -> list[str] | None:
        """Adds those of a list who are new, and returns their ids, or None if there is no room.

        `are_new` says that the teacher has checked, so a name that is there is a namesake's.
        """
        ids, seed, now = [new_player_id() for _each in listed], os.urandom(16), time.time()

        def change(db: Db) -> list[str] | None:
            members, chance = _members(db, class_id), random.Random(seed)
            known = _already_in([] if are_new else members, listed)
            new = [(ids[place], each) for place, each in enumerate(listed) if not known[place]]
            count = sum(not row["is_archived"] for row in members) + len(new)
            if (new and count > MOST_PUPILS) or not read(db, class_id):
                return None
            last = max([now, *(time_in(row["created"]) for row in members)])
            for place, (player, newcomer) in enumerate(new, 1):
                _add_pupil(db, class_id, player, newcomer, last + place * 1e-5, chance)
            return [player for player, _newcomer in new]

        return self._database.change(change)

    def rename_pupil(self, player: str, name: str) -> None:
        """They keep their id, unlike a player who is first named."""

        def change(db: Db, row: Row, others: list[Row], now: float) -> None:
            if name_key(name) != name_key(str(row["name"])):
                _update(db, player, now, namesake=_next_number(others, name))
            players.describe(db, Profile(name, row["symbol"], player), now)

        self._change_pupil(player, change)

    def set_archived(self, player: str, is_archived: bool) -> None:
        def change(db: Db, _row: Row, _others: list[Row], now: float) -> None:
            _update(db, player, now, is_archived=is_archived)
            if is_archived:
                pupil_codes.withdraw(db, player)

        self._change_pupil(player, change)

    def reset_pictures(self, player: str) -> None:
        seed = os.urandom(16)

        def change(db: Db, row: Row, others: list[Row], now: float) -> None:
            taken = list(map(_pictures, others))
            first, second = new_pictures(taken, random.Random(seed), _pictures(row))
            _update(db, player, now, first_picture=first, second_picture=second)
            pupil_codes.withdraw(db, player)

        self._change_pupil(player, change)

    def give_codes(self, pupils: Sequence[Pupil]) -> OneTimeCodes:
        """Each takes the place of any that the pupil had."""
        codes, now = {each: pupil_codes.new_code() for each in pupils}, time.time()
        by_id = {pupil.id: code for pupil, code in codes.items()}
        return OneTimeCodes(
            codes, self._database.change(lambda db: pupil_codes.give(db, by_id, now))
        )

    def _change_pupil(self, player: str, how: Callable[[Db, Row, list[Row], float], None]) -> None:
        """`how` is handed their row, their classmates' and a time later than their last change."""
        now = time.time()

        def change(db: Db) -> None:
            pupil = rows.one(db, "pupils", {"player": player})
            members = _members(db, pupil["class"]) if pupil else []
            for row in (each for each in members if each["player"] == player):
                later = max(now, time_in(row["changed"]) + 1e-3)
                how(db, row, [each for each in members if each is not row], later)

        self._database.change(change)


def read(db: Db, class_id: str) -> SchoolClass | None:
    """A class in the trash is not found."""
    if not (found := rows.one(db, "classes", {"class": class_id, "deletion": None})):
        return None
    members = _members(db, class_id)
    names = [(str(row["name"]), _number(row)) for row in members]
    everyone = [
        Pupil(
            row["player"],
            str(row["name"]),
            label,
            players.profile_in(row).symbol,
            _pictures(row),
            bool(row["is_archived"]),
        )
        for row, label in zip(members, labels(names), strict=True)
    ]
    here = tuple(each for each in everyone if not each.is_archived)
    archived = tuple(each for each in everyone if each.is_archived)
    return SchoolClass(class_id, str(found["title"]), here, archived)


def of_a_room(db: Db, class_id: str) -> SchoolClass:
    """A room with no class has this computer's named players, who are never asked for pictures."""
    if class_id:
        return read(db, class_id) or SchoolClass(class_id, "")
    named = (each for each in players.profiles(db) if each.name)
    return SchoolClass(
        "", "", tuple(Pupil(e.id, e.name, e.label, e.symbol, _UNASKED) for e in named)
    )


def places(db: Db) -> dict[str, str]:
    """Gives each pupil's class, with their label if it is not just their name."""
    return {
        pupil.id: each.title + (f": {pupil.label}" if pupil.full_label != pupil.name else "")
        for each in _all(db)
        for pupil in each.everyone
    }


def labels_ever(db: Db) -> dict[str, set[str]]:
    """Gives, by pupil, what a room may have called them. Classmates' games name them so."""
    sql = "SELECT player, name, namesake FROM pupils JOIN players USING (player) WHERE name != ''"
    found = {e["player"]: possible_labels(str(e["name"]), _number(e)) for e in db.execute(sql)}
    for pupil in (pupil for each in _all(db) for pupil in each.everyone if pupil.name):
        found[pupil.id].add(pupil.label)
    return found


def merge(db: Db, source: Db) -> None:
    """Adds another store's classes, ahead of its players, so that pupils keep their names.

    The later title holds. A class that is in our trash and not in theirs comes back whole.
    """
    for theirs in rows.select(source, "classes", {}):
        where = {"class": theirs["class"]}
        rows.add(db, "classes", dict(theirs))
        ours = rows.one(db, "classes", where) or theirs
        if time_in(ours["changed"]) < time_in(theirs["changed"]):
            rows.update(db, "classes", where, title=theirs["title"], changed=theirs["changed"])
        if ours["deletion"] and not theirs["deletion"]:
            for table in ("classes", "players"):
                rows.update(db, table, {"deletion": ours["deletion"]}, deletion=None)
    for table in ("pupils", "tasks", "task_problems", "task_lines", "task_boxes", "task_answers"):
        for row in rows.select(source, table, {}):
            rows.add(db, table, dict(row))


def _all(db: Db) -> list[SchoolClass]:
    found = (read(db, row["class"]) for row in rows.select(db, "classes", {}))
    return [each for each in found if each]


def _members(db: Db, class_id: str) -> list[Row]:
    sql = """SELECT player, name, symbol, created, class, namesake, listed, first_picture,
             second_picture, is_archived, max(pupils.changed, players.changed) AS changed
             FROM pupils JOIN players USING (player)
             WHERE class = ? AND deletion IS NULL AND NOT is_erased ORDER BY created, player"""
    return db.execute(sql, [class_id]).fetchall()


def _already_in(members: list[Row], listed: Sequence[Newcomer]) -> list[bool]:
    """A pupil is found by the name that their list had, or else by the one that they have now."""
    free, known = list(members), [False] * len(listed)
    for is_by_name in (False, True):
        keys = [_digest(str(row["name"])) if is_by_name else row["listed"] for row in free]
        for place, each in enumerate(listed):
            key = _digest(each.name if is_by_name else each.listed_as)
            if not known[place] and key in keys:
                known[place] = True
                del free[keys.index(key)]
                keys.remove(key)
    return known


def _add_pupil(
    db: Db, class_id: str, player: str, newcomer: Newcomer, now: float, chance: random.Random
) -> None:
    members = _members(db, class_id)
    used = Counter(row["symbol"] for row in members)
    namesakes = {row["symbol"] for row in _called(members, newcomer.name)}
    symbol = min(SYMBOLS, key=lambda each: (each in namesakes, used[each]))
    first, second = new_pictures(list(map(_pictures, members)), chance)
    row = {"player": player, "changed": now}
    described = {"name": newcomer.name, "symbol": symbol, "created": now, "id_is_shared": True}
    rows.add(db, "players", row | described)
    row |= {"class": class_id, "first_picture": first, "second_picture": second}
    row |= {"namesake": _next_number(members, newcomer.name), "is_archived": False}
    rows.add(db, "pupils", row | {"listed": _digest(newcomer.listed_as)})
    pupil_keys.make_sure_of(db, player)  # now, so that every backup of the pupil has it


def _update(db: Db, player: str, now: float, **values: object) -> None:
    rows.update(db, "pupils", {"player": player}, changed=now, **values)


def _called(members: list[Row], name: str) -> list[Row]:
    return [row for row in members if name_key(str(row["name"])) == name_key(name)]


def _next_number(members: list[Row], name: str) -> int:
    return 1 + max(map(_number, _called(members, name)), default=0)


def _number(row: Row) -> int:
    return row["namesake"] if isinstance(row["namesake"], int) else 1


def _pictures(row: Row) -> Pictures:
    """A damaged pair is replaced by one that can be shown and given."""
    pair = row["first_picture"], row["second_picture"]
    return pair if set(pair) <= set(PICTURES) else (PICTURES[0], PICTURES[1])


def _digest(name: str) -> str:
    return derived_id("", name_key(name))

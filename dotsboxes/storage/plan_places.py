"""How far each class has got in the ready lessons."""

from typing import NamedTuple

from dotsboxes.storage import rows
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.rows import Values
from dotsboxes.storage.sqlite import Db


class KeptPlace(NamedTuple):
    """Plans and their parts count from 1."""

    plan: int = 0
    part: int = 0  # 0 if none is in hand
    begun: frozenset[int] = frozenset()
    taught: frozenset[int] = frozenset()


def read(db: Db, class_id: str) -> KeptPlace:
    found = rows.select(db, "class_plans", {"class": class_id}, "changed")
    if not (found := [row for row in found if isinstance(row["plan"], int)]):
        return KeptPlace()
    begun, taught = (
        frozenset(row["plan"] for row in found if row[mark]) for mark in ("is_begun", "is_taught")
    )
    return KeptPlace(found[-1]["plan"], found[-1]["part"], begun, taught)


def keep(db: Db, class_id: str, place: KeptPlace, now: float) -> None:
    """Stores it with its own plan's marks, as the latest even if the clock has gone back."""
    if rows.one(db, "classes", where := {"class": class_id}):
        times = (time_in(row["changed"]) + 1e-3 for row in rows.select(db, "class_plans", where))
        row = {**where, "plan": place.plan, "part": place.part, "changed": max([now, *times])}
        marks = {"is_begun": place.plan in place.begun, "is_taught": place.plan in place.taught}
        _add(db, row | marks)


def merge(db: Db, source: Db) -> None:
    for row in rows.select(source, "class_plans", {}):
        _add(db, dict(row))


def _add(db: Db, new: Values) -> None:
    """The later place holds, and no mark is taken away."""
    old = rows.one(db, "class_plans", {"class": new["class"], "plan": new["plan"]}) or new
    later = old if time_in(old["changed"]) > time_in(new["changed"]) else new
    marks = {mark: bool(old[mark] or new[mark]) for mark in ("is_begun", "is_taught")}
    rows.put(db, "class_plans", dict(later) | marks)

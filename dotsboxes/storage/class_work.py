"""Counts a class's work in SQL, so that no page has to read a year's rows."""

from collections import Counter, defaultdict

from dotsboxes.club.work import STUCK_AFTER, STUCK_DAYS, HardItem, PupilWork, Stuck, WrongLines
from dotsboxes.players.progress import Kind
from dotsboxes.players.stars import StarReason
from dotsboxes.rules import Line
from dotsboxes.storage import rows
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.sqlite import Db

_IN_CLASS = "player IN (SELECT player FROM pupils WHERE class = :class AND NOT is_archived)"
_SOLVED = "ending IN ('right', 'hinted')"
# Beside a lone `min`, SQLite takes a plain column from the row that has the least.
_TRIES = f"""
SELECT player, sum(tries), count(*), total(ending = 'right') FROM (
    SELECT player, count(*) AS tries, min(tried), ending
    FROM tries WHERE {_IN_CLASS} AND tried >= :since GROUP BY player, item
) GROUP BY player"""
_LAST = f"SELECT player, max(tried) FROM tries WHERE {_IN_CLASS} GROUP BY player"
_GAMES = f"""
SELECT player, sum(played >= :since), sum(played >= :since AND points = 1), max(played)
FROM results WHERE {_IN_CLASS} GROUP BY player"""
_TICKS = f"""
SELECT player, count(*) FROM progress WHERE {_IN_CLASS} AND kind = :kind AND deletion IS NULL
GROUP BY player"""
_STUCK = f"""
SELECT player, item, count(*), max(tried) FROM (
    SELECT player, item, (
        SELECT IFNULL(max(tried), -1) FROM tries
        WHERE player = miss.player AND item = miss.item AND {_SOLVED}
    ) AS solved
    FROM tries AS miss WHERE {_IN_CLASS} AND NOT {_SOLVED}
    GROUP BY player, item HAVING count(*) >= {STUCK_AFTER}
) CROSS JOIN tries USING (player, item) WHERE tried > solved
GROUP BY player, item HAVING count(*) >= {STUCK_AFTER} ORDER BY 4 DESC"""
_MOST_OFTEN_WRONG = f"""
SELECT item FROM (
    SELECT item FROM tries WHERE {_IN_CLASS} AND ending = 'wrong' AND tried >= :since
    GROUP BY player, item
) GROUP BY item ORDER BY count(*) DESC, item LIMIT :most"""
_HARDEST = f"""
SELECT item, count(*), sum(went_wrong), sum(NOT solved) FROM (
    SELECT item, max(ending = 'wrong') AS went_wrong, max({_SOLVED}) AS solved FROM tries
    WHERE {_IN_CLASS} AND item IN ({_MOST_OFTEN_WRONG}) AND tried >= :since GROUP BY player, item
) GROUP BY item ORDER BY 3 DESC, 4 DESC, 2, item"""
_FIRST_WRONG_LINES = f"""
SELECT wrong_line, lines_before, min(tried) FROM tries
WHERE {_IN_CLASS} AND item = :item AND wrong_line NOT NULL AND tried >= :since GROUP BY player"""


def by_pupil(db: Db, class_id: str, since: float) -> dict[str, PupilWork]:
    """A pupil who has done nothing may be missing."""
    values = {"class": class_id, "since": since}
    found = defaultdict[str, PupilWork](PupilWork)
    for field, kind in (("lessons", Kind.LESSON), ("puzzles", Kind.PUZZLE)):
        for player, count in db.execute(_TICKS, values | {"kind": kind}):
            found[player] = found[player]._replace(**{field: count})
    for player, tries, items, right in db.execute(_TRIES, values):
        found[player] = found[player]._replace(tries=tries, items=items, right_at_once=int(right))
    for player, last in db.execute(_LAST, values):
        found[player] = found[player]._replace(last=time_in(last))
    for player, item, misses, last in db.execute(_STUCK, values):
        work, stuck = found[player], Stuck(str(item), misses, time_in(last))
        if work.last - stuck.last < STUCK_DAYS * 24 * 3600:
            found[player] = work._replace(stuck=(*work.stuck, stuck))
    for player, games, wins, played in db.execute(_GAMES, values):
        last = max(found[player].last, time_in(played))
        found[player] = found[player]._replace(games=games, wins=wins, last=last)
    return dict(found)


def has_work_since(db: Db, class_id: str, since: float) -> bool:
    sql = f"""SELECT 1 FROM results WHERE {_IN_CLASS} AND played >= :since
              UNION ALL SELECT 1 FROM tries WHERE {_IN_CLASS} AND tried >= :since LIMIT 1"""
    return bool(db.execute(sql, {"class": class_id, "since": since}).fetchall())


def hardest(db: Db, class_id: str, since: float, most: int) -> list[HardItem]:
    """The one at which the most pupils went wrong comes first."""
    found = db.execute(_HARDEST, {"class": class_id, "since": since, "most": most})
    return [HardItem(str(item), *counts) for item, *counts in found]


def first_wrong_lines(db: Db, class_id: str, item: str, since: float) -> WrongLines:
    """Each pupil counts once, however often they went wrong."""
    found = db.execute(_FIRST_WRONG_LINES, {"class": class_id, "item": item, "since": since})
    names = [(str(line), before) for line, before, _tried in found]
    lines = rows.readable((line for line, before in names if not before), Line.parse)
    return WrongLines(dict(Counter(lines).most_common()), sum(bool(each[1]) for each in names))


def lesson_stars(db: Db, class_id: str) -> dict[tuple[str, str], int]:
    """Gives them by pupil and lesson."""
    sql = f"""SELECT player, item, count(*) FROM stars WHERE {_IN_CLASS} AND reason = :reason
              GROUP BY player, item"""
    found = db.execute(sql, {"class": class_id, "reason": StarReason.LESSON})
    return {(player, item): count for player, item, count in found}


def solved_puzzles(db: Db, class_id: str) -> dict[str, list[str]]:
    sql = f"""SELECT player, group_concat(item, ' ') FROM progress
              WHERE {_IN_CLASS} AND kind = :kind AND deletion IS NULL GROUP BY player"""
    found = db.execute(sql, {"class": class_id, "kind": Kind.PUZZLE})
    return {player: str(items).split() for player, items in found}

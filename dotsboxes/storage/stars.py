"""The stars that players have earned. Rows are only ever added, so no change of rule loses one."""

from collections.abc import Iterable
from functools import cache

from dotsboxes.players.stars import Star, StarReason, Stars, stars_for_game
from dotsboxes.storage import rows
from dotsboxes.storage.sqlite import Db


def stars_of(db: Db, player: str) -> Stars:
    found = rows.texts(db, "stars", {"player": player}, *Star._fields)
    return frozenset(rows.readable(found, lambda row: _star(*row)))


def add(db: Db, player: str, stars: Iterable[Star]) -> None:
    for star in set(stars) - stars_of(db, player):
        rows.add(db, "stars", {"player": player} | star._asdict())


def award(db: Db, player: str) -> None:
    """Adds all that the player's ticks, results and mended mistakes are worth."""
    from dotsboxes.storage import mistakes, progress, results
    from dotsboxes.teaching.course.stars import earned_on_path  # It loads the lessons.

    ticks = progress.ticks_of(db, player)
    earned = earned_on_path(ticks) if any(ticks.values()) else set()
    for result in results.results_of(db, player):
        earned |= stars_for_game(result.opponent.level, result.points, result.ending)
    for mistake, days in mistakes.mistakes_of(db, player).items():
        earned |= mistake.stars(len(days))
    add(db, player, earned)


def award_everyone(db: Db) -> None:
    sql = """SELECT player FROM progress UNION SELECT player FROM results
             UNION SELECT player FROM mistake_days"""
    for (player,) in db.execute(sql).fetchall():
        award(db, player)


@cache
def _star(reason: str, item: str, number: str) -> Star:
    return Star(StarReason(reason), item, int(number))

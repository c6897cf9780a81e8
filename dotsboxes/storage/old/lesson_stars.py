"""Before stars were stored, a lesson gave its third star in spite of one slip. Those are kept."""

from dotsboxes.players.progress import Kind
from dotsboxes.storage import progress, stars
from dotsboxes.storage.sqlite import Db
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.course.stars import MOST_STARS, right_at_once, star_of


def keep(db: Db) -> None:
    for (player,) in db.execute("SELECT DISTINCT player FROM progress").fetchall():
        ticks = progress.ticks_of(db, player)
        for lesson in course():
            if lesson.id in ticks[Kind.LESSON] and right_at_once(lesson, ticks).count(False) == 1:
                stars.add(db, player, [star_of(lesson, MOST_STARS)])

"""What each stop on the path is called, and what Uncle says of it."""

from dotsboxes.i18n import _
from dotsboxes.players.levels import level_name
from dotsboxes.records.record import Record
from dotsboxes.rules import Player
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.path import Bout, Chapter, Practice, Stop, chapters


def name(stop: Stop) -> str:
    if isinstance(stop, Lesson):
        return _(stop.title)
    if isinstance(stop, Practice):
        return _("Practice")
    return _("Beat {name}").format(name=level_name(stop.level))


def about(stop: Lesson | Practice | Bout) -> str:
    if isinstance(stop, Lesson):
        return _(stop.about)
    if isinstance(stop, Practice):
        return _("A few puzzles, picked for you. Three of them earn a star.")
    words = (
        _("You play {name}, and you go first.")
        if stop.side is Player.FIRST
        else _("You play {name}, and you go second.")
    )
    return words.format(name=stop.rung.label)


def done(chapter: Chapter) -> str:
    return _("Chapter {number} done!").format(number=chapters().index(chapter) + 1)


def easier(before: Record, bout: Bout) -> str:
    """Tells a player who has not won how the next try will be easier, if it will."""
    rung = before.seats[bout.side.other].rung
    if bout.head_start > before.game.start.score[bout.side]:
        return _("Next time you get a head start.")
    if rung and bout.rung.number < rung.number:
        return _("Next time {name} has one paw fewer.").format(name=level_name(rung.level))
    return ""

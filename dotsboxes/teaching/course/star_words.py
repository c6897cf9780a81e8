"""Says what a star was for, and what the next one takes."""

from dotsboxes.i18n import _, ngettext
from dotsboxes.players.levels import LEVELS, level_name
from dotsboxes.players.progress import Ticks
from dotsboxes.players.stars import Star, StarReason, first_win
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.path import Practice
from dotsboxes.teaching.course.stars import PRACTICE_STARS, solved_in


def earned_for(star: Star) -> str:
    place = min(star.number, len(PRACTICE_STARS)) - 1
    match star.reason:
        case StarReason.GAME:
            return _("Your first whole game!")
        case StarReason.WIN:
            level = next((each for each in LEVELS if first_win(each) == star), None)
            if not level:
                return _("Your first win against a friend!")
            return _("First win against {name}!").format(name=level_name(level))
        case StarReason.LESSON:
            return (
                _("Every step done"),
                _("Good work on your own"),
                _("All by yourself"),
            )[place]
        case StarReason.PRACTICE:
            return _("{count} puzzles of this chapter solved!").format(count=PRACTICE_STARS[place])
        case StarReason.MATCH:
            return _("A match game won!")
        case StarReason.DAILY:
            return _("You solved today's puzzle!")
        case StarReason.MISTAKE:
            return _("You mended it again!") if place else _("You mended your own mistake!")


def next_takes(stop: Lesson | Practice, number: int, ticks: Ticks) -> str:
    """`number` is that of the stop's next star. A lesson has given its first."""
    if isinstance(stop, Practice):
        count = PRACTICE_STARS[number - 1] - solved_in(stop, ticks)
        words = ngettext(
            "Next star: solve {count} more puzzle.", "Next star: solve {count} more puzzles.", count
        )
        return words.format(count=count)
    if number == 2:
        return _("Next star: do more steps on your own.")
    return _("Next star: all right by yourself, first time.")

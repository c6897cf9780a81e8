"""Works out a player's stars on the path, and what they have still to do."""

from dotsboxes.players.progress import Bookmark, Kind, Ticks
from dotsboxes.players.stars import Star, StarReason, Stars
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.path import Bout, Match, Practice, Stop, stops
from dotsboxes.teaching.course.steps import LessonStage

MOST_STARS = 3  # of one stop
PRACTICE_STARS = (3, 6, 10)  # how many puzzles each star takes
_REASONS = {Lesson: StarReason.LESSON, Practice: StarReason.PRACTICE, Match: StarReason.MATCH}


def stars_of(stop: Stop, ticks: Ticks) -> int:
    """Counts a stop's stars. A lesson gives more for first tries that needed no hint."""
    if isinstance(stop, Practice):
        solved = solved_in(stop, ticks)
        return sum(solved >= needed for needed in PRACTICE_STARS)
    if isinstance(stop, Match):
        return len(stop.bouts) - len(bouts_to_win(stop, ticks))
    if stop.id not in ticks[Kind.LESSON]:
        return 0
    clean = right_at_once(stop, ticks)
    return 1 + (2 * sum(clean) >= len(clean)) + all(clean)


def right_at_once(lesson: Lesson, ticks: Ticks) -> list[bool]:
    """Says of each unaided step whether it has been done with no slip and no hint."""
    unaided = (step for step in lesson.steps if step.stage is LessonStage.ALONE)
    return [step.id in ticks[Kind.CLEAN] for step in unaided]


def share_begun(stop: Stop, ticks: Ticks) -> float:
    """Measures how far the player is on the way to the stop's first star."""
    if isinstance(stop, Lesson):
        return sum(step.id in ticks[Kind.STEP] for step in stop.steps) / len(stop.steps)
    return solved_in(stop, ticks) / PRACTICE_STARS[0] if isinstance(stop, Practice) else 0


def star_of(stop: Stop, number: int) -> Star:
    return Star(_REASONS[type(stop)], stop.id, number)


def earned_on_path(ticks: Ticks) -> set[Star]:
    return {star_of(stop, n + 1) for stop in stops() for n in range(stars_of(stop, ticks))}


def kept_at(stop: Stop, stars: Stars) -> int:
    """Counts the stars that a stop has ever given, which starting afresh does not lower."""
    return sum(star_of(stop, number + 1) in stars for number in range(MOST_STARS))


def solved_in(stop: Practice, ticks: Ticks) -> int:
    return sum(puzzle.id in ticks[Kind.PUZZLE] for puzzle in stop.puzzles)


def bouts_to_win(match: Match, ticks: Ticks) -> list[Bout]:
    return [bout for bout in match.bouts if match.bout_id(bout) not in ticks[Kind.BOUT]]


def next_bout(match: Match, ticks: Ticks) -> Bout:
    return next(iter(bouts_to_win(match, ticks)), match.bouts[-1])


def way_on(ticks: Ticks, place: Bookmark) -> list[Stop]:
    """Orders the stops: a lesson left halfway, then onward from there, fewest stars first."""
    path = stops()
    at = next((number for number, stop in enumerate(path) if stop.id == place.stop), 0)
    onward = path[at:] + path[:at]
    begun = 1 if place.step else 0
    return onward[:begun] + sorted(onward[begun:], key=lambda stop: stars_of(stop, ticks))


def next_lesson(ticks: Ticks, place: Bookmark) -> Lesson | None:
    """Returns the first lesson on the way, unless the player has had it."""
    lesson = next(stop for stop in way_on(ticks, place) if isinstance(stop, Lesson))
    return None if lesson.id in ticks[Kind.LESSON] else lesson

"""The puzzles that a child is offered: today's, their own mistakes, and a few themes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dotsboxes.i18n import _
from dotsboxes.model.learn.puzzle import PuzzleActivity
from dotsboxes.model.screens.card import CardMessage, Face, Offers
from dotsboxes.records.record import Record
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.judging.advice_words import theme
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.teaching.puzzles.practice import within_reach
from dotsboxes.teaching.sayings import Mood

_FEWEST_THEMES = 5
_ROUND = 10  # puzzles. A bar for a whole theme would hardly move.


class PuzzleChoice(NamedTuple):
    title: str
    record: Record  # for its picture
    open: Callable[[], object]
    badge: str = ""  # a drawing in assets/icons
    progress: tuple[int, int] | None = None  # how many are solved, and the next goal
    note: str = ""  # under its title, beside the path


def for_today(activity: PuzzleActivity) -> list[PuzzleChoice]:
    picked = PuzzleChoice(
        _("Picked for you"), activity.picked.step.record, activity.practise, "heart"
    )
    return [of_the_day(activity), picked, *filter(None, [own_mistakes(activity)])]


def of_the_day(activity: PuzzleActivity) -> PuzzleChoice:
    badge, note = ("yes", _("Solved!")) if activity.has_todays_star else ("sun", _("New every day"))
    record = activity.of_the_day.step.record
    return PuzzleChoice(_("Puzzle of the day"), record, activity.open_of_the_day, badge, note=note)


def own_mistakes(activity: PuzzleActivity) -> PuzzleChoice | None:
    """Offers the player's mistakes that are due, if any are."""
    if not (due := activity.mistakes_due):
        return None
    note, again = (
        _("{count} from your own games").format(count=len(due)),
        activity.try_mistakes_again,
    )
    return PuzzleChoice(_("Try it again"), due[0].step.record, again, "again", note=note)


def themes(activity: PuzzleActivity) -> list[PuzzleChoice]:
    """Lists the first few themes, and each later one once the player has had its lesson.

    Each one's picture is unlike those of today's puzzles, which stand beside it.
    """
    reached = {each.theme for each in within_reach(activity.viewer.progress.knows)}
    choices, shown = [], {(e.theme, e.grid) for e in (activity.picked, activity.of_the_day)}
    for number, idea in enumerate(Idea):
        if number < _FEWEST_THEMES or idea in reached:
            among = [each for each in puzzles() if each.theme is idea]
            solved = sum(map(activity.is_solved, among))
            goal = min((solved // _ROUND + 1) * _ROUND, len(among))
            unlike = [each for each in among if (idea, each.grid) not in shown] or among
            record = min(unlike, key=lambda each: len(each.grid.boxes)).step.record
            begin = partial(activity.practise_theme, idea)
            choices.append(PuzzleChoice(theme(idea), record, begin, progress=(solved, goal)))
    return choices


def invitation(activity: PuzzleActivity, offer: Offers) -> CardMessage:
    if activity.has_todays_star:
        more = offer("pick", _("Pick one for me"), activity.practise, picture="heart")
        title, face = _("Today's puzzle is solved!"), Face.of_uncle(Mood.PLEASED)
        return CardMessage("", title, _("Would you like another?"), more, face=face)
    solve = offer("daily", _("Solve it"), activity.open_of_the_day, picture="sun")
    return CardMessage("", _("Here is today's puzzle."), _("Can you solve it?"), solve)

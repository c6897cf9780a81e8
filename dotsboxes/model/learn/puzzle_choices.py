"""What the Puzzles page offers a child: today's puzzles, and a few themes."""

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


def for_today(book: PuzzleActivity) -> list[PuzzleChoice]:
    daily = book.of_the_day
    badge = "yes" if book.has_todays_star else "sun"
    choices = [
        PuzzleChoice(_("Puzzle of the day"), daily.step.record, book.open_of_the_day, badge),
        PuzzleChoice(_("Picked for you"), book.picked.step.record, book.practise, "heart"),
    ]
    if due := book.mistakes_due:
        again = book.try_mistakes_again
        choices.append(PuzzleChoice(_("Try it again"), due[0].step.record, again, "again"))
    return choices


def themes(book: PuzzleActivity) -> list[PuzzleChoice]:
    """Lists the first few themes, and each later one once the player has had its lesson."""
    reached = {each.theme for each in within_reach(book.viewer.progress.knows)}
    choices = []
    for number, idea in enumerate(Idea):
        if number < _FEWEST_THEMES or idea in reached:
            among = [each for each in puzzles() if each.theme is idea]
            solved = sum(map(book.is_solved, among))
            goal = min((solved // _ROUND + 1) * _ROUND, len(among))
            record = min(among, key=lambda each: len(each.grid.boxes)).step.record
            begin = partial(book.practise_theme, idea)
            choices.append(PuzzleChoice(theme(idea), record, begin, progress=(solved, goal)))
    return choices


def invitation(book: PuzzleActivity, offer: Offers) -> CardMessage:
    if book.has_todays_star:
        more = offer("pick", _("Pick one for me"), book.practise, picture="heart")
        title, face = _("Today's puzzle is solved!"), Face.of_uncle(Mood.PLEASED)
        return CardMessage("", title, _("Would you like another?"), more, face=face)
    solve = offer("daily", _("Solve it"), book.open_of_the_day, picture="sun")
    return CardMessage("", _("Here is today's puzzle."), _("Can you solve it?"), solve)

"""A class's work as tables, for the window and for Excel alike."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from dotsboxes.club.register import Pupil
from dotsboxes.club.spreadsheet import Cell
from dotsboxes.club.work import HardItem, PupilWork, Stuck
from dotsboxes.i18n import N_, _
from dotsboxes.players.levels import level_name
from dotsboxes.players.result import DRAW, WIN, Result
from dotsboxes.players.tries import Try, TryEnding
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.judging.advice_words import theme
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.teaching.puzzles.set_puzzles import ID_PREFIX

Title = Callable[[str], str]  # of a step or a puzzle, by its id

_ENDINGS = {
    TryEnding.RIGHT: N_("Solved"),
    TryEnding.HINTED: N_("Solved with a hint"),
    TryEnding.WRONG: N_("Went wrong"),
    TryEnding.SKIPPED: N_("Skipped"),
}


class WorkRow(NamedTuple):
    key: str  # the id of its pupil, item or game
    cells: Sequence[Cell]
    is_stuck: bool = False


class WorkTable(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[WorkRow]
    has_stars: bool = False  # Its numbers count stars.
    short_headings: Sequence[str] = ()  # for the window, if the others are too long

    @property
    def cells(self) -> list[Sequence[Cell]]:
        return [self.headings, *(each.cells for each in self.rows)]


def day_of(time: float) -> datetime.date | None:
    return datetime.date.fromtimestamp(time) if time else None


def overview(pupils: Iterable[Pupil], work: Mapping[str, PupilWork], title: Title) -> WorkTable:
    """Those who are stuck come first."""
    rows = []
    for pupil in pupils:
        done = work.get(pupil.id, PupilWork())
        stuck = title(done.stuck[0].item) if done.stuck else None
        if len(done.stuck) > 1:
            stuck = f"{stuck} +{len(done.stuck) - 1}"
        share = round(100 * done.right_at_once / done.items) if done.items else None
        counts = done.lessons, done.puzzles, done.tries, share, done.games, done.wins
        cells = pupil.label, stuck, day_of(done.last), *counts
        rows.append(WorkRow(pupil.id, cells, bool(done.stuck)))
    first = _("Name"), _("Stuck on"), _("Last work"), _("Lessons"), _("Puzzles"), _("Tries")
    headings = *first, _("Right at once, %"), _("Games played"), _("Wins")
    short = *first, _("Right\nat once, %"), _in_two_rows(_("Games played")), _("Wins")
    return WorkTable(headings, sorted(rows, key=lambda each: not each.is_stuck), False, short)


def lessons(pupils: Iterable[Pupil], stars: Mapping[tuple[str, str], int]) -> WorkTable:
    rows = [
        WorkRow(pupil.id, [pupil.label, *(stars.get((pupil.id, e.id), 0) for e in course())])
        for pupil in pupils
    ]
    headings = _("Name"), *(f"{each.number}. {_(each.title)}" for each in course())
    return WorkTable(headings, rows, True, [_("Name"), *(str(each.number) for each in course())])


def themes(pupils: Iterable[Pupil], solved: Mapping[str, list[str]]) -> WorkTable:
    ideas, rows = {each.id: each.theme for each in puzzles()}, []
    for pupil in pupils:
        ids = solved.get(pupil.id, [])
        counts, from_sets = Counter(map(ideas.get, ids)), sum(e.startswith(ID_PREFIX) for e in ids)
        rows.append(WorkRow(pupil.id, [pupil.label, *(counts[each] for each in Idea), from_sets]))
    headings = _("Name"), *map(theme, Idea), _("From a teacher")
    return WorkTable(headings, rows, False, list(map(_in_two_rows, headings)))


def hardest(items: Iterable[HardItem], title: Title) -> WorkTable:
    rows = [WorkRow(e.item, (title(e.item), e.tried, e.went_wrong, e.unsolved)) for e in items]
    return WorkTable((_("Exercise"), _("Tried it"), _("Went wrong"), _("Not solved")), rows)


def pupils_items(tries: Iterable[Try], stuck: Iterable[Stuck], title: Title) -> WorkTable:
    """Has a row for each step or puzzle: those that they are stuck on, and then the latest."""
    by_item, stuck_on = defaultdict(list), {each.item for each in stuck}
    for each in tries:
        by_item[each.item].append(each)
    rows = []
    for made in sorted(by_item.values(), key=lambda e: (e[0].item not in stuck_on, -e[-1].tried)):
        last, is_stuck = made[-1], made[0].item in stuck_on
        ending = _("Stuck") if is_stuck else _(_ENDINGS[last.ending])
        cells = title(last.item), ending, len(made), day_of(last.tried)
        rows.append(WorkRow(last.item, cells, is_stuck))
    return WorkTable((_("Exercise"), _("How it ended"), _("Tries"), _("Date")), rows)


def pupils_games(results: Sequence[Result]) -> WorkTable:
    """It names no other child."""
    rows = []
    for each in reversed(results):
        rival = level_name(each.opponent.level) if each.opponent.level else _("A friend")
        outcome = {WIN: _("Won"), DRAW: _("A draw")}.get(each.points, _("Lost"))
        cells = rival, outcome, each.size.replace("x", "×"), day_of(each.played)
        rows.append(WorkRow(each.game_id, cells))
    return WorkTable((_("Opponent"), _("Result"), _("Board"), _("Date")), rows)


def try_headings() -> list[Cell]:
    return [_("Name"), _("Date"), _("Exercise"), _("How it ended"), _("Wrong line")]


def try_cells(pupil: Pupil, made: Try, title: Title) -> list[Cell]:
    when = datetime.datetime.fromtimestamp(int(made.tried))
    line = str(made.wrong_line) if made.wrong_line else None
    return [pupil.label, when, title(made.item), _(_ENDINGS[made.ending]), line]


def game_headings() -> list[Cell]:
    return [_("Name"), _("Date"), _("Opponent"), _("Board"), _("Points")]


def game_cells(pupil: Pupil, result: Result) -> list[Cell]:
    level, when = result.opponent.level, datetime.datetime.fromtimestamp(int(result.played))
    rival = level_name(level) if level else result.opponent_name or _("A friend")
    return [pupil.label, when, rival, result.size.replace("x", "×"), result.points]


def _in_two_rows(heading: str) -> str:
    spaces = [place for place, letter in enumerate(heading) if letter == " "]
    cut = min(spaces, key=lambda place: abs(2 * place - len(heading)), default=0)
    return f"{heading[:cut]}\n{heading[cut + 1 :]}" if cut else heading

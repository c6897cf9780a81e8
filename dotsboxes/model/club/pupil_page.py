"""One pupil's page, for the teacher and for their parents. It names no other child."""

from collections import Counter
from dataclasses import replace
from functools import cached_property, partial

from dotsboxes.club import work_tables
from dotsboxes.club.register import Pupil
from dotsboxes.club.work import PupilWork, WrongLines
from dotsboxes.club.work_items import WorkItems
from dotsboxes.club.work_tables import WorkTable, day_of
from dotsboxes.i18n import _
from dotsboxes.model.club.item_board import ItemBoard, item_board
from dotsboxes.model.learn.report import Finding, Report, report_on
from dotsboxes.players.result import Result, Tally
from dotsboxes.players.tries import Try
from dotsboxes.storage.store import Store
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.course.stars import kept_at

_MOST_STUCK, _MOST_HARD = 2, 4  # that are spelled out


class PupilPage:
    """Each part is read when it is first wanted. The tables go back as far as `since`."""

    def __init__(
        self, store: Store, pupil: Pupil, work: PupilWork, items: WorkItems, since: float
    ) -> None:
        self.pupil = pupil
        self._store, self._work, self._items, self._since = store, work, items, since
        self._title = partial(items.title, is_private=True)

    @cached_property
    def report(self) -> Report:
        store, player = self._store, self.pupil.id
        ticks, mistakes = store.progress.ticks(player), store.mistakes.of(player)
        report = report_on(self.pupil.name, ticks, mistakes, self._results)
        return replace(report, hard=(*self._stuck, *report.hard)[:_MOST_HARD])

    def is_stuck_on(self, item: str) -> bool:
        return any(each.item == item for each in self._work.stuck)

    @property
    def _stuck(self) -> list[Finding]:
        detail = _("Missed {count} times in a row, most recently on {date}.")
        return [
            Finding(self._title(item), detail.format(count=misses, date=day_of(last)))
            for item, misses, last in self._work.stuck[:_MOST_STUCK]
        ]

    @property
    def lesson_stars(self) -> list[tuple[str, int]]:
        stars = self._store.progress.stars(self.pupil.id)
        return [(f"{each.number}. {_(each.title)}", kept_at(each, stars)) for each in course()]

    @cached_property
    def activity(self) -> list[Finding]:
        """Tells of the days, tries and games of the period."""
        times = [each.tried for each in self._tries] + [each.played for each in self._games]
        if not times:
            return [Finding(_("No work in this time"))]
        days = {"first": day_of(min(times)), "last": day_of(max(times))}
        work, games = self._work, Tally.of(self._games)._asdict()
        at_once = _("Right at once in {right} of {all} exercises")
        return [
            Finding(
                _("Days of work: {count}").format(count=len(set(map(day_of, times)))),
                _("From {first} to {last}").format(**days),
            ),
            Finding(
                _("Tries: {count}").format(count=work.tries),
                at_once.format(right=work.right_at_once, all=work.items) if work.items else "",
            ),
            Finding(
                _("Games: {count}").format(count=len(self._games)),
                _("Won {wins}, drawn {draws}, lost {losses}").format(**games),
            ),
        ]

    @cached_property
    def exercises(self) -> WorkTable:
        return work_tables.pupils_items(self._tries, self._work.stuck, self._title)

    @property
    def games(self) -> WorkTable:
        return work_tables.pupils_games(self._games)

    @property
    def telling_item(self) -> str:
        """Picks what they are stuck on, or else their latest slip, or else their latest try."""
        slips = (each for each in reversed(self._tries) if each.wrong_line)
        found = (*self._work.stuck[:1], next(slips, None), *self._tries[-1:])
        return next((each.item for each in found if each), "")

    def board(self, item: str) -> ItemBoard:
        """A wrong line's number is how often they drew it."""
        tries = self._store.tries.at(self.pupil.id, item)
        slips = [(each.wrong_line, each.lines_before) for each in tries if each.wrong_line]
        lines = dict(Counter(line for line, before in slips if not before).most_common())
        wrong = WrongLines(lines, len(slips) - sum(lines.values()))
        words = [_("Tries: {count}").format(count=len(tries))]
        if lines:
            words.append(_("A red number is how often they drew that wrong line."))
        return item_board(self._items.get(item, is_private=True), wrong, words)

    @cached_property
    def _tries(self) -> list[Try]:
        return self._store.tries.of(self.pupil.id, self._since)

    @cached_property
    def _results(self) -> list[Result]:
        return self._store.results.of(self.pupil.id)

    @cached_property
    def _games(self) -> list[Result]:
        return [each for each in self._results if each.played >= self._since]

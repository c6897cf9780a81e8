"""How the open class is getting on: who is stuck, and what is hard for all."""

import datetime
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.club import work_tables
from dotsboxes.club.register import Pupil
from dotsboxes.club.spreadsheet import Cell, Sheets
from dotsboxes.club.work import HardItem, PupilWork
from dotsboxes.club.work_items import WorkItem, WorkItems
from dotsboxes.club.work_tables import WorkTable
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.classes import Classes
from dotsboxes.model.club.item_board import ItemBoard, item_board
from dotsboxes.model.club.pupil_page import PupilPage
from dotsboxes.storage import class_work, tasks
from dotsboxes.storage.store import Store
from dotsboxes.teaching.puzzles.class_question import ClassQuestion

T = TypeVar("T")

_MOST_HARD = 30
_MOST_NAMES = 6
_NEWS_MILLISECONDS = 2000


class Period(Enum):
    WEEK = N_("Last 7 days")
    MONTH = N_("Last 30 days")
    ALL = N_("All time")

    @property
    def since(self) -> float:
        if self is Period.ALL:
            return 0
        first = datetime.date.today() - datetime.timedelta(6 if self is Period.WEEK else 29)
        return datetime.datetime.combine(first, datetime.time()).timestamp()


class ClassProgress(QObject):
    """It reads nothing until `reload`, which whoever shows it calls after `outdated`."""

    outdated = Signal()

    def __init__(self, store: Store, classes: Classes) -> None:
        super().__init__()
        self._store, self.classes = store, classes
        self.period = Period.MONTH
        self.hard: list[HardItem] = []
        self.items = self._new_items()
        self._wanted_period: Period | None = None
        self._work: dict[str, PupilWork] = {}
        self._news = QTimer(self, singleShot=True, interval=_NEWS_MILLISECONDS)
        self._news.timeout.connect(self.outdated)
        classes.changed.connect(self.outdated)

    def hear_of_work(self) -> None:
        """A whole class at work costs one count every two seconds."""
        if not self._news.isActive():
            self._news.start()

    def choose_period(self, period: Period) -> None:
        self._wanted_period = period
        self.outdated.emit()

    def reload(self) -> None:
        """Until a period is chosen it is the last month, or all time if that has no work."""
        self.items = self._new_items()
        is_recent = self._read(class_work.has_work_since, Period.MONTH.since)
        self.period = self._wanted_period or (Period.MONTH if is_recent else Period.ALL)
        self._work = self._read(class_work.by_pupil, self.period.since)
        self.hard = self._read(class_work.hardest, self.period.since, _MOST_HARD)

    @property
    def headline(self) -> str:
        pupils = self.classes.pupils
        if not (count := sum(bool(self._of(each).stuck) for each in pupils)):
            return _("Nobody is stuck") if self._work else _("No work yet")
        return _("Stuck: {count} of {all}").format(count=count, all=len(pupils))

    def overview(self) -> WorkTable:
        return work_tables.overview(self.classes.pupils, self._work, self.items.title)

    def lessons(self) -> WorkTable:
        return work_tables.lessons(self.classes.pupils, self._read(class_work.lesson_stars))

    def themes(self) -> WorkTable:
        return work_tables.themes(self.classes.pupils, self._read(class_work.solved_puzzles))

    def hardest(self) -> WorkTable:
        return work_tables.hardest(self.hard, self.items.title)

    def board(self, hard: HardItem) -> ItemBoard:
        """A wrong line's number is how many pupils drew it first."""
        wrong = self._read(class_work.first_wrong_lines, hard.item, self.period.since)
        words = [_("{went_wrong} of {tried} who tried it went wrong.").format(**hard._asdict())]
        for line, count in list(wrong.counts.items())[:1]:
            commonest = _("Commonest wrong line: {line}, drawn by {count}.")
            words.append(commonest.format(line=line, count=count))
        board = item_board(self.items.get(hard.item), wrong, words)
        stuck = [
            pupil.label
            for pupil in self.classes.pupils
            if any(each.item == hard.item for each in self._of(pupil).stuck)
        ]
        names = ", ".join(stuck[:_MOST_NAMES]) + "…" * (len(stuck) > _MOST_NAMES)
        told = [_("Stuck here: {names}").format(names=names)] if stuck else []
        return board._replace(findings=(*board.findings, *told))

    def page_of(self, pupil: Pupil) -> PupilPage:
        return PupilPage(self._store, pupil, self._of(pupil), self.items, self.period.since)

    def sheets(self) -> Sheets:
        """The last two have every try and game of the period, and are read as they are written."""
        headings, *rows = self.hardest().cells
        hardest = [[*headings, _("Commonest wrong line"), _("Drew that line")]]
        for hard, cells in zip(self.hard, rows, strict=True):
            wrong = self._read(class_work.first_wrong_lines, hard.item, self.period.since)
            line, count = next(iter(wrong.counts.items()), (None, None))
            hardest.append([*cells, str(line) if line else None, count])
        return {
            _("Pupils"): self.overview().cells,
            _("Lessons"): self.lessons().cells,
            _("Puzzles"): self.themes().cells,
            _("Hardest"): hardest,
            _("Tries"): self._all_tries(),
            _("Games played"): self._all_games(),
        }

    def _all_tries(self) -> Iterator[list[Cell]]:
        title = cache(self.items.title)
        yield work_tables.try_headings()
        for pupil in self.classes.pupils:
            for each in self._store.tries.of(pupil.id, self.period.since):
                yield work_tables.try_cells(pupil, each, title)

    def _all_games(self) -> Iterator[list[Cell]]:
        since = self.period.since
        yield work_tables.game_headings()
        for pupil in self.classes.pupils:
            for each in self._store.results.of(pupil.id):
                if each.played >= since:
                    yield work_tables.game_cells(pupil, each)

    def _of(self, pupil: Pupil) -> PupilWork:
        return self._work.get(pupil.id, PupilWork())

    def _read(self, count: Callable[..., T], *values: object) -> T:
        return self._store.database.read(lambda db: count(db, self.classes.chosen_id, *values))

    def _new_items(self) -> WorkItems:
        in_sets = cache(self._items_in_sets)
        return WorkItems(lambda item: in_sets().get(item) or self._asked_item(item))

    def _items_in_sets(self) -> dict[str, WorkItem]:
        found, sets = {}, self._store.puzzle_sets
        for puzzles in filter(None, map(sets.get, sets.ids())):
            for number, each in enumerate(puzzles.puzzles, 1):
                name = _("Puzzle {number}").format(number=number)
                found[each.id] = WorkItem.of(f"{name} · {puzzles.title}", ClassQuestion.of(each))
        return found

    def _asked_item(self, item: str) -> WorkItem | None:
        if not (found := self._store.database.read(lambda db: tasks.latest_problem(db, item))):
            return None
        asked = ClassQuestion(found.game(), found.question, item, found.aim, found.answers())
        return WorkItem.of(_("A question to the class"), asked)

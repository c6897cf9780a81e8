"""The names of a list, which the teacher checks before they are added to her class."""

from dataclasses import dataclass
from pathlib import Path

from dotsboxes.club.class_lists.reading import ClassList, read_file, read_text
from dotsboxes.club.register import Newcomer, no_room, objection_to, tidy_name
from dotsboxes.i18n import _
from dotsboxes.model.club.classes import Classes
from dotsboxes.players.profile import is_same_name, name_key
from dotsboxes.records.formats.text import RecordError
from dotsboxes.system.files import cannot_open


@dataclass
class ListedName:
    listed_as: str
    name: str
    is_known: bool  # The class has them already.
    is_wanted: bool


class Enrolment:
    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self.lists: list[ClassList] = []  # more than one only from a workbook
        self.chosen = 0
        self.entries: list[ListedName] = []
        self.trouble = ""

    @property
    def wanted(self) -> list[ListedName]:
        return [each for each in self.entries if each.is_wanted]

    def read_text(self, text: str) -> None:
        """It is called as she types, so her corrections to the other names are kept."""
        try:
            self._show([ClassList("", read_text(text))] if text.strip() else [])
        except RecordError as error:
            self._show([], str(error))

    def read_file(self, path: Path) -> None:
        try:
            self._show(read_file(path))
        except RecordError as error:
            self._show([], cannot_open(path.name, error))

    def choose(self, number: int) -> None:
        self.chosen, before = number, self.entries
        self.entries, self.trouble = [], ""
        try:
            names = self.lists[number].checked_names() if self.lists else []
        except RecordError as error:
            names, self.trouble = [], str(error)
        for name, is_known in zip(names, self._classes.already_in(names), strict=True):
            same = (e for e in before if (e.listed_as, e.is_known) == (name, is_known))
            kept = next(same, None)
            before = [each for each in before if each is not kept]
            self.entries.append(kept or ListedName(name, name, is_known, not is_known))

    def correct(self, number: int, typed: str, *, is_wanted: bool) -> None:
        """A name that is rubbed out is dropped."""
        entry, name = self.entries[number], tidy_name(typed)
        self.trouble = objection_to(name) if name else ""
        entry.name = name if name and not self.trouble else entry.name
        entry.is_wanted = is_wanted and bool(name)

    def remarks(self) -> list[str]:
        """Says of each entry what the teacher should know."""
        school_class = self._classes.chosen
        here, archived = (
            [name_key(each.name) for each in pupils]
            for pupils in (self._classes.pupils, school_class.archived if school_class else ())
        )
        everyone = [*here, *archived, *(name_key(each.name) for each in self.wanted)]

        def remark(entry: ListedName) -> str:
            key = name_key(entry.name)
            if entry.is_wanted:
                return _("Same name: gets a number") if everyone.count(key) > 1 else ""
            if not entry.is_known:
                return _("Left out")
            return (
                _("Archived") if key in archived and key not in here else _("In the class already")
            )

        return list(map(remark, self.entries))

    def add(self) -> bool:
        """Says whether they were added."""
        has_room = self._classes.enrol_all([Newcomer(e.name, e.listed_as) for e in self.wanted])
        self.trouble = "" if has_room else no_room()
        return has_room

    def _show(self, lists: list[ClassList], trouble: str = "") -> None:
        self.lists = lists
        title = self._classes.titles.get(self._classes.chosen_id, "")
        self.choose(next((n for n, e in enumerate(lists) if is_same_name(e.title, title)), 0))
        self.trouble = self.trouble or trouble

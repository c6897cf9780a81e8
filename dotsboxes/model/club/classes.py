"""The teacher's classes, the one that is open, and which of its tabs is on show."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QObject, Signal

from dotsboxes.club.one_time_codes import OneTimeCodes
from dotsboxes.club.register import MOST_PUPILS, Newcomer, Pupil, SchoolClass, tidy_name, tidy_title
from dotsboxes.i18n import N_, _
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.storage.store import Store
from dotsboxes.storage.work_copying import CopiedWork, take_out


class Tab(Enum):
    """They are shown in this order, and each value is the tab's name."""

    TODAY = N_("Today")
    PUPILS = N_("Pupils")
    PROGRESS = N_("Progress")
    TOURNAMENTS = N_("Tournaments")
    PAPER = N_("Puzzles and paper")


class Classes(QObject):
    changed = Signal()  # the classes, which one is chosen, or its register
    tab_changed = Signal()

    def __init__(self, store: Store, navigation: Navigation) -> None:
        super().__init__()
        self._store, self._navigation = store, navigation
        self.titles: dict[str, str] = {}  # by id, the oldest first
        self.chosen: SchoolClass | None = None  # None only while there is no class
        self.tab = Tab.TODAY
        self._added_work = defaultdict[str, list[list[CopiedWork]]](list)  # by class, in turn
        self.reload()

    @property
    def chosen_id(self) -> str:
        return self.chosen.id if self.chosen else ""

    @property
    def pupils(self) -> tuple[Pupil, ...]:
        """These are the chosen class's, without those who are archived."""
        return self.chosen.pupils if self.chosen else ()

    def open(self, tab: Tab | None = None) -> None:
        """Goes to the Class page. A class with nobody in it opens at its register."""
        self.reload()
        self.show_tab(tab or (self.tab if self.pupils else Tab.PUPILS))
        self._navigation.go(Page.CLASS)

    def show_tab(self, tab: Tab) -> None:
        if tab is not self.tab:
            self.tab = tab
            self.tab_changed.emit()

    def reload(self) -> None:
        """Another window or a command may have changed them."""
        self._show(self.chosen_id)

    def choose(self, class_id: str) -> None:
        self._store.classes.note_opened(class_id)
        self._show(class_id)

    def add(self, title: str) -> str:
        """Makes a class, chooses it, and returns its id."""
        self._show(class_id := self._store.classes.add(tidy_title(title)))
        return class_id

    def objection_to_title(self, typed: str, *, is_new: bool) -> str:
        """Says why a class cannot be called this, if it cannot."""
        if not (title := tidy_title(typed)):
            return _("The class needs a name.")
        taken = self._store.classes.called(title)
        if taken and (is_new or taken != self.chosen_id):
            return _("There is a class called {title} already.").format(title=title)
        return ""

    def rename(self, title: str) -> None:
        self._store.classes.rename(self.chosen_id, tidy_title(title))
        self.reload()

    def delete(self) -> None:
        """The class waits in the trash, with its pupils and all their work."""
        self._store.classes.delete(self.chosen_id)
        self.reload()

    @property
    def can_undo(self) -> bool:
        return bool(self._store.classes.deleted())

    def undo(self) -> None:
        """Brings back the class that was last deleted, and chooses it."""
        for class_id, deletion in self._store.classes.deleted()[:1]:
            self._store.trash.bring_back(deletion)
            self.choose(class_id)

    def already_in(self, names: Sequence[str]) -> list[bool]:
        return self._store.classes.already_in(self.chosen_id, names)

    def enrol(self, names: Sequence[str]) -> None:
        """Adds those whom the chosen class does not have."""
        self._store.classes.enrol(self.chosen_id, [Newcomer(name, name) for name in names])
        self.reload()

    def enrol_all(self, newcomers: Sequence[Newcomer]) -> bool:
        """Adds namesakes too. It says whether there was room."""
        added = self._store.classes.enrol(self.chosen_id, newcomers, are_new=True)
        self.reload()
        return added is not None

    def rename_pupil(self, pupil: Pupil, name: str) -> None:
        self._store.classes.rename_pupil(pupil.id, tidy_name(name))
        self.reload()

    def reset_pictures(self, pupil: Pupil) -> None:
        self._store.classes.reset_pictures(pupil.id)
        self.reload()

    def give_codes(self, pupils: Sequence[Pupil]) -> OneTimeCodes:
        return self._store.classes.give_codes(pupils)

    def archive(self, pupil: Pupil) -> None:
        """They can no longer sign in, and their work is kept."""
        self._store.classes.set_archived(pupil.id, True)
        self.reload()

    def bring_back(self, pupil: Pupil) -> bool:
        """Says whether there was room."""
        self.reload()
        if has_room := len(self.pupils) < MOST_PUPILS:
            self._store.classes.set_archived(pupil.id, False)
            self.reload()
        return has_room

    def note_added_work(self, copies: list[CopiedWork]) -> None:
        """`copies` fills as the work is added."""
        self._added_work[self.chosen_id].append(copies)

    @property
    def has_added_work(self) -> bool:
        return any(self._added_work[self.chosen_id])

    def take_out_added_work(self) -> None:
        """Undoes the last adding of work to the chosen class in this window."""
        addings = self._added_work[self.chosen_id]
        while addings and not addings[-1]:
            addings.pop()
        if addings:
            self._store.database.change_each(addings.pop()[::-1], take_out)
            self.changed.emit()

    def _show(self, class_id: str) -> None:
        stored = self._store.classes
        now = stored.titles(), stored.get(class_id) or stored.get(stored.last_opened())
        if now != (self.titles, self.chosen):
            self.titles, self.chosen = now
            self.changed.emit()

"""The teacher's classes, the one that is open, and which of its tabs is on show."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QObject, Signal

from dotsboxes.club.register import Newcomer, Pupil, SchoolClass
from dotsboxes.i18n import N_
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.storage.store import Store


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
        self._show(class_id := self._store.classes.add(title))
        return class_id

    def enrol(self, names: Sequence[str]) -> None:
        """Adds those whom the chosen class does not have."""
        self._store.classes.enrol(self.chosen_id, [Newcomer(name, name) for name in names])
        self.reload()

    def _show(self, class_id: str) -> None:
        stored = self._store.classes
        now = stored.titles(), stored.get(class_id) or stored.get(stored.last_opened())
        if now != (self.titles, self.chosen):
            self.titles, self.chosen = now
            self.changed.emit()

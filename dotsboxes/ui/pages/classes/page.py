"""The Class page: a heading of its own, over the tab that is on show."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from dotsboxes.model.club.classes import Classes, Tab
from dotsboxes.records.record import Record
from dotsboxes.ui.pages.base import BasePage, LazyPage
from dotsboxes.ui.pages.classes.first_class import FirstClass
from dotsboxes.ui.pages.classes.heading import ClassHeading
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column


class ClassPage(LazyPage):
    """Each tab is a page too, and answers the menus while it is on show."""

    def __init__(
        self,
        look: Look,
        classes: Classes,
        builders: Mapping[Tab, Callable[[], BasePage]],
        commands: Callable[[], Mapping[str, Callable[[], object]]],
        leave: Callable[[], object],
        foot: QWidget,
    ) -> None:
        super().__init__()
        self._classes = classes
        self._builders: dict[Tab | None, Callable[[], BasePage]] = dict(builders.items())
        self._builders[None] = partial(FirstClass, look, classes)
        self._built: dict[Tab | None, BasePage] = {}
        self._stack = QStackedWidget()
        tabs = [tab for tab in Tab if tab in builders]
        self.heading = ClassHeading(look, classes, tabs, commands, leave)
        parts = self.heading, self._stack, foot
        self.setLayout(column(*parts, spacing=metrics.BELOW_HEADING, stretch=[0, 1]))
        self.refresh_on(classes.changed, classes.tab_changed, look.changed)

    @property
    def tab(self) -> BasePage:
        """It is built the first time that it is wanted."""
        if (tab := self._wanted) not in self._built:
            page = self._built[tab] = self._builders[tab]()
            page.changed.connect(self.changed)
            self._stack.addWidget(page)
        return self._built[tab]

    @property
    def record(self) -> Record | None:
        return self.tab.record

    @property
    def shown(self) -> Record | None:
        return self.tab.shown

    def can_take(self, action_id: str) -> bool:
        return self.tab.can_take(action_id)

    def take(self, action_id: str) -> None:
        self.tab.take(action_id)

    def print(self) -> bool:
        return self.tab.print()

    def project(self) -> bool:
        return self.tab.project()

    def showEvent(self, event: QShowEvent) -> None:
        self._classes.reload()
        self.refresh()

    def refresh(self) -> None:
        self.heading.refresh(self._wanted)
        if self.focusProxy() is not (tab := self.tab):
            self._stack.setCurrentWidget(tab)
            self.setFocusProxy(tab)
            if self.window().focusWidget() not in self.heading.children():
                tab.setFocus()
        self.changed.emit()

    @property
    def _wanted(self) -> Tab | None:
        tab = self._classes.tab if self._classes.tab in self._builders else Tab.PUPILS
        return tab if self._classes.chosen or tab is Tab.TOURNAMENTS else None

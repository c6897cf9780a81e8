"""The Class page: a heading of its own, over the tab that is on show."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QStackedWidget

from dotsboxes.i18n import N_
from dotsboxes.model.club.classes import Classes, Tab
from dotsboxes.records.record import Record
from dotsboxes.ui.pages.base import BasePage, LazyPage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, label, row, translated_button


class ClassPage(LazyPage):
    """Each tab is a page too, and answers the menus while it is on show."""

    def __init__(
        self,
        look: Look,
        classes: Classes,
        builders: Mapping[Tab, Callable[[], BasePage]],
        leave: Callable[[], object],
    ) -> None:
        super().__init__()
        self._classes, self._builders = classes, builders
        self._built: dict[Tab, BasePage] = {}
        self._stack = QStackedWidget()
        self._title = label(style="title", wrap=False)
        tabs = [
            translated_button(tab.value, partial(classes.show_tab, tab))
            for tab in Tab
            if tab in builders
        ]
        heading = row(self._title, *tabs, None, translated_button(N_("Back to the game"), leave))
        self.setLayout(column(heading, self._stack, stretch=[0, 1]))
        self.refresh_on(classes.changed, classes.tab_changed, look.changed)

    @property
    def tab(self) -> BasePage:
        """It is built the first time that it is wanted."""
        wanted = self._classes.tab
        tab = wanted if wanted in self._builders and self._classes.chosen else Tab.PUPILS
        if tab not in self._built:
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

    def refresh(self) -> None:
        self._title.setText(self._classes.chosen.title if self._classes.chosen else "")
        self._stack.setCurrentWidget(self.tab)
        self.setFocusProxy(self.tab)
        self.changed.emit()

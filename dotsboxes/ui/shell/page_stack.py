"""The window's pages, and the tabs that choose among them. A page is built when first shown."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar

from dotsboxes.i18n import N_, _
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import announce

# Each tab's name, its own page, and the others that lie under it.
TABS = (
    (
        N_("Play"),
        Page.PLAY,
        (Page.NEW_GAME, Page.REVIEW, Page.STORY, Page.SETUP, Page.ROOM, Page.WATCH),
    ),
    (N_("Learn"), Page.PATH, (Page.LESSON,)),
    (N_("Puzzles"), Page.PUZZLES, (Page.PUZZLE, Page.SETS)),
    (N_("Games"), Page.GAMES, ()),
    (N_("Players"), Page.PLAYERS, (Page.TOURNAMENT,)),
)


class PageStack(QStackedWidget):
    changed = Signal()  # the page on show, or what it can do

    def __init__(self, navigation: Navigation, build: Callable[[Page], BasePage]) -> None:
        super().__init__()
        self._navigation = navigation
        self._build = build
        self._built: dict[Page, BasePage] = {}
        navigation.changed.connect(self._show)
        self._show()

    @property
    def page(self) -> BasePage:
        page = self.currentWidget()
        assert isinstance(page, BasePage)
        return page

    @property
    def board_page(self) -> BoardPage | None:
        return self.page if isinstance(self.page, BoardPage) else None

    def celebrate(self, text: str) -> None:
        if self.board_page:
            self.board_page.celebration.start(text)
            announce(self, text)

    def _show(self) -> None:
        page = self._navigation.page
        if page not in self._built:
            widget = self._built[page] = self._build(page)
            self.addWidget(widget)
            widget.changed.connect(self.changed)
        self.setCurrentWidget(self._built[page])
        self.setFocusProxy(self._built[page])
        self.setFocus()
        self.changed.emit()


class Tabs(QTabBar):
    def __init__(self, navigation: Navigation, look: Look) -> None:
        super().__init__()
        self._navigation = navigation
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The View menu has their keys.
        for _tab in TABS:
            self.addTab("")
        self.tabBarClicked.connect(self._go)
        navigation.changed.connect(self._refresh)
        navigation.confined.connect(self._refresh)
        look.changed.connect(self._refresh)
        self._refresh()

    def _go(self, index: int) -> None:
        if index >= 0:
            self._navigation.go(TABS[index][1])

    def _refresh(self) -> None:
        for index, (name, page, under) in enumerate(TABS):
            self.setTabText(index, _(name))
            self.setTabEnabled(index, self._navigation.can_go(page))
            if self._navigation.place in (page, *under):
                self.setCurrentIndex(index)

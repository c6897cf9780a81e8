"""The window's pages, and the tabs that choose among them. A page is built when first shown."""

import importlib

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar

from dotsboxes.i18n import N_, _
from dotsboxes.model.app import AppModel
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.ui.board.sounds import BoardSounds
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.shell.commands import Commands
from dotsboxes.ui.style.look import Look

_CLASSES = {
    Page.PLAY: ("play.page", "PlayPage"),
    Page.REVIEW: ("review.page", "ReviewPage"),
    Page.LESSONS: ("learn.lessons", "LessonsPage"),
    Page.LESSON: ("learn.lessons", "LessonPage"),
    Page.PUZZLES: ("learn.puzzles", "PuzzlesPage"),
    Page.PUZZLE: ("learn.puzzles", "PuzzlePage"),
    Page.GAMES: ("library.page", "GamesPage"),
    Page.SETUP: ("setup", "SetupPage"),
    Page.DEMO: ("demo", "DemoPage"),
}
# Each tab's name, its own page, and the others that lie under it.
TABS = (
    (N_("Play"), Page.PLAY, (Page.REVIEW, Page.SETUP)),
    (N_("Learn"), Page.LESSONS, (Page.LESSON,)),
    (N_("Puzzles"), Page.PUZZLES, (Page.PUZZLE,)),
    (N_("Games"), Page.GAMES, ()),
)


class PageStack(QStackedWidget):
    def __init__(self, model: AppModel, look: Look, commands: Commands) -> None:
        super().__init__()
        self._commands = commands
        self._model = model
        self._look = look
        self.built: dict[Page, BasePage] = {}
        model.navigation.changed.connect(self._show)
        self._show()

    @property
    def page(self) -> BasePage:
        return self.built[self._model.navigation.page]

    @property
    def board_page(self) -> BoardPage | None:
        page = self.currentWidget()
        return page if isinstance(page, BoardPage) else None

    def _show(self) -> None:
        page = self._model.navigation.page
        if page not in self.built:
            module, name = _CLASSES[page]
            make = getattr(importlib.import_module(f"dotsboxes.ui.pages.{module}"), name)
            extra = [self._commands] if page in (Page.GAMES, Page.SETUP) else []
            widget = self.built[page] = make(self._model, self._look, *extra)
            self.addWidget(widget)
            if isinstance(widget, BoardPage):
                BoardSounds(widget.board, self._model.preferences)
        self.setCurrentWidget(self.built[page])
        self.setFocusProxy(self.built[page])
        self.setFocus()


class Tabs(QTabBar):
    def __init__(self, navigation: Navigation, look: Look) -> None:
        super().__init__()
        self._navigation = navigation
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The View menu has their keys.
        for _tab in TABS:
            self.addTab("")
        self.tabBarClicked.connect(self._go)
        navigation.changed.connect(self._refresh)
        look.changed.connect(self._refresh)
        self._refresh()

    def _go(self, index: int) -> None:
        if index >= 0:
            self._navigation.go(TABS[index][1])

    def _refresh(self) -> None:
        for index, (name, page, under) in enumerate(TABS):
            self.setTabText(index, _(name))
            if self._navigation.place in (page, *under):
                self.setCurrentIndex(index)

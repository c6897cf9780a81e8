"""Which page the window shows."""

from collections.abc import Callable, Container
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal


class Page(Enum):
    PLAY = auto()
    NEW_GAME = auto()
    REVIEW = auto()
    STORY = auto()
    PATH = auto()
    LESSON = auto()
    PUZZLES = auto()
    PUZZLE = auto()
    SETS = auto()
    SLIDES = auto()
    LAND = auto()
    GROWN_UPS = auto()
    GAMES = auto()
    PLAYERS = auto()
    CLASS = auto()
    ROOM = auto()
    WATCH = auto()
    SETUP = auto()
    DEMO = auto()
    QUESTION = auto()  # that a teacher asks


class Navigation(QObject):
    """The page on show. Whatever works for a page stops when it is left."""

    changed = Signal()
    closed = Signal()
    confined = Signal()  # or let go again
    refused = Signal()  # a page, while it is confined

    def __init__(self, pages: Container[Page] = frozenset(Page)) -> None:
        super().__init__()
        self.pages = pages  # that there are. A browser has fewer than the window.
        self.page = Page.PLAY
        self.place = Page.PLAY  # the page, or the one that a demo or a question goes back to
        self.previous = Page.PLAY  # the page before this one
        self._is_confined = False

    def can_go(self, page: Page) -> bool:
        return not self._is_confined or page in (Page.PLAY, Page.ROOM)

    def confine(self, is_confined: bool) -> None:
        """Keeps the player at a game with another computer, since other pages could help them."""
        if is_confined != self._is_confined:
            self._is_confined = is_confined
            self.confined.emit()

    def go(self, page: Page) -> None:
        if not self.can_go(page):
            self.refused.emit()
        elif page is not self.page and page in self.pages:
            self.previous, self.page = self.page, page
            self.place = self.place if page in (Page.DEMO, Page.QUESTION) else page
            self.changed.emit()

    def on_leaving(self, page: Page, stop: Callable[[], object]) -> None:
        """A demonstration or a question does not count as leaving the page that it goes back to."""
        self.changed.connect(lambda: page in (self.page, self.place) or stop())
        self.closed.connect(stop)

    def close(self) -> None:
        """The window is going, which leaves every page."""
        self.closed.emit()

    def go_back(self) -> None:
        self.go(self.place)

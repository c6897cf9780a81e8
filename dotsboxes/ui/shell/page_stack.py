"""The window's pages. A page is built when first shown."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.widgets.makers import announce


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

"""For a projector: the whole screen for a page with a board, without the menus and the tabs."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.navigation import Page
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.shell.page_stack import PageStack
from dotsboxes.ui.widgets.makers import show_dialog


class Presentation(QObject):
    changed = Signal()

    def __init__(
        self, frame: QMainWindow, model: AppModel, pages: PageStack, heading: QWidget
    ) -> None:
        super().__init__(frame)
        self._frame = frame
        self._model = model
        self._pages = pages
        self._heading = heading
        self._page: BoardPage | None = None
        self._state_before = frame.windowState()
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), frame, self._on_escape)
        self._escape.setEnabled(False)
        model.navigation.changed.connect(self._on_new_page)
        model.navigation.changed.connect(self._show_heading)
        model.session.toss.changed.connect(self._skip_the_toss)

    @property
    def is_on(self) -> bool:
        return self._page is not None

    def toggle(self) -> None:
        if self._page:
            self.leave()
            return
        if self._pages.page.project():
            return
        if self._model.navigation.page is Page.CLASS:
            self._show_the_code()
            return
        if not self._pages.board_page:
            self._model.navigation.go(Page.PLAY)
        self._state_before = self._frame.windowState()
        self._frame.setWindowState(self._state_before | Qt.WindowState.WindowFullScreen)
        self._set(self._pages.board_page)

    def leave(self) -> None:
        if self._page:
            self._frame.setWindowState(self._state_before)
            self._set(None)

    def _show_the_code(self) -> None:
        """Stands in for a tab of the Class page that has nothing of its own to project."""
        from dotsboxes.ui.pages.room.code_projector import CodeProjector

        if rooms := self._model.today.rooms:
            show_dialog(CodeProjector(self._pages.page, rooms))
        else:
            self._model.notices.answer(_("There is no code to show until the room is open."))

    def _on_escape(self) -> None:
        """Where the page has a use for it, such as leaving a variation, that comes first."""
        keys = self._page.steering_keys() if self._page else {}
        keys.get(Qt.Key.Key_Escape, self.leave)()

    def _on_new_page(self) -> None:
        """A new game starts at once, as the last one did. A page with no board ends it."""
        if not self._page:
            return
        if self._model.navigation.page is Page.NEW_GAME:
            self._model.current_game.new_game()
        elif self._pages.board_page:
            self._set(self._pages.board_page)
        else:
            self.leave()
            if self._model.navigation.page is Page.CLASS:  # The class must not see its answers.
                self._pages.page.project()

    def _set(self, page: BoardPage | None) -> None:
        if self._page and self._page is not page:
            self._page.present(None)
        if page:
            page.present(self.leave)
        self._page = page
        self._frame.menuBar().setHidden(bool(page))
        self._show_heading()
        self._escape.setEnabled(bool(page))
        self._model.game.coach.mute(bool(page))
        self._skip_the_toss()
        self.changed.emit()

    def _show_heading(self) -> None:
        """The Class page has a heading of its own."""
        self._heading.setHidden(bool(self._page) or self._model.navigation.page is Page.CLASS)

    def _skip_the_toss(self) -> None:
        """It would wait for a card that nobody can see."""
        if self._page:
            self._model.session.toss.end()

"""What is in the main window. It wires the parts together, and does nothing else."""

from functools import partial

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.navigation import Page
from dotsboxes.model.play.session import Hold
from dotsboxes.resources import asset
from dotsboxes.ui.shell.commands import Commands
from dotsboxes.ui.shell.frame import Frame
from dotsboxes.ui.shell.heading import Heading
from dotsboxes.ui.shell.menus import Menus
from dotsboxes.ui.shell.notice_bar import AnswerBar, TroubleBar
from dotsboxes.ui.shell.page_builder import build_page
from dotsboxes.ui.shell.page_stack import PageStack
from dotsboxes.ui.shell.presentation import Presentation
from dotsboxes.ui.shell.text_size_keys import add_text_size_keys
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.drops import accept_as_copy, welcome_drag
from dotsboxes.ui.widgets.makers import column, retranslate


class WindowContents(QWidget):
    def __init__(self, frame: Frame, model: AppModel) -> None:
        super().__init__()
        self.frame = frame
        self.model = model
        self.look = Look(model.preferences, model.reader, frame.size(), self)
        self.commands = commands = Commands(frame, model, self.look)
        self.pages = PageStack(model.navigation, partial(build_page, commands))
        model.notices.cheered.connect(self.pages.celebrate)
        commands.on_show = lambda: self.pages.page.record or model.session.record
        commands.on_board = lambda: self.pages.page.shown or model.session.record
        self.heading = heading = Heading(model, self.look, commands.game.choose_learner)
        parts = heading, TroubleBar(self.look, model.notices), self.pages
        self._column = layout = column(*parts, spacing=metrics.BELOW_HEADING, stretch=[0, 0, 1])
        layout.setContentsMargins(metrics.MARGINS)
        self.setLayout(layout)
        self._answer = AnswerBar(self.look, model.notices, model.navigation, self, heading)

        self._presentation = presentation = Presentation(frame, model, self.pages, heading)
        self.setAcceptDrops(True)
        frame.setWindowIcon(QIcon(str(asset("icon.svg"))))
        commands.present = presentation.toggle
        frame.setMenuBar(Menus(commands, self.pages))
        frame.setCentralWidget(self)
        frame.menuBar().show()
        self.show()  # At once, so that keys and clicks that are already waiting find the board.
        frame.ask_before_closing = commands.ask_before_closing
        frame.resized.connect(self.look.fit)
        model.greeting.who_wanted.connect(commands.game.choose_learner)
        model.greeting.name_wanted.connect(self._ask_for_a_name)
        add_text_size_keys(frame, self.look)
        frame.covered.connect(lambda is_covered: model.session.hold(Hold.COVERED, is_covered))
        frame.covered.connect(model.reader.cover)
        frame.activated.connect(model.players.reload)  # Another window may have erased one.
        model.room_loader.changed.connect(self._follow_the_teacher)
        model.room_loader.changed.connect(self._remind_of_claims)
        frame.activated.connect(self._reload_classes)
        self.look.changed.connect(self._retranslate)
        self.look.changed.connect(self._fit_heights)
        self._fit_heights()
        self.pages.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._answer.refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        welcome_drag(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self.commands.take(event.mimeData())

    def _follow_the_teacher(self) -> None:
        """The covers are loaded when they are first wanted, and then follow her by themselves."""
        if (rooms := self.model.room_loader.loaded) and rooms.following.is_paused:
            from dotsboxes.ui.shell.eyes_up import EyesUpCovers

            self.model.room_loader.changed.disconnect(self._follow_the_teacher)
            EyesUpCovers(self.frame, self.look, rooms.following)

    def _remind_of_claims(self) -> None:
        """The strip is loaded when a child first waits, and then follows the room by itself."""
        if (rooms := self.model.room_loader.loaded) and rooms.claims.all:
            from dotsboxes.ui.shell.claims_reminder import ClaimsReminder

            self.model.room_loader.changed.disconnect(self._remind_of_claims)
            self._column.addWidget(
                strip := ClaimsReminder(self.model, self.look, self._presentation)
            )
            strip.refresh()

    def _reload_classes(self) -> None:
        if self.model.navigation.page is Page.CLASS:
            self.model.classes.reload()

    def _fit_heights(self) -> None:
        self.frame.menuBar().setFixedHeight(self.look.px(metrics.MENU_HEIGHT))

    def _retranslate(self) -> None:
        retranslate(self.frame)
        self.frame.setWindowTitle(_("Dots and Boxes"))

    def _ask_for_a_name(self) -> None:
        """Not over another dialog or a menu, and not on a projector."""
        is_busy = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if not is_busy and not self.heading.isHidden():
            self.commands.game.ask_for_a_name()

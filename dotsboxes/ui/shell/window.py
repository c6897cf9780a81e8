"""What is in the main window. It wires the parts together, and does nothing else."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.navigation import Page
from dotsboxes.model.play.session import Hold
from dotsboxes.records import words
from dotsboxes.records.record import Colour
from dotsboxes.resources import asset
from dotsboxes.ui.shell.commands import Commands
from dotsboxes.ui.shell.frame import Frame
from dotsboxes.ui.shell.menus import Menus
from dotsboxes.ui.shell.notice_bar import AnswerBar, TroubleBar
from dotsboxes.ui.shell.page_builder import build_page
from dotsboxes.ui.shell.page_stack import PageStack, Tabs
from dotsboxes.ui.shell.presentation import Presentation
from dotsboxes.ui.style import icons, metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, column, holding, label, literal, retranslate, row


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
        self._size = label(style="faint", wrap=False)
        self._learner = button("", commands.game.choose_learner, "slim")
        self._room = button("", partial(model.navigation.go, Page.ROOM), "beside_tabs")
        tabs = Tabs(model.navigation, self.look)
        self._heading = heading = holding(row(tabs, self._room, None, self._size, self._learner))
        parts = heading, TroubleBar(model.notices), self.pages
        layout = column(*parts, spacing=metrics.BELOW_HEADING, stretch=[0, 0, 1])
        layout.setContentsMargins(metrics.MARGINS)
        self.setLayout(layout)
        self._answer = AnswerBar(model.notices, self, (tabs, self._room))

        presentation = Presentation(frame, model, self.pages, heading)
        self.setAcceptDrops(True)
        frame.setWindowIcon(QIcon(str(asset("icon.svg"))))
        frame.setMenuBar(Menus(commands, self.pages, presentation.toggle))
        frame.setCentralWidget(self)
        frame.menuBar().show()
        self.show()  # At once, so that keys and clicks that are already waiting find the board.
        frame.ask_before_closing = commands.ask_before_closing
        frame.resized.connect(self.look.fit)
        model.session.began.connect(self._name_things)
        model.seating.changed.connect(self._name_things)
        model.room_loader.changed.connect(self._offer_the_room)
        frame.covered.connect(lambda is_covered: model.session.hold(Hold.COVERED, is_covered))
        frame.covered.connect(model.reader.cover)
        model.navigation.changed.connect(self._name_things)
        self.pages.changed.connect(self._name_size)
        self.look.changed.connect(self._retranslate)
        self.look.changed.connect(self._fit_heights)
        self._fit_heights()
        self._name_things()
        self.pages.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._answer.refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # Never a move, which deletes the file.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.commands.take(event.mimeData())

    def _fit_heights(self) -> None:
        self.frame.menuBar().setFixedHeight(self.look.px(metrics.MENU_HEIGHT))
        self._heading.setFixedHeight(self.look.px(metrics.HEADING_HEIGHT))

    def _retranslate(self) -> None:
        retranslate(self.frame)
        self._name_things()

    def _offer_the_room(self) -> None:
        rooms = self.model.room_loader.current
        self._room.setText(_("Room") + (" ●" if rooms and rooms.has_a_question else ""))
        self._room.setVisible(rooms is not None)

    def _name_size(self) -> None:
        has_size = self.model.navigation.place in (Page.PLAY, Page.REVIEW)
        page = self.pages.board_page if has_size else None
        self._size.setText(words.size(page.board.game.grid) if page else "")

    def _name_things(self) -> None:
        self._offer_the_room()
        self.frame.setWindowTitle(_("Dots and Boxes"))
        place, learner = self.model.navigation.place, self.model.seating.learner
        self._name_size()
        self._learner.setVisible(place in (Page.PATH, Page.PUZZLES, Page.GAMES))
        if not self._learner.isHidden():
            symbol = learner.symbol if learner else None
            self._learner.setIcon(icons.of_symbol(symbol, self.look.theme.strong(Colour.ORANGE)))
            self._learner.setText(literal(learner.label[:12] if learner else _("Guest")))
            self._learner.setToolTip(_("Who is learning?"))

"""What is in the main window. It wires the parts together, and does nothing else."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.navigation import Page
from dotsboxes.records import words
from dotsboxes.resources import asset
from dotsboxes.ui.shell.commands import Commands
from dotsboxes.ui.shell.frame import Frame
from dotsboxes.ui.shell.menus import Menus
from dotsboxes.ui.shell.notice_bar import AnswerBar, TroubleBar
from dotsboxes.ui.shell.page_stack import PageStack, Tabs
from dotsboxes.ui.shell.presentation import Presentation
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, holding, label, retranslate, row


class WindowContents(QWidget):
    def __init__(self, frame: Frame, model: AppModel) -> None:
        super().__init__()
        self.frame = frame
        self.model = model
        self.look = Look(model.preferences, frame.size(), self)
        self._commands = commands = Commands(frame, model, self.look)
        self.pages = PageStack(model, self.look, commands)
        commands.on_show = lambda: self.pages.page.record or model.table.board.record
        self._size = label(style="faint", wrap=False)
        tabs = Tabs(model.navigation, self.look)
        self._heading = heading = holding(row(tabs, None, self._size))
        layout = column(
            heading, TroubleBar(model.notices), self.pages, spacing=metrics.BELOW_HEADING
        )
        layout.setStretch(2, 1)
        layout.setContentsMargins(metrics.MARGINS)
        self.setLayout(layout)
        self._answer = AnswerBar(model.notices, self, tabs)

        presentation = Presentation(frame, model, self.pages, heading)
        self.setAcceptDrops(True)
        frame.setWindowIcon(QIcon(str(asset("icon.svg"))))
        frame.setMenuBar(Menus(frame, model, commands, self.pages, presentation.toggle))
        frame.setCentralWidget(self)
        frame.menuBar().show()
        self.show()  # At once, so that keys and clicks that are already waiting find the board.
        frame.resized.connect(self.look.fit)
        model.table.game_replaced.connect(self._name_things)
        model.navigation.changed.connect(self._name_things)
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
        self._commands.take(event.mimeData())

    def _fit_heights(self) -> None:
        self.frame.menuBar().setFixedHeight(self.look.px(metrics.MENU_HEIGHT))
        self._heading.setFixedHeight(self.look.px(metrics.HEADING_HEIGHT))

    def _retranslate(self) -> None:
        retranslate(self.frame)
        self._name_things()

    def _name_things(self) -> None:
        self.frame.setWindowTitle(_("Dots and Boxes"))
        is_on_game = self.model.navigation.place in (Page.PLAY, Page.REVIEW)
        self._size.setText(words.size(self.model.table.board.game.grid) if is_on_game else "")

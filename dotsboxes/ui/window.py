"""The main window, which wires the parts together."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from dotsboxes.i18n import N_, _
from dotsboxes.model.app import AppModel
from dotsboxes.records import words
from dotsboxes.resources import asset
from dotsboxes.ui.commands import Commands
from dotsboxes.ui.look import DESIGN_SIZE, Look
from dotsboxes.ui.menus import Menus
from dotsboxes.ui.notice_bar import NoticeBar
from dotsboxes.ui.play.page import PlayPage
from dotsboxes.ui.sounds import BoardSounds
from dotsboxes.ui.widgets import column, holding, label, retranslate, row, translated

SMALLEST = QSize(720, 520)  # fits an 800 by 600 screen, with its title bar and panel


class MainWindow(QMainWindow):
    def __init__(self, model: AppModel) -> None:
        super().__init__()
        self.model = model
        size = DESIGN_SIZE.boundedTo(self.screen().availableSize() * 0.92).expandedTo(SMALLEST)
        self.look = Look(model.preferences, size, self)
        self.setMinimumSize(SMALLEST)
        self.resize(size)
        self.setWindowIcon(QIcon(str(asset("icon.svg"))))
        self.setMenuBar(Menus(self, model, Commands(self, model, self.look)))

        self.play = PlayPage(model.table, self.look)
        self.notice_bar = NoticeBar(model.notices)
        self._size = label(style="faint", wrap=False)
        heading = translated(label(style="heading", wrap=False), N_("Dots and Boxes"))
        layout = column(row(heading, None, self._size), self.notice_bar, self.play)
        layout.setStretch(2, 1)
        layout.setContentsMargins(20, 10, 20, 18)
        self.setCentralWidget(holding(layout))
        BoardSounds(model.table.board, model.preferences)

        model.table.game_replaced.connect(self._name_things)
        self.look.changed.connect(self._retranslate)
        self._name_things()
        self.play.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.look.fit(event.size())

    def _retranslate(self) -> None:
        retranslate(self)
        self._name_things()

    def _name_things(self) -> None:
        self.setWindowTitle(_("Dots and Boxes"))
        self._size.setText(words.size(self.model.table.board.game.grid))

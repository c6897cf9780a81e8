"""What is in the main window. It wires the parts together, and does nothing else."""

from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.app import AppModel
from dotsboxes.records import words
from dotsboxes.resources import asset
from dotsboxes.ui.commands import Commands
from dotsboxes.ui.frame import Frame
from dotsboxes.ui.look import Look
from dotsboxes.ui.menus import Menus
from dotsboxes.ui.notice_bar import AnswerBar, TroubleBar
from dotsboxes.ui.play.page import PlayPage
from dotsboxes.ui.sounds import BoardSounds
from dotsboxes.ui.widgets import column, label, retranslate, row, translated


class WindowContents(QWidget):
    def __init__(self, frame: Frame, model: AppModel) -> None:
        super().__init__()
        self.frame = frame
        self.model = model
        self.look = Look(model.preferences, frame.size(), self)
        self.play = PlayPage(model.table, self.look)
        self._size = label(style="faint", wrap=False)
        heading = translated(label(style="heading", wrap=False), N_("Dots and Boxes"))
        layout = column(row(heading, None, self._size), TroubleBar(model.notices), self.play)
        layout.setStretch(2, 1)
        layout.setContentsMargins(20, 10, 20, 18)
        self.setLayout(layout)
        self._answer = AnswerBar(model.notices, self)
        BoardSounds(model.table.board, model.preferences)

        frame.setWindowIcon(QIcon(str(asset("icon.svg"))))
        frame.setMenuBar(Menus(frame, model, Commands(frame, model, self.look)))
        frame.setCentralWidget(self)
        frame.menuBar().show()
        self.show()  # At once, so that keys and clicks that are already waiting find the board.
        frame.resized.connect(self.look.fit)
        model.table.game_replaced.connect(self._name_things)
        self.look.changed.connect(self._retranslate)
        self._name_things()
        self.play.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._answer.refresh()

    def _retranslate(self) -> None:
        retranslate(self.frame)
        self._name_things()

    def _name_things(self) -> None:
        self.frame.setWindowTitle(_("Dots and Boxes"))
        self._size.setText(words.size(self.model.table.board.game.grid))

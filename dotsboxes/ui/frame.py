"""The window's frame. It needs little, so it can be on the screen while the rest still loads."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from dotsboxes.i18n import _

DESIGN_SIZE = QSize(1200, 780)  # the window in which the zoom is 1
SMALLEST = QSize(720, 520)  # fits an 800 by 600 screen, with its title bar and panel


class Frame(QMainWindow):
    resized = Signal(QSize)

    def __init__(self) -> None:
        super().__init__()
        room = QApplication.primaryScreen().availableSize() * 0.92
        self.setMinimumSize(SMALLEST)
        self.resize(DESIGN_SIZE.boundedTo(room))
        self.setWindowTitle(_("Dots and Boxes"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit(event.size())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

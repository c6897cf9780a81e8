"""The window's frame. It needs little, so it can be on the screen while the rest still loads."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from dotsboxes.i18n import _
from dotsboxes.storage.window_state import WindowStateFile
from dotsboxes.ui.style.metrics import DESIGN_SIZE, SMALLEST

_IS_BLOCKED_AFTER = {QEvent.Type.WindowBlocked: True, QEvent.Type.WindowUnblocked: False}
_STATE_CHANGE = QEvent.Type.WindowStateChange


class Frame(QMainWindow):
    resized = Signal(QSize)
    covered = Signal(bool)  # whether it is minimised or has a dialog over it
    activated = Signal()

    _is_blocked = False

    def __init__(self, remembered: WindowStateFile) -> None:
        super().__init__()
        self.remembered = remembered
        self.was_closed = False
        self.ask_before_closing: Callable[[], bool] = lambda: False  # It says whether it has asked.
        room = QApplication.primaryScreen().availableSize() * 0.92
        self.setMinimumSize(SMALLEST.boundedTo(room))
        self.resize(DESIGN_SIZE.boundedTo(room))
        self.setWindowTitle(_("Dots and Boxes"))
        # Qt moves it back onto a screen, if its own has gone.
        self.restoreGeometry(remembered.geometry)
        if self.isFullScreen():  # A child might not find the way out.
            self._leave_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self.ask_before_closing():
            event.ignore()
            return
        self.was_closed = True
        self.remembered.keep_geometry(bytes(self.saveGeometry().data()))

    def event(self, event: QEvent) -> bool:
        if (kind := event.type()) in _IS_BLOCKED_AFTER or kind == _STATE_CHANGE:
            self._is_blocked = _IS_BLOCKED_AFTER.get(kind, self._is_blocked)
            self.covered.emit(self._is_blocked or self.isMinimized())
        elif kind == QEvent.Type.WindowActivate:
            self.activated.emit()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit(event.size())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave_full_screen()

    def _leave_full_screen(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

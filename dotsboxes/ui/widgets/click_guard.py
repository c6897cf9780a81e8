"""Keeps the second half of a double click on a menu or a list from reaching what is beneath."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QComboBox, QMenu, QWidget

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


def guard_menu(menu: QMenu, window: QWidget) -> None:
    """Takes a menu that already has its submenus."""
    guard = window.findChild(_Guard, options=Qt.FindChildOption.FindDirectChildrenOnly)
    guard = guard or _Guard(window)
    for each in (menu, *menu.findChildren(QMenu)):
        each.installEventFilter(guard)


def guard_list(box: QComboBox) -> None:
    box.view().viewport().installEventFilter(_Guard(box))


class _Guard(QObject):
    """The first click closes the popup, so Qt gives the second to the window as a new click."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._time, self._place = 0, QPointF()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if isinstance(watched, QWindow):
            if event.type() not in _PRESSES:
                return False
            if self._is_second_half(event):
                return True
            watched.removeEventFilter(self)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._time, self._place = event.timestamp(), event.globalPosition()
            if isinstance(owner := self.parent(), QWidget):
                owner.window().windowHandle().installEventFilter(self)
        return False

    def _is_second_half(self, event: QMouseEvent) -> bool:
        is_soon = 0 <= event.timestamp() - self._time < QApplication.doubleClickInterval()
        moved = (event.globalPosition() - self._place).manhattanLength()
        is_near = moved <= QApplication.startDragDistance()
        return is_soon and is_near and not QApplication.activePopupWidget()

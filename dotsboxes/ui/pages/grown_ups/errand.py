"""One thing that an adult comes to do, as a button with a picture."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

from dotsboxes.ui.board.keyboard import ENTER_KEYS
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import picture_icon
from dotsboxes.ui.widgets.makers import literal

Command = Callable[[], object]


class Errand(NamedTuple):
    name: str
    picture: str
    does: Command | Mapping[str, Command]  # or offers these, in a menu


class ErrandButton(QToolButton):
    def __init__(self, look: Look, errand: Errand) -> None:
        super().__init__()
        self.setObjectName("errand")
        self.setText(literal(errand.name))
        self.setIcon(picture_icon(errand.picture, QColor(look.theme.accent)))
        self.setIconSize(look.size(48, 48))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._does = errand.does
        self.clicked.connect(self._run)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def _run(self) -> None:
        if not isinstance(self._does, Mapping):
            self._does()
            return
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, command in self._does.items():
            menu.addAction(name, partial(_give, command))
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))


def _give(command: Command, _is_checked: bool = False) -> None:
    command()

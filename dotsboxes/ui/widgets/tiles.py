"""Big buttons with a picture on each, of which one is chosen."""

import html
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QToolButton, QWidget

from dotsboxes.ui.widgets.makers import literal

V = TypeVar("V")

_ROOMY_FROM = 60  # pixels of picture


class Tile(NamedTuple, Generic[V]):
    value: V
    text: str
    picture: QIcon
    about: str = ""  # for a tooltip and a screen reader, if the text says too little
    is_enabled: bool = True


class Tiles(QWidget, Generic[V]):
    picked = Signal()  # by a click or a key, even if it was the chosen one already

    def __init__(self, columns: int, *, has_words: bool = True, style: str = "tile") -> None:
        super().__init__()
        self._columns = columns
        self._has_words = has_words
        self._style = style
        self._values: list[V] = []
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(lambda: self.picked.emit())
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        for column in range(columns):
            self._grid.setColumnStretch(column, 1)

    @property
    def value(self) -> V:
        return self._values[self._group.checkedId()]

    def fill(self, tiles: Iterable[Tile[V]], chosen: V, pixels: int) -> None:
        """If `chosen` is none of them, none is ticked."""
        for old in self._group.buttons():
            self._group.removeButton(old)
            self._grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._values = []
        for index, tile in enumerate(tiles):
            button = self._button(tile, pixels)
            button.setChecked(tile.value == chosen)
            self._values.append(tile.value)
            self._group.addButton(button, index)
            self._grid.addWidget(button, *divmod(index, self._columns))
            button.show()

    def _button(self, tile: Tile[V], pixels: int) -> QToolButton:
        button = QToolButton()
        button.setObjectName(self._style)
        button.setCheckable(True)
        button.setEnabled(tile.is_enabled)
        button.setText(literal(tile.text))
        button.setAccessibleName(tile.about or tile.text)
        button.setToolTip(f"<p>{html.escape(tile.about)}</p>" if tile.about else "")
        button.setIcon(tile.picture)
        button.setIconSize(QSize(pixels, pixels))
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        if self._has_words:
            button.setProperty("roomy", pixels >= _ROOMY_FROM)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        return button

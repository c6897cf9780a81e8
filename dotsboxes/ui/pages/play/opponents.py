"""The row that chooses whom to play: a friend, or a level."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.board import BoardModel
from dotsboxes.model.play.table import Table
from dotsboxes.records.levels import LEVELS
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.choices import player_name
from dotsboxes.ui.widgets.makers import column, label, row, translated


class OpponentChooser(QWidget):
    def __init__(self, board: BoardModel, table: Table, look: Look) -> None:
        super().__init__()
        self._table = table
        self._tiles = {level: QToolButton() for level in (None, *LEVELS)}
        tiles = row(spacing=4)
        for level, tile in self._tiles.items():
            tile.setObjectName("tile")
            tile.setCheckable(True)
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            tile.clicked.connect(partial(self._choose, level))
            tiles.addWidget(tile, 1 if level else 2)
        caption = translated(label(style="faint", wrap=False), N_("Play a friend, or the computer"))
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(tiles, caption, spacing=0))
        board.changed.connect(self._tick)
        look.changed.connect(self._name_tiles)
        self._name_tiles()
        self._tick()

    def _choose(self, level: int | None) -> None:
        self._table.choose_opponent(level)
        self._tick()

    def _name_tiles(self) -> None:
        for level, tile in self._tiles.items():
            tile.setText(str(level) if level else _("Friend"))
            tile.setToolTip(player_name(level, _("A friend")))
            tile.setAccessibleName(tile.toolTip())

    def _tick(self) -> None:
        chosen = self._table.rival.level
        for level, tile in self._tiles.items():
            tile.setChecked(level == chosen)

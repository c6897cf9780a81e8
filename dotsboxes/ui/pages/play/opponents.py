"""The row that chooses whom to play: a friend, or a character with so many paws."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.players.levels import LEVELS, level_name
from dotsboxes.records.record import Colour
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.faces import level_icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.choices import player_name
from dotsboxes.ui.widgets.makers import column, row, translated_label
from dotsboxes.ui.widgets.paws import PawPicker


class OpponentChooser(QWidget):
    def __init__(self, current_game: CurrentGame, look: Look) -> None:
        super().__init__()
        self._current_game = current_game
        self._look = look
        self._paws = PawPicker(look, 30)
        self._paws.picked.connect(current_game.choose_opponent)
        self._tiles = {level: QToolButton() for level in (None, *LEVELS)}
        tiles = row(spacing=4)
        for level, tile in self._tiles.items():
            tile.setObjectName("tile")
            tile.setCheckable(True)
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            tile.clicked.connect(partial(self._choose, level))
            tiles.addWidget(tile, 1)
        caption = translated_label(N_("Who do you want to play?"), "faint", wrap=False)
        self.setLayout(column(tiles, row(caption, None, self._paws), spacing=0))
        current_game.session.board.changed.connect(self._tick)
        look.changed.connect(self._name_tiles)
        self._tick()

    def _choose(self, level: int | None) -> None:
        self._current_game.choose_character(level)
        self._tick()

    def showEvent(self, event: QShowEvent) -> None:
        self._name_tiles()

    def _name_tiles(self) -> None:
        if not self.isVisible():  # A game that is under way never needs their faces drawn.
            return
        friend = icons.of_symbol(None, self._look.theme.strong(Colour.GREEN))
        for level, tile in self._tiles.items():
            tile.setIcon(level_icon(level) if level else friend)
            tile.setIconSize(self._look.size(38, 38))
            tile.setText(level_name(level) if level else _("Friend"))
            tile.setToolTip(player_name(level, _("A friend")))
            tile.setAccessibleName(tile.toolTip())

    def _tick(self) -> None:
        chosen = self._current_game.rival.level
        self._paws.set_rung(self._current_game.rival.rung)
        for level, tile in self._tiles.items():
            tile.setChecked(level == chosen)

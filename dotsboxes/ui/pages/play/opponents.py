"""The row that chooses whom to play: a friend, or a character with so many paws."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.screens.screen import Choices
from dotsboxes.players.levels import LEVELS
from dotsboxes.records.record import Colour
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.faces import face_icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, label, row
from dotsboxes.ui.widgets.paws import PawPicker


class OpponentChooser(QWidget):
    def __init__(
        self, current_game: CurrentGame, look: Look, take: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._current_game, self._look, self._take = current_game, look, take
        self._choices: Choices | None = None
        self._paws = PawPicker(look, 30)
        self._paws.picked.connect(current_game.choose_opponent)
        self._buttons = [QToolButton() for _opponent in (None, *LEVELS)]
        tiles = row(spacing=4)
        for place, button in enumerate(self._buttons):
            button.setObjectName("tile")
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._choose, place))
            tiles.addWidget(button, 1)
        self._title = label(style="faint", wrap=False)
        self.setLayout(column(tiles, row(self._title, None, self._paws), spacing=0))

    def show_choices(self, choices: Choices | None) -> None:
        self._choices = choices
        if not (choices and self.isVisible()):  # A game under way never needs their faces drawn.
            return
        friend = icons.of_symbol(None, self._look.theme.strong(Colour.GREEN))
        self._title.setText(choices.title)
        self._paws.set_rung(self._current_game.rival.rung)
        for button, tile in zip(self._buttons, choices.tiles, strict=True):
            button.setIcon(face_icon(tile.face) if tile.face else friend)
            button.setIconSize(self._look.size(38, 38))
            button.setText(tile.action.label)
            button.setToolTip(tile.action.description)
            button.setAccessibleName(tile.action.description)
            button.setChecked(tile.is_chosen)

    def showEvent(self, event: QShowEvent) -> None:
        self.show_choices(self._choices)

    def _choose(self, place: int) -> None:
        if self._choices:
            self._take(self._choices.tiles[place].action.id)
        self.show_choices(self._choices)  # A click on the chosen one must not untick it.

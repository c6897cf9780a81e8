"""A row of places for a card's actions. The keyboard stays at its place as they change."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dotsboxes.model.screens.card import Action
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import row
from dotsboxes.ui.widgets.picture_button import PictureButton, Role


class ButtonPlaces(QWidget):
    """It hides itself while all its places are empty."""

    chosen = Signal(object)  # an Action
    emptied = Signal()  # the button that has the keyboard is about to go

    def __init__(self, look: Look, places: int) -> None:
        super().__init__()
        self._shown: Sequence[tuple[Action, Role]] = []
        self._buttons = [PictureButton(look, is_steady=True) for _place in range(places)]
        for control in self._buttons:
            control.clicked.connect(partial(self._choose, control))
        self._row = row(*self._buttons, spacing=8)
        self.setLayout(self._row)
        self.hide()

    def show_actions(self, shown: Sequence[tuple[Action, Role]]) -> None:
        if shown == self._shown:
            return
        self._shown = shown
        for place, control in enumerate(self._buttons):
            if place < len(shown):
                action, control.role = shown[place]
                control.show_action(action)
                self._row.setStretch(place, control.share)
            elif control.hasFocus():
                self.emptied.emit()
            control.setVisible(place < len(shown))
        for control in self._buttons:
            control.peers = [each for each in self._buttons if each.role is control.role]
        self.setVisible(bool(shown))
        self.update()

    def _choose(self, control: PictureButton) -> None:
        self.chosen.emit(control.action)

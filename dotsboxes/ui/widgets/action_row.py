"""The row of large buttons at the foot of a page."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dotsboxes.model.screens.card import Action
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import row
from dotsboxes.ui.widgets.picture_button import PictureButton


class ActionRow(QWidget):
    """Each id keeps its button, so the keyboard's place is kept when the row changes."""

    chosen = Signal(object)  # an Action

    def __init__(self, look: Look) -> None:
        """Whoever lays it out gives it its height."""
        super().__init__()
        self.buttons: dict[str, PictureButton] = {}
        self._look = look
        self._shares: list[tuple[str, int]] = []
        self._row = row(spacing=8)
        self.setLayout(self._row)

    def show_actions(self, actions: Sequence[Action]) -> None:
        for action in actions:
            if action.id not in self.buttons:
                control = self.buttons[action.id] = PictureButton(self._look)
                control.clicked.connect(partial(self._choose, action.id))
            if action.label != self.buttons[action.id].action.label:
                self.update()  # The other buttons may change their form to match.
            self.buttons[action.id].show_action(action)
        shares = [(each.id, self.buttons[each.id].share) for each in actions]
        if shares != self._shares:
            self._shares = shares
            self._arrange()

    def _arrange(self) -> None:
        shown = [self.buttons[each] for each, _share in self._shares]
        for control in shown:
            control.peers = shown
            self._row.removeWidget(control)
            self._row.addWidget(control, control.share)
        for control in self.buttons.values():
            control.setVisible(control in shown)
        for earlier, later in pairwise(shown):
            self.setTabOrder(earlier, later)

    def _choose(self, action_id: str) -> None:
        self.chosen.emit(self.buttons[action_id].action)

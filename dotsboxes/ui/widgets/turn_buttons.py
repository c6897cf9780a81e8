"""The buttons and keys that pause and step what is being played out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.analysis.turn_player import TurnPlayer
from dotsboxes.ui.widgets.makers import large_button, row


class TurnButtons(QWidget):
    def __init__(self, player: TurnPlayer) -> None:
        super().__init__()
        self._player = player
        self.keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: partial(player.step, -1),
            Qt.Key.Key_Space: player.play_or_pause,
            Qt.Key.Key_Right: partial(player.step, 1),
        }
        self._back, self._switch, self._forward = map(
            large_button, ("◀", "", "▶"), self.keys.values()
        )
        self.setLayout(row(self._back, self._switch, self._forward, spacing=6))

    def refresh(self) -> None:
        player = self._player
        resume = _("Again") if player.is_at_end else _("Go on")
        self._switch.setText(_("Pause") if player.is_playing else resume)
        self._back.setAccessibleName(_("Previous turn"))
        self._forward.setAccessibleName(_("Next turn"))
        self._back.setEnabled(player.turn > 0)
        self._forward.setEnabled(bool(player.turns) and not player.is_at_end)

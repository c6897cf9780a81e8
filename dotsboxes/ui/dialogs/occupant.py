"""What the dialogs that choose a player have in common."""

from collections.abc import Callable

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QPushButton, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.players import Players
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import Profile
from dotsboxes.records.record import Colour
from dotsboxes.ui.dialogs.base import Dialog
from dotsboxes.ui.dialogs.profile import ProfileDialog
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, show_dialog
from dotsboxes.ui.widgets.tiles import Tile


def people_tiles(look: Look, players: Players, colour: Colour) -> list[Tile[Occupant | None]]:
    """Lists the players and the guest. The last tile, whose value is None, adds someone."""
    theme = look.theme
    ink, accent = theme.strong(colour), QColor(theme.accent)
    tiles: list[Tile[Occupant | None]] = [
        Tile(Occupant(profile_id=each.id), each.label, icons.of_symbol(each.symbol, ink))
        for each in players.profiles
    ]
    return [
        *tiles,
        Tile(Occupant(), _("Guest"), icons.of_symbol(None, theme.strong(None))),
        Tile(None, _("Add someone"), icons.icon(icons.plus(), accent)),
    ]


class OccupantDialog(Dialog):
    """It closes at a pick. Someone who is added or edited is chosen once they are stored."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        look: Look,
        players: Players,
        choose: Callable[[Occupant], object],
    ) -> None:
        super().__init__(parent, title)
        self._window, self._look, self._players, self._choose = parent, look, players, choose
        players.reload()

    def _edit_button(self, profile: Profile | None) -> QPushButton:
        edit = button(_("Change name or symbol"), lambda: self._edit(profile))
        edit.setEnabled(profile is not None)
        edit.setAutoDefault(False)
        return edit

    def _pick(self, occupant: Occupant | None) -> None:
        if occupant is None:
            self._edit(None)
        else:
            self.accept()
            self._choose(occupant)

    def _edit(self, profile: Profile | None) -> None:
        def seat(stored: Profile) -> None:
            self._choose(Occupant(profile_id=stored.id))

        self.accept()
        show_dialog(ProfileDialog(self._window, self._look, self._players, profile, seat))

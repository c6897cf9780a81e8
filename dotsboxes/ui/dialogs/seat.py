"""Asks who sits in a seat."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.players import Players
from dotsboxes.players.levels import LEVELS, describe_level, level_name
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import Profile
from dotsboxes.records.record import Colour
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.dialogs.profile import ProfileDialog
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.faces import level_icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, column, label, row, scrolling, show_dialog
from dotsboxes.ui.widgets.tiles import Tile, Tiles

_COLUMNS = 6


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


class SeatDialog(Dialog):
    """One click on a player, the guest or a level chooses them and closes it."""

    def __init__(
        self,
        parent: QWidget,
        look: Look,
        players: Players,
        colour: Colour,
        seated: Occupant,
        choose: Callable[[Occupant], object],
    ) -> None:
        title = _("Who plays {colour}?").format(colour=colour.label)
        super().__init__(parent, title)
        self._window, self._look, self._players, self._choose = parent, look, players, choose
        players.reload()
        self._people, levels = Tiles[Occupant | None](_COLUMNS), Tiles[Occupant | None](_COLUMNS)
        self._people.fill(people_tiles(look, players, colour), seated, look.px(64))
        levels.fill(
            (Tile(Occupant(n), level_name(n), level_icon(n), describe_level(n)) for n in LEVELS),
            seated.character,
            look.px(64),
        )
        for tiles in (self._people, levels):
            tiles.picked.connect(lambda tiles=tiles: self._pick(tiles.value))
        computer = label(_("Or the computer"), "kicker"), levels
        profile = players.find(seated.profile_id)
        edit = button(_("Change name or symbol"), lambda: self._edit(profile))
        edit.setEnabled(profile is not None)
        edit.setAutoDefault(False)
        close = default_button(_("Close"), self.reject, "")
        choices = column(self._people, *computer, None)
        self.lay_out(label(title, "title"), scrolling(choices), row(edit, None, close))
        self.fit(QSize(look.px(780), choices.sizeHint().height() + look.px(150)))
        close.setFocus()

    def _pick(self, occupant: Occupant | None) -> None:
        if occupant is None:
            self._edit(None)
        else:
            self.accept()
            self._choose(occupant)

    def _edit(self, profile: Profile | None) -> None:
        def seat(added: Profile) -> None:
            self._choose(Occupant(profile_id=added.id))

        self.accept()
        show_dialog(ProfileDialog(self._window, self._look, self._players, profile, seat))

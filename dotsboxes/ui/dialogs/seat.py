"""Asks who sits in a seat."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.players import Players
from dotsboxes.players.levels import LEVELS, describe_level, level_name
from dotsboxes.players.occupant import Occupant
from dotsboxes.records.record import Colour
from dotsboxes.ui.dialogs.base import default_button
from dotsboxes.ui.dialogs.occupant import OccupantDialog, people_tiles
from dotsboxes.ui.style.faces import level_icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, label, row, scrolling
from dotsboxes.ui.widgets.tiles import Tile, Tiles

_COLUMNS = 6


class SeatDialog(OccupantDialog):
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
        super().__init__(parent, title, look, players, choose)
        people, levels = Tiles[Occupant | None](_COLUMNS), Tiles[Occupant | None](_COLUMNS)
        people.fill(people_tiles(look, players, colour), seated, look.px(64))
        levels.fill(
            (Tile(Occupant(n), level_name(n), level_icon(n), describe_level(n)) for n in LEVELS),
            seated.character,
            look.px(64),
        )
        for tiles in (people, levels):
            tiles.picked.connect(lambda tiles=tiles: self._pick(tiles.value))
        computer = label(_("Or the computer"), "kicker"), levels
        edit = self._edit_button(players.find(seated.profile_id))
        close = default_button(_("Close"), self.reject, "")
        choices = column(people, *computer, None)
        self.lay_out(label(title, "title"), scrolling(choices), row(edit, None, close))
        self.fit(QSize(look.px(780), choices.sizeHint().height() + look.px(150)))
        close.setFocus()

"""Asks who is playing, with a big picture for each."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.play.seating import Seating
from dotsboxes.players.occupant import Occupant
from dotsboxes.records.record import Colour
from dotsboxes.ui.dialogs.base import default_button
from dotsboxes.ui.dialogs.occupant import OccupantDialog, people_tiles
from dotsboxes.ui.dialogs.profile import uncle_saying
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import picture_icon
from dotsboxes.ui.widgets.makers import column, row, scrolling
from dotsboxes.ui.widgets.tiles import Tiles

_FEW = 6  # With more tiles than this, as in a class, they are smaller.


class WhoDialog(OccupantDialog):
    """One click on a picture chooses that player and closes it."""

    def __init__(
        self,
        parent: QWidget,
        look: Look,
        seating: Seating,
        choose: Callable[[Occupant], object],
        friend: Occupant | None = None,
    ) -> None:
        """Given the `friend` so far, it asks whom the learner will play instead."""
        title = _("Who is playing?") if friend is None else _("Who do you want to play?")
        super().__init__(parent, title, look, seating.players, choose)
        home = seating.preferences.settings.home_colour
        chosen = learner = seating.as_person(home)
        tiles = people_tiles(look, seating.players, Colour.ORANGE if friend is None else home.other)
        if friend is not None:
            chosen = friend
            tiles = [tile for tile in tiles if tile.value != learner or not learner.profile_id]
        columns, pixels = (3, look.px(104)) if len(tiles) <= _FEW else (4, look.px(56))
        self._people = Tiles[Occupant | None](columns, style="person")
        self._people.fill(tiles, chosen, pixels)
        self._people.picked.connect(lambda: self._pick(self._people.value))
        edit = self._edit_button(seating.players.find(chosen.profile_id))
        close = default_button(_("Close"), self.reject, "")
        for control, picture in ((edit, "pencil"), (close, "no")):
            control.setIcon(picture_icon(picture, look.theme.accent))
            control.setIconSize(look.size(26, 26))
        how = _("Click your picture.") if friend is None else _("Click your friend's picture.")
        uncle = uncle_saying(look, title, how)
        choices = column(self._people, None)
        answers = column(scrolling(choices), row(edit, None, close))
        self.lay_out(row(uncle, answers, spacing=18))
        height = max(look.px(340), choices.sizeHint().height()) + look.px(100)
        self.fit(QSize(look.px(900), height))
        close.setFocus()

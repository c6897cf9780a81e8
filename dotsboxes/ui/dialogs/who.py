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
        self, parent: QWidget, look: Look, seating: Seating, choose: Callable[[Occupant], object]
    ) -> None:
        super().__init__(parent, _("Who is playing?"), look, seating.players, choose)
        learner, tiles = seating.learner, people_tiles(look, seating.players, Colour.ORANGE)
        columns, pixels = (3, look.px(104)) if len(tiles) <= _FEW else (4, look.px(56))
        self._people = Tiles[Occupant | None](columns, style="person")
        self._people.fill(tiles, Occupant(profile_id=learner.id if learner else None), pixels)
        self._people.picked.connect(lambda: self._pick(self._people.value))
        edit = self._edit_button(learner)
        close = default_button(_("Close"), self.reject, "")
        for control, picture in ((edit, "pencil"), (close, "no")):
            control.setIcon(picture_icon(picture, look.theme.accent))
            control.setIconSize(look.size(26, 26))
        uncle = uncle_saying(look, _("Who is playing?"), _("Click your picture."))
        choices = column(self._people, None)
        answers = column(scrolling(choices), row(edit, None, close))
        self.lay_out(row(uncle, answers, spacing=18))
        height = max(look.px(340), choices.sizeHint().height()) + look.px(100)
        self.fit(QSize(look.px(900), height))
        close.setFocus()

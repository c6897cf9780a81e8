"""Names the children who may not be here, before a round is paired."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from dotsboxes.club import tournament_words
from dotsboxes.club.roll_call import Doubt
from dotsboxes.club.tournament import System, Tournament
from dotsboxes.i18n import _
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.style.look import look_of
from dotsboxes.ui.widgets.makers import button, column, label, literal, row, scrolling


class RollCallDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        tournament: Tournament,
        doubts: Sequence[Doubt],
        pair: Callable[[dict[str, bool]], object],
    ) -> None:
        """`pair` is told who plays, by the ids of those in doubt."""
        super().__init__(parent, _("Who is here?"))
        self.ticks = {e.entrant: QCheckBox(literal(tournament.labels[e.entrant])) for e in doubts}
        grid = QGridLayout()
        for y, doubt in enumerate(doubts):
            self.ticks[doubt.entrant].setChecked(doubt.plays)
            grid.addWidget(self.ticks[doubt.entrant], y, 0)
            grid.addWidget(label(doubt.reason, "faint"), y, 1)
        if not doubts:
            about = _("Everyone plays.")
        elif tournament.system is System.KNOCK_OUT:
            about = _("Tick those who play. Whoever is left out of a knock-out loses their place.")
        else:
            about = _("Tick those who play. The others are left out until you tick them again.")
        name = tournament_words.round_name(len(tournament.rounds))
        go = default_button(_("Pair the round"), self.accept)
        self.lay_out(
            label(f"{tournament.title}  ·  {name}", "title"),
            label(about),
            scrolling(column(grid, None)),
            row(None, button(_("Cancel"), self.reject), go),
            size=look_of(parent).size(520, 220 + 32 * len(doubts)),
        )
        go.setFocus()
        self.accepted.connect(lambda: pair({k: e.isChecked() for k, e in self.ticks.items()}))

"""Asks what a new tournament is called, and how it is played."""

import datetime
import itertools

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from dotsboxes.club.tournament import USUAL_GRID, Entrant, System, Tournament
from dotsboxes.club.tournament_words import SYSTEMS
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.tournament_list import TournamentList
from dotsboxes.records import words
from dotsboxes.rules import Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.widgets.makers import button, chooser, label, row

_LONGEST_NAME = 24
_ABOUT = {
    System.SWISS: N_(
        "In a Swiss, each round pairs those with about the same points. Stop after any round."
    ),
    System.ROUND_ROBIN: N_("It suits up to ten players, since it takes a round for each of them."),
    System.KNOCK_OUT: N_("Whoever loses is out. A drawn game is played again."),
}


class NewTournamentDialog(Dialog):
    def __init__(self, parent: QWidget, tournaments: TournamentList) -> None:
        super().__init__(parent, _("New tournament"))
        self._tournaments = tournaments
        today = self._unused(str(datetime.date.today()))
        self.name = QLineEdit(maxLength=_LONGEST_NAME, placeholderText=today)
        self.system = chooser({str(key): _(name) for key, name in SYSTEMS.items()}, System.SWISS)
        self.dots = chooser({n: words.size(Grid(n, n)) for n in SIZES}, USUAL_GRID.columns)
        form = QFormLayout()
        form.addRow(_("Title"), self.name)
        form.addRow(_("Who plays whom"), self.system)
        form.addRow(_("Board"), self.dots)
        count = len(tournaments.pupils)
        self.whole_class = QCheckBox(_("The whole class plays ({count})").format(count=count))
        self.whole_class.setChecked(bool(count))
        about = label(_(_ABOUT[System.SWISS]), "faint")
        self.system.currentIndexChanged.connect(
            lambda: about.setText(_(_ABOUT[System(self.system.currentData())]))
        )
        answers = row(None, button(_("Cancel"), self.reject), default_button(_("OK"), self.accept))
        self.lay_out(form, about, self.whole_class, answers)
        self.whole_class.setVisible(bool(count))
        self.accepted.connect(self._begin)

    def _begin(self) -> None:
        name, dots = " ".join(self.name.text().split()), self.dots.currentData()
        system = System(self.system.currentData())
        pupils = self._tournaments.pupils if self.whole_class.isChecked() else ()
        entrants = tuple(Entrant(each.label, player=each.id) for each in pupils)
        title = self._unused(name or self.name.placeholderText())
        self._tournaments.begin(Tournament(title, system, Grid(dots, dots), entrants))

    def _unused(self, title: str) -> str:
        """A second Cup is `Cup (2)`."""
        taken = {each.title for each in self._tournaments.all.values()}
        ends = (f" ({number})" for number in itertools.count(2))
        numbered = (title[: _LONGEST_NAME - len(end)] + end for end in ends)
        return next(each for each in itertools.chain([title], numbered) if each not in taken)

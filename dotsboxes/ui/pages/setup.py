"""The editor: draw any position, then play, analyse, save or print it."""

from PySide6.QtWidgets import QComboBox, QFormLayout

from dotsboxes.i18n import N_, _
from dotsboxes.model.analysis.setup import SetupActivity
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.choices import CHOICES
from dotsboxes.ui.widgets.makers import fill, holding, row, translated_label
from dotsboxes.ui.widgets.scoreboard import Scoreboard


class SetupPage(BoardPage):
    def __init__(self, look: Look, setup: SetupActivity) -> None:
        form = QFormLayout()
        super().__init__(look, setup, Card(look, holding(form)))
        self._setup = setup.board
        self.scoreboard = Scoreboard(look, self.drawn.scores)
        self.scoreboard.race.hide()
        self.mover, self.pen, self.start, self.columns, self.rows = (
            QComboBox() for _box in range(5)
        )
        form.setContentsMargins(0, 4, 0, 0)
        for title, part in (
            (N_("To move"), row(self.mover)),
            (N_("New boxes"), row(self.pen)),
            (N_("Dots"), row(self.columns, self.rows, spacing=4)),
            (N_("Start with"), row(self.start)),
        ):
            form.addRow(translated_label(title, wrap=False), part)
        self.mover.activated.connect(
            lambda: self._setup.set_mover(Colour(self.mover.currentData()))
        )
        self.pen.activated.connect(
            lambda: setattr(self._setup, "pen", Colour(self.pen.currentData()))
        )
        self.start.activated.connect(self._start_afresh)
        for box in (self.columns, self.rows):
            box.activated.connect(self._resize_board)
        self.lay_out(self.card)

    def refresh(self) -> None:
        super().refresh()
        draft, record = self._setup.draft, self.board.record
        names = {str(colour): record.seat(colour).label[:20] for colour in Colour}
        starts = {"": _("Choose…")} | {kind: _(name) for kind, name in CHOICES["start"].items()}
        fill(self.mover, names, str(draft.mover), _("To move"))
        fill(self.pen, names, str(self._setup.pen), _("New boxes"))
        fill(self.start, starts, "", _("Start with"))
        fill(self.columns, {n: str(n) for n in SIZES}, draft.grid.columns, _("Dots across"))
        fill(self.rows, {n: str(n) for n in SIZES}, draft.grid.rows, _("Dots down"))

    def _start_afresh(self) -> None:
        if kind := self.start.currentData():
            self._setup.start_with(kind)

    def _resize_board(self) -> None:
        self._setup.set_grid(Grid(self.columns.currentData(), self.rows.currentData()))

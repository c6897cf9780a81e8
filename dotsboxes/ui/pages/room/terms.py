"""The board, clock and head start that go with an invitation to play."""

from PySide6.QtWidgets import QComboBox, QWidget

from dotsboxes.i18n import _
from dotsboxes.network.parts import Terms
from dotsboxes.rules import Grid
from dotsboxes.rules.grid import SIZES, WARM_UP
from dotsboxes.rules.starts import handicaps
from dotsboxes.teaching.voice import boxes
from dotsboxes.ui.widgets.choices import clock_names
from dotsboxes.ui.widgets.makers import fill, row

_USUAL = Grid(5, 5)


class TermsChooser(QWidget):
    def __init__(self, last: Grid) -> None:
        """It starts on the board that was last played, unless that is only the warm-up."""
        super().__init__()
        self.board, self.clock, self.handicap = QComboBox(), QComboBox(), QComboBox()
        self._first = _USUAL if last == WARM_UP else last
        for box in (self.board, self.clock, self.handicap):
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
        self.setLayout(row(self.board, self.clock, self.handicap, spacing=6))
        self.board.activated.connect(self.refresh)
        self.refresh()

    def terms(self, me: str, friend: str) -> Terms:
        """These are the two players' ids."""
        given = self.handicap.currentData()
        taker = None if not given else me if given > 0 else friend
        return Terms(self.board.currentData(), self.clock.currentData(), abs(given), taker)

    def refresh(self) -> None:
        grids = sorted({self._first, *(Grid(n, n) for n in SIZES)}, key=lambda e: len(e.boxes))
        size = self.board.currentData() or str(self._first)
        dots = _("{columns}×{rows} dots")
        sizes = {str(each): dots.format(columns=each.columns, rows=each.rows) for each in grids}
        fill(self.board, sizes, size, _("Board"))
        fill(self.clock, clock_names(), self.clock.currentData() or "", _("Clock"))
        counts = handicaps(Grid.parse(size))[1:]
        names = {0: _("No head start")}
        names |= {n: _("{boxes} for me").format(boxes=boxes(n)) for n in counts}
        names |= {-n: _("{boxes} for my friend").format(boxes=boxes(n)) for n in counts}
        given = self.handicap.currentData()
        fill(self.handicap, names, given if given in names else 0, _("Head start"))

"""The list of moves. The chosen one is about to be drawn."""

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QListWidget

from dotsboxes.i18n import _
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.teaching import mistake_words
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.icons import icon
from dotsboxes.ui.style.look import Look


class MoveList(QListWidget):
    def __init__(self, reviewer: Reviewer, look: Look) -> None:
        super().__init__()
        self.setObjectName("moves")
        self._reviewer = reviewer
        self._look = look
        self._filled_for: object = None
        self.currentRowChanged.connect(reviewer.go_to)
        reviewer.changed.connect(self._refresh)
        look.changed.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        self.setFixedHeight(self._look.px(132 if self._look.zoom >= 1 else 112))
        self.setIconSize(QSize(self._look.px(15), self._look.px(15)))
        self.setAccessibleName(_("Moves"))
        self._filled_for = None
        self._refresh()

    def _refresh(self) -> None:
        record, review = self._reviewer.board.whole, self._reviewer.review
        with QSignalBlocker(self):
            if self._filled_for != (
                state := (record.game, record.comments.keys(), review.verdicts)
            ):
                self._filled_for = state
                self._fill()
            if self.currentRow() != self._reviewer.step:
                self.setCurrentRow(self._reviewer.step)

    def _fill(self) -> None:
        record, verdicts = self._reviewer.board.whole, self._reviewer.review.verdicts
        icons = [
            icon(symbols.shape(seat.symbol), self._look.theme.strong(seat.colour))
            for seat in record.seats
        ]
        self.clear()
        for step, move in enumerate(record.game.moves):
            note = ""
            if verdict := verdicts.get(step):
                note = f"{'??' if verdict.changes_result else '?'}  {mistake_words.title(verdict)}"
            pencil = "✎ " * (step + 1 in record.comments)
            self.addItem(f"{step + 1}.  {move.line}  {pencil}{note}")
            self.item(step).setIcon(icons[move.player])
        self.addItem(_("The end") if record.is_over else _("Now"))

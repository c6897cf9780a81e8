"""The analysis board: the moves, the board over its graph, and the reasons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from dotsboxes.i18n import N_
from dotsboxes.model.analysis.review import ReviewActivity
from dotsboxes.model.engines.outside_analyst import OutsideAnalyst
from dotsboxes.records.record import Record
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.pages.review.graph import MarginGraph
from dotsboxes.ui.pages.review.moves import MovePanel
from dotsboxes.ui.pages.review.note import NoteBox
from dotsboxes.ui.pages.review.opinion import Opinion
from dotsboxes.ui.pages.review.outlook import BestLines, BestPlay, Outlook
from dotsboxes.ui.pages.review.variation_bar import VariationBar
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import column, label, row, translated

_FAR = 999  # steps


class ReviewPage(BoardPage):
    activity: ReviewActivity

    def __init__(self, look: Look, review: ReviewActivity, analyst: OutsideAnalyst) -> None:
        super().__init__(look, review, Card(look))
        reviewer = self._reviewer = review.reviewer
        self.moves = MovePanel(reviewer, look)
        self.graph = MarginGraph(reviewer, look)
        self.best_play = BestPlay(reviewer, look)
        self.best_lines = BestLines(reviewer)
        self.note = NoteBox(reviewer, look)
        self.note.left.connect(self.view.setFocus)
        # A click beside the note gives the keys to the board. Qt copies the policy to that proxy.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._outlook = Outlook(reviewer)
        self._variation_bar = VariationBar(reviewer)
        self._legend = label(style="small")
        all_lines = _switch(N_("All lines"), review.show_all_lines)
        regions = _switch(N_("Regions"), reviewer.show_regions)
        key = row(self._legend, column(all_lines, regions, spacing=0), stretch=[1])
        self._opinion = Opinion(self, analyst)
        middle = column(self.view, key, self.graph, self._opinion, spacing=4)
        for part in (self._outlook, self.best_play, self.best_lines, self._variation_bar):
            part.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.lay_out(
            self._outlook,
            self.card,
            self.best_play,
            self.best_lines,
            self._variation_bar,
            self.note,
            main=row(self.moves, middle),
        )

    @property
    def record(self) -> Record:
        return self._reviewer.tree.record

    @property
    def shown(self) -> Record:
        return self.activity.shown

    @property
    def can_enlarge(self) -> bool:
        return True

    def side_width(self) -> int:
        usual = metrics.review_side_width(self.window().size(), self.look.zoom)
        return max(usual, self.width() * 2 // 5) if self.is_presented else usual

    def steering_keys(self) -> dict[int, Callable[[], object]]:
        reviewer = self._reviewer
        keys: dict[int, Callable[[], object]] = {
            **super().steering_keys(),
            Qt.Key.Key_Up: partial(self.moves.go_by, -1),
            Qt.Key.Key_Down: partial(self.moves.go_by, 1),
            Qt.Key.Key_Home: partial(reviewer.go_by, -_FAR),
            Qt.Key.Key_End: partial(reviewer.go_by, _FAR),
            Qt.Key.Key_Space: self.best_play.step,
            Qt.Key.Key_L: reviewer.work.switch_deepening,
            Qt.Key.Key_Delete: reviewer.delete,
        }
        return keys | ({Qt.Key.Key_Escape: reviewer.go_to_game} if reviewer.is_in_variation else {})

    def refresh(self) -> None:
        is_deepening = self._reviewer.work.is_deepening
        self.best_play.setHidden(is_deepening)
        self.best_lines.setVisible(is_deepening)
        lines = self.best_lines if is_deepening else self.best_play
        for part in (self.moves, self._outlook, lines, self._variation_bar, self.note):
            part.refresh()
        for roomy in (self.moves, self.note):
            roomy.setHidden(self.is_presented)
        self.graph.setVisible(bool(self.record.game.moves))
        self._opinion.refresh()
        super().refresh()
        self._legend.setText(self.drawn.scores.caption)
        rows = (2 if self.look.is_roomy else 3) + self._reviewer.shows_regions
        height = rows * self._legend.fontMetrics().lineSpacing()
        self._legend.setFixedHeight(height)
        if self._reviewer.shows_regions:  # The count comes last, and must not be cut off.
            self._legend.setFixedHeight(self._legend.heightForWidth(self._legend.width()))


def _switch(title: str, action: Callable[[bool], object]) -> QCheckBox:
    box = translated(QCheckBox(), title)
    box.setObjectName("small")
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.toggled.connect(action)
    return box

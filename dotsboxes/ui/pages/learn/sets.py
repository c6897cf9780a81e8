"""Sets of puzzles from a teacher: to solve, and for her to arrange, print and hand out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit

from dotsboxes.club.puzzle_sets import LONGEST_TITLE, PuzzleSet
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.puzzle_set_list import PuzzleSetList
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.learn.puzzle import PuzzleActivity
from dotsboxes.records.record import Record
from dotsboxes.teaching.puzzles import set_puzzle_words
from dotsboxes.teaching.puzzles.set_puzzles import SetPuzzle
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.board_tiles import BoardTile, BoardTiles
from dotsboxes.ui.widgets.makers import (
    column,
    fill,
    holding,
    label,
    row,
    translated_button,
    translated_label,
)

_TILE = QSize(200, 184)


class SetActions(NamedTuple):
    open: Callable[[], object]
    change: Callable[[SetPuzzle], object]
    print: Callable[[PuzzleSet], object]
    hand_out: Callable[[PuzzleSet], object]


class SetsPage(BasePage):
    def __init__(
        self,
        look: Look,
        set_list: PuzzleSetList,
        activity: PuzzleActivity,
        progress: Progress,
        actions: SetActions,
    ) -> None:
        super().__init__()
        self.undoable = set_list
        self._set_list, self._activity, self._actions = set_list, activity, actions
        self._current = ""  # the id of the puzzle that was last chosen
        self.choice, self.title = QComboBox(), QLineEdit(maxLength=LONGEST_TITLE)
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.list, self._question = BoardTiles(look, _TILE), label(style="body")
        self._of_a_puzzle = [
            translated_button(text, partial(self._with_puzzle, action), style)
            for text, action, style in (
                (N_("Solve it"), self._solve, "primary"),
                (N_("Change…"), actions.change, ""),
                (N_("Move earlier"), set_list.move_earlier, ""),
                (N_("Remove"), set_list.remove, ""),
            )
        ]
        self._of_the_set = [
            translated_button(text, partial(self._with_set, action))
            for text, action in ((N_("Print…"), actions.print), (N_("Hand out…"), actions.hand_out))
        ]
        delete = translated_button(N_("Delete the set"), set_list.delete)
        self._bring_back = translated_button(N_("Undo delete"), set_list.undo, "offer")
        none = N_(
            "There are no sets yet. If your teacher gave you a file, open it here. To make a"
            " puzzle, have its position on the board, and choose Game > Make a puzzle."
        )
        self._none = translated_label(none, "body")
        self._adopt = translated_button(N_("For teachers…"), self._ask_to_adopt)
        naming = row(self.title, *self._of_the_set, self._adopt, delete, spacing=6)
        solving = row(*self._of_a_puzzle[1:], None, self._of_a_puzzle[0], spacing=6)
        self._body = holding(column(naming, self.list, self._question, solving, spacing=6))
        open_file = translated_button(N_("Open a set…"), actions.open)
        layout = column(row(self.choice, None, self._bring_back, open_file), self._none, spacing=6)
        layout.addWidget(self._body, 1)
        layout.addStretch()
        self.setLayout(layout)
        self.choice.activated.connect(lambda: set_list.choose(self.choice.currentData()))
        self.title.editingFinished.connect(lambda: set_list.rename(self.title.text()))
        self.list.currentRowChanged.connect(self._describe)
        for signal in (self.list.itemDoubleClicked, self.list.enter_pressed):
            signal.connect(lambda: self._with_puzzle(self._solve))
        for changed in (set_list.changed, progress.changed, look.changed):
            changed.connect(self._refresh)

    @property
    def record(self) -> Record | None:
        return self._chosen.step.record if self._chosen else None

    def print(self) -> bool:
        if self._set_list.chosen and not self._set_list.chosen.is_received:
            self._with_set(self._actions.print)
            return True
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self._current = ""
        self._set_list.reload()

    @property
    def _puzzles(self) -> tuple[SetPuzzle, ...]:
        return self._set_list.chosen.puzzles if self._set_list.chosen else ()

    @property
    def _chosen(self) -> SetPuzzle | None:
        place = self.list.currentRow()
        return self._puzzles[place] if place in range(len(self._puzzles)) else None

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        set_list, ids = self._set_list, [each.id for each in self._puzzles]
        for part in (self.choice, self._body):
            part.setVisible(set_list.chosen is not None)
        self._none.setVisible(set_list.chosen is None)
        self._bring_back.setVisible(self._set_list.can_undo)
        self.setFocusProxy(self.list if ids else self._none)
        if set_list.chosen:
            titles = {key: each.title for key, each in reversed(set_list.all.items())}
            fill(self.choice, titles, set_list.chosen_id, _("From a teacher"))
            self.title.setText(set_list.chosen.title)
            self.title.setAccessibleName(_("Title"))
        tiles = [
            BoardTile(str(number), self._activity.is_solved(each), partial(Record, each.game))
            for number, each in enumerate(self._puzzles, 1)
        ]
        self.list.show_tiles(tiles, ids.index(self._current) if self._current in ids else None)
        for control in self._of_the_set:
            control.setEnabled(bool(ids))
        is_received = bool(set_list.chosen and set_list.chosen.is_received)
        for control in (*self._of_the_set, *self._of_a_puzzle[1:]):
            control.setHidden(is_received)
        self._adopt.setVisible(is_received)
        self.title.setEnabled(not is_received)
        self._describe()
        self.changed.emit()

    def _describe(self) -> None:
        puzzle = self._chosen
        self._question.setText(
            (puzzle.question or set_puzzle_words.task(puzzle.aim)) if puzzle else ""
        )
        for control in self._of_a_puzzle:
            control.setEnabled(puzzle is not None)

    def _with_puzzle(self, action: Callable[[SetPuzzle], object]) -> None:
        if puzzle := self._chosen:
            self._current = puzzle.id
            action(puzzle)

    def _with_set(self, action: Callable[[PuzzleSet], object]) -> None:
        self._set_list.rename(self.title.text())
        if self._set_list.chosen:
            action(self._set_list.chosen)

    def _ask_to_adopt(self) -> None:
        body = _("You can then change it, print it, and see its answers.")
        ask(self, _("Are you this set's teacher?"), body, Choice(_("Yes"), self._set_list.adopt))

    def _solve(self, puzzle: SetPuzzle) -> None:
        self._activity.open_from_set(puzzle, self._puzzles)

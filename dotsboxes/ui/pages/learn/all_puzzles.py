"""Every puzzle as a small board, under the number that a worksheet gives it."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QTabBar

from dotsboxes.i18n import N_, _
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.learn.puzzle import PuzzleActivity
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.judging.advice_words import theme
from dotsboxes.teaching.puzzles.built_in import GRADES, Puzzle, puzzles
from dotsboxes.teaching.puzzles.puzzle_words import grade_name
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.board_tiles import BoardTile, BoardTiles
from dotsboxes.ui.widgets.makers import column, label, row, translated_button

_TILE = QSize(138, 140)


class AllPuzzles(LazyPage):
    """Shows one grade, or one theme in all its grades."""

    def __init__(
        self, look: Look, activity: PuzzleActivity, progress: Progress, back: Callable[[], object]
    ) -> None:
        super().__init__()
        self._activity = activity
        self._shown: list[Puzzle] = []
        self.grades, self.themes = QTabBar(), QComboBox()
        for grade in GRADES:
            self.grades.addTab(grade_name(grade))
        for idea in (None, *Idea):
            self.themes.addItem("", idea)
        self.themes.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.list = BoardTiles(look, _TILE)
        for signal in (self.list.itemClicked, self.list.enter_pressed):
            signal.connect(lambda: activity.open(self._shown[self.list.currentRow()], self._shown))
        self.count = label(style="faint", wrap=False)
        again = translated_button(N_("Start afresh"), self._confirm_reset)
        foot = row(translated_button(N_("Back"), back), None, self.count, again)
        self.setLayout(column(row(self.grades, None, self.themes), self.list, foot))
        self.setFocusProxy(self.list)
        choices = self.grades.currentChanged, self.themes.currentIndexChanged
        self.refresh_on(*choices, look.changed, progress.changed)

    def refresh(self) -> None:
        self._name_things()
        idea = self.themes.currentData()
        grade = GRADES[self.grades.currentIndex()]
        chosen = (
            each for each in puzzles() if (each.theme == idea if idea else each.grade == grade)
        )
        self._shown = sorted(chosen, key=lambda each: (each.grade, each.lesson.number))
        self.grades.setHidden(bool(idea))
        tiles = [self._tile(each, has_grade=bool(idea)) for each in self._shown]
        self.list.show_tiles(tiles)
        done = sum(tile.is_solved for tile in tiles)
        self.count.setText(_("{done} of {all} done").format(done=done, all=len(tiles)))

    def _tile(self, puzzle: Puzzle, *, has_grade: bool) -> BoardTile:
        text = f"{puzzle.number} · {grade_name(puzzle.grade)}" if has_grade else str(puzzle.number)
        return BoardTile(text, self._activity.is_solved(puzzle), lambda: puzzle.step.record)

    def _name_things(self) -> None:
        self.grades.setAccessibleName(_("How hard"))
        for index, grade in enumerate(GRADES):
            self.grades.setTabText(index, grade_name(grade))
        self.themes.setAccessibleName(_("Theme"))
        for index in range(self.themes.count()):
            idea = self.themes.itemData(index)
            self.themes.setItemText(index, theme(Idea(idea)) if idea else _("All themes"))

    def _confirm_reset(self) -> None:
        body = _("Take away all the ticks on this page?")
        ask(
            self,
            _("Start afresh"),
            body,
            Choice(_("Yes"), lambda: self._activity.reset(self._shown)),
        )

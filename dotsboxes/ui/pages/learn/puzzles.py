"""The list of puzzles, and one puzzle."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QTabBar

from dotsboxes.i18n import _
from dotsboxes.model.learn.exercise import Phase
from dotsboxes.model.learn.puzzle_book import PuzzleBook
from dotsboxes.model.preferences import Preferences
from dotsboxes.records import words
from dotsboxes.teaching.advice import Idea
from dotsboxes.teaching.advice_words import theme
from dotsboxes.teaching.puzzles import GRADES, Puzzle, puzzles
from dotsboxes.teaching.puzzles import themes as puzzle_themes
from dotsboxes.ui.board.overlay import Marks
from dotsboxes.ui.pages.learn.exercise_page import ExercisePage
from dotsboxes.ui.pages.learn.gallery import Gallery, Tile
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Choice, Message
from dotsboxes.ui.widgets.makers import row


class PuzzlesPage(Gallery):
    """Shows one grade, or one theme in all its grades."""

    TILE = QSize(138, 140)

    def __init__(self, look: Look, book: PuzzleBook) -> None:
        grades, themes = QTabBar(), QComboBox()
        super().__init__(look, book.progress, row(grades, None, themes))
        self._book, self.grades, self.themes = book, grades, themes
        for grade in GRADES:
            grades.addTab("★" * grade)
        for idea in (None, *puzzle_themes()):
            themes.addItem("", idea)
        themes.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        grades.currentChanged.connect(self.refresh)
        themes.currentIndexChanged.connect(self.refresh)
        look.changed.connect(self._name_things)
        self._name_things()

    def reset(self) -> None:
        self._book.reset(self._on_show())

    def _on_show(self) -> list[Puzzle]:
        idea, grade = self.themes.currentData(), GRADES[self.grades.currentIndex()]
        return [each for each in puzzles() if (each.theme == idea if idea else each.grade == grade)]

    def tiles(self) -> Iterator[Tile]:
        idea, among = self.themes.currentData(), self._on_show()
        self.grades.setHidden(bool(idea))
        for puzzle in among:
            yield Tile(
                f"{puzzle.number} {'★' * puzzle.grade}" if idea else str(puzzle.number),
                puzzle.game,
                puzzle.id in self._book.progress.puzzles,
                partial(self._book.open, puzzle, among),
            )

    def _name_things(self) -> None:
        self.grades.setAccessibleName(_("How hard"))
        self.themes.setAccessibleName(_("Theme"))
        for index in range(self.themes.count()):
            idea = self.themes.itemData(index)
            self.themes.setItemText(index, theme(Idea(idea)) if idea else _("All themes"))


class PuzzlePage(ExercisePage):
    def __init__(
        self, look: Look, book: PuzzleBook, preferences: Preferences, leave: Callable[[], object]
    ) -> None:
        self._book = book
        super().__init__(look, book.exercise, preferences, leave)

    def task(self) -> Message:
        book = self._book
        puzzle = book.puzzle
        kicker = f"{_('Puzzle {number}').format(number=puzzle.number)}  {'★' * puzzle.grade}"
        if self.exercise.phase is Phase.DONE:
            idea = _("The idea: {theme}").format(theme=theme(puzzle.theme))
            body = f"{words.state(self.board.record)}\n{idea}"
            return Message(kicker, _("Solved!"), body, Choice(_("Next puzzle"), book.go_on))
        if self.exercise.is_untouched:
            body = _("You are orange. Find a line that wins.")
            return Message(kicker, _("Move and win"), body, third=Choice(_("Skip"), book.go_on))
        if not self.exercise.has_found_a_line:
            return Message(kicker, _("Let me think…"))
        return Message(kicker, _("That line wins!"), _("Now play on and win the game."))

    def marks(self) -> Marks:
        """Seeing the chains could give the answer away, so that waits until it is found."""
        return Marks(self.preferences.settings.chains and self.exercise.has_found_a_line)

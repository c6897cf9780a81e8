"""Chooses what to print: dot paper, puzzles, a game or a position."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.club.worksheets import WorksheetPicker
from dotsboxes.model.notices import Notices
from dotsboxes.records.record import Record
from dotsboxes.rules import Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.judging.advice_words import theme
from dotsboxes.teaching.puzzles.built_in import Puzzle, puzzles
from dotsboxes.teaching.puzzles.puzzle_words import grade_name
from dotsboxes.ui.dialogs.sheet_printing import SheetDialog
from dotsboxes.ui.paper.dot_paper import DotPaper
from dotsboxes.ui.paper.game_sheet import GameSheet
from dotsboxes.ui.paper.question_sheet import LONGEST_QUESTION, LONGEST_TITLE, QuestionSheet
from dotsboxes.ui.paper.sheet import Sheet
from dotsboxes.ui.paper.worksheet import PER_PAGE, Worksheet
from dotsboxes.ui.shell.file_dialogs import FileDialogs
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import chooser, fill

_CHAPTER = "chapter"  # among the themes
_ROWS = {  # the choices that each kind of sheet has
    "dots": ("columns", "rows", "boards"),
    "puzzles": ("theme", "grade", "pages", "repeat", "answers"),
    "question": ("title", "question"),
}


class PrintDialog(SheetDialog):
    def __init__(
        self,
        parent: QWidget,
        look: Look,
        files: FileDialogs,
        notices: Notices,
        picker: WorksheetPicker,
        record: Record,
        shown: Record,
        what: str,
    ) -> None:
        """`shown` is the record as far as it is on the board."""
        super().__init__(parent, look, files, notices, self._sheet)
        self._picker = picker
        self._chapter: tuple[str, Sequence[Puzzle]] | None = None
        self._record = record
        self._shown = shown
        self.choices: dict[str, QComboBox] = {}
        self.texts: dict[str, QLineEdit] = {}
        self._add_choices(what)
        self.printed.connect(self._note_printed)
        self._refresh()

    def choose(self, **values: object) -> None:
        """Sets choices by their keys."""
        for key, value in values.items():
            with QSignalBlocker(box := self.choices[key]):
                box.setCurrentIndex(box.findData(value))
        self._refresh()

    def choose_chapter(self, title: str, among: Sequence[Puzzle]) -> None:
        """Adds a chapter's puzzles to the themes, and chooses one page of them."""
        self._chapter = title, among
        self.choices["theme"].addItem(_("Chapter: {title}").format(title=title), _CHAPTER)
        self.choose(theme=_CHAPTER, pages=1)

    def _add_choices(self, what: str) -> None:
        grid = self._record.game.grid
        kinds = {
            "dots": _("Blank dot paper"),
            "puzzles": _("Puzzle worksheets"),
            "game": _("This game, with its moves"),
            "question": _("This position, with a question"),
        }
        self._add("what", _("What to print"), kinds, what)
        self._add("columns", _("Dots across"), {n: str(n) for n in SIZES}, grid.columns)
        self._add("rows", _("Dots down"), {n: str(n) for n in SIZES}, grid.rows)
        self._add("boards", _("Boards on a page"), {n: str(n) for n in (1, 2, 4, 6, 12, 20)}, 6)
        self._add("theme", _("Theme"), {"": _("All themes")} | {str(t): theme(t) for t in Idea}, "")
        self._add("grade", _("How hard"), self._grades(), 0)
        self._add(
            "pages", _("Pages of puzzles"), {n: str(n) for n in (1, 2, 3, 6)} | {99: _("All")}, 2
        )
        repeats = {False: _("Others than last time"), True: _("The same as last time")}
        self._add("repeat", _("Which puzzles"), repeats, False)
        self._add(
            "answers", _("Answers"), {True: _("On pages of their own"), False: _("None")}, True
        )
        self._add_text("title", _("Title"), _("Your move"), LONGEST_TITLE)
        self._add_text("question", _("Question"), _("Which line would you draw?"), LONGEST_QUESTION)

    def _add_text(self, key: str, title: str, text: str, longest: int) -> None:
        box = self.texts[key] = QLineEdit(text, maxLength=longest)
        box.textChanged.connect(self._refresh)
        self.form.addRow(title, box)

    def _add(self, key: str, title: str, names: Mapping[Any, str], current: object) -> None:
        box = self.choices[key] = chooser(names, current)
        box.currentIndexChanged.connect(self._refresh)
        self.form.addRow(title, box)

    def _value(self, key: str) -> Any:
        return self.choices[key].currentData()

    def _theme(self) -> tuple[str, Sequence[Puzzle]]:
        """Gives the chosen theme's title and all its puzzles."""
        chosen = self._value("theme")
        if self._chapter and chosen == _CHAPTER:
            return self._chapter
        if not chosen:
            return "", puzzles()
        return theme(Idea(chosen)), [each for each in puzzles() if each.theme == chosen]

    def _grades(self) -> dict[int, str]:
        """Lists the grades that the chosen theme has, each with its count of puzzles."""
        counts = Counter(each.grade for each in self._theme()[1])
        return {0: _("Any")} | {n: f"{grade_name(n)}  ({counts[n]})" for n in sorted(counts)}

    def _candidates(self) -> list[Puzzle]:
        return [each for each in self._theme()[1] if self._value("grade") in (0, each.grade)]

    def _puzzles(self) -> list[Puzzle]:
        count = self._value("pages") * PER_PAGE
        return self._picker.pick(self._candidates(), count, is_repeat=self._value("repeat"))

    def _note_printed(self) -> None:
        if self._value("what") == "puzzles":
            self._picker.note_printed(self._puzzles())

    def _sheet(self) -> Sheet:
        match self._value("what"):
            case "dots":
                return DotPaper(
                    Grid(self._value("columns"), self._value("rows")), self._value("boards")
                )
            case "puzzles":
                return Worksheet(self._puzzles(), self._value("answers"), self._theme()[0])
            case "question":
                title, question = (box.text() for box in self.texts.values())
                return QuestionSheet(self._shown, title, question)
        return GameSheet(self._record)

    def _refresh(self) -> None:
        what = self._value("what")
        fields: dict[str, QWidget] = {**self.choices, **self.texts}
        for kind, keys in _ROWS.items():
            for key in keys:
                self.form.setRowVisible(fields[key], kind == what)
        with QSignalBlocker(self.choices["grade"]):
            grades, grade = self._grades(), self._value("grade")
            fill(self.choices["grade"], grades, grade if grade in grades else 0, _("How hard"))
        if not self._picker.has_printed(self._candidates()):
            self.form.setRowVisible(self.choices["repeat"], False)
        self.redraw()

"""The puzzles as small boards to choose from."""

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QListView, QListWidget, QListWidgetItem, QTabBar

from dotsboxes.i18n import N_, _
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.learn.puzzle_book import PuzzleBook
from dotsboxes.teaching.advice import Idea
from dotsboxes.teaching.advice_words import theme
from dotsboxes.teaching.puzzles import GRADES, Puzzle, puzzles
from dotsboxes.ui.board.keyboard import ENTER_KEYS
from dotsboxes.ui.board.thumbnail import thumbnail
from dotsboxes.ui.dialogs.question import ask
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Choice
from dotsboxes.ui.widgets.makers import button, column, label, row, translated

_TILE = QSize(138, 140)


class _Tiles(QListWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentItem():
            self.itemClicked.emit(self.currentItem())
        else:
            super().keyPressEvent(event)


class PuzzleGallery(BasePage):
    """Shows one grade, or one theme in all its grades. Only the boards in sight are drawn."""

    def __init__(self, look: Look, book: PuzzleBook, progress: Progress) -> None:
        super().__init__()
        self._look, self._book = look, book
        self._shown: list[Puzzle] = []
        self.grades, self.themes = QTabBar(), QComboBox()
        for grade in GRADES:
            self.grades.addTab("★" * grade)
        for idea in (None, *Idea):
            self.themes.addItem("", idea)
        self.themes.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.list = _Tiles()
        self.list.setObjectName("gallery")
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.itemClicked.connect(
            lambda item: book.open(self._shown[self.list.row(item)], self._shown)
        )
        self._drawing = QTimer(self, singleShot=True, interval=0)
        self._drawing.timeout.connect(self._draw_those_in_sight)
        self.list.verticalScrollBar().valueChanged.connect(lambda: self._drawing.start())
        self.count = label(style="faint", wrap=False)
        again = translated(button("", self._confirm_reset), N_("Start afresh"))
        daily = translated(button("", book.open_of_the_day), N_("Puzzle of the day"))
        practise = translated(button("", book.practise, "primary"), N_("Pick one for me"))
        foot = row(again, self.count, None, daily, practise)
        self.setLayout(column(row(self.grades, None, self.themes), self.list, foot))
        self.setFocusProxy(self.list)
        self.grades.currentChanged.connect(self.refresh)
        self.themes.currentIndexChanged.connect(self.refresh)
        look.changed.connect(self.refresh)
        progress.changed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._drawing.start()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        self._name_things()
        look, idea = self._look, self.themes.currentData()
        grade = GRADES[self.grades.currentIndex()]
        chosen = (
            each for each in puzzles() if (each.theme == idea if idea else each.grade == grade)
        )
        self._shown = sorted(chosen, key=lambda each: (each.grade, each.lesson.number))
        self.grades.setHidden(bool(idea))
        self.list.clear()
        self.list.setIconSize(QSize(1, 1) * look.px(_TILE.width() * 0.68))
        solved = list(map(self._book.is_solved, self._shown))
        for puzzle, is_solved in zip(self._shown, solved, strict=True):
            text = f"{puzzle.number} {'★' * puzzle.grade}" if idea else str(puzzle.number)
            item = QListWidgetItem(f"✓ {text}" if is_solved else text, self.list)
            item.setSizeHint(_TILE * look.zoom)
            if is_solved:
                item.setForeground(QColor(look.theme.right))
        self.list.setCurrentRow(solved.index(False) if False in solved else 0)
        self.count.setText(_("{done} of {all} done").format(done=sum(solved), all=len(solved)))
        self._draw_those_in_sight()

    def _draw_those_in_sight(self) -> None:
        pixels = round(self.list.iconSize().width() * self.devicePixelRatio())
        for number, puzzle in enumerate(self._shown):
            item = self.list.item(number)
            if item.icon().isNull() and self.list.visualItemRect(item).intersects(self.list.rect()):
                picture = thumbnail(puzzle.step.record, self._look.theme, pixels, boldness=1.4)
                icon = QIcon(picture)
                icon.addPixmap(picture, QIcon.Mode.Selected)
                item.setIcon(icon)

    def _name_things(self) -> None:
        self.grades.setAccessibleName(_("How hard"))
        self.themes.setAccessibleName(_("Theme"))
        for index in range(self.themes.count()):
            idea = self.themes.itemData(index)
            self.themes.setItemText(index, theme(Idea(idea)) if idea else _("All themes"))

    def _confirm_reset(self) -> None:
        body = _("Take away all the ticks on this page?")
        ask(self, _("Start afresh"), body, Choice(_("Yes"), lambda: self._book.reset(self._shown)))

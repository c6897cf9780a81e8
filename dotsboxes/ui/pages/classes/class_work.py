"""The whole class's work: a table of the pupils, beside the board of what was hardest."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabBar, QWidget

from dotsboxes.club.work_tables import WorkTable
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.class_progress import ClassProgress
from dotsboxes.model.club.item_board import ItemBoard
from dotsboxes.teaching.puzzles.class_question import ClassQuestion
from dotsboxes.ui.pages.classes.item_card import ItemCard
from dotsboxes.ui.pages.classes.work_table import WorkTableView
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, label, row, translated_button

_VIEWS: dict[str, tuple[Callable[[ClassProgress], WorkTable], str]] = {
    N_("Who is stuck"): (ClassProgress.overview, N_("Choose a pupil to see their page.")),
    N_("Hardest"): (ClassProgress.hardest, N_("Each number counts pupils.")),
    N_("Lessons"): (ClassProgress.lessons, N_("The stars earned in each lesson, at any time.")),
    N_("Puzzles"): (ClassProgress.themes, N_("The puzzles solved in each theme, at any time.")),
}
_HARDEST = 1
_NARROW = 1000  # at zoom 1, where the board and the pupils' table do not both fit


class ClassWorkView(QWidget):
    pupil_wanted = Signal(str)

    def __init__(
        self, look: Look, progress: ClassProgress, ask: Callable[[ClassQuestion], object]
    ) -> None:
        super().__init__()
        self._look, self._progress = look, progress
        self._item = ""
        self._next = translated_button(N_("Next hardest"), self._show_next, "offer")
        self._question: ClassQuestion | None = None
        self._ask = translated_button(
            N_("Ask the class"), lambda: self._question and ask(self._question), "primary"
        )
        self.card = ItemCard(look, row(self._ask, self._next))
        self.views, self.table, self._key = QTabBar(), WorkTableView(look), label(style="small")
        self.views.setExpanding(False)
        self.views.setUsesScrollButtons(False)
        for _name in _VIEWS:
            self.views.addTab("")
        self.views.currentChanged.connect(self.refresh)
        self.table.opened.connect(self._open)
        self.table.moved_to.connect(self._move_to)
        right = column(self.views, self.table, self._key, spacing=2)
        self._sides = row(right, self.card, spacing=14, stretch=[9, 4])
        self.setLayout(self._sides)
        self.setFocusProxy(self.table)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def refresh(self) -> None:
        for place, name in enumerate(_VIEWS):
            self.views.setTabText(place, _(name))
        name, (make, key) = list(_VIEWS.items())[self.views.currentIndex()]
        self._make_room()
        self._show_item()
        hard = self._progress.hard
        chosen = hard[self._place].item if hard and self._lists_items else ""
        self.table.show_table(make(self._progress), chosen)
        self.table.setAccessibleName(_(name))
        self._key.setText(_(key))

    @property
    def _lists_items(self) -> bool:
        return self.views.currentIndex() == _HARDEST

    @property
    def _place(self) -> int:
        hard = enumerate(self._progress.hard)
        return next((place for place, each in hard if each.item == self._item), 0)

    def _make_room(self) -> None:
        is_wide = self.width() >= self._look.px(_NARROW)
        self.card.setVisible(self._lists_items or (is_wide and not self.views.currentIndex()))
        self._sides.setStretch(0, 5 if self._lists_items else 9)

    def _open(self, key: str) -> None:
        if not self._lists_items:
            self.pupil_wanted.emit(key)

    def _move_to(self, key: str) -> None:
        if self._lists_items:
            self._item = key
            self._show_item()

    def _show_next(self) -> None:
        hard = self._progress.hard
        self._item = hard[(self._place + 1) % len(hard)].item
        self._show_item()
        self.table.choose(self._item)

    def _show_item(self) -> None:
        hard = self._progress.hard
        self._question = (
            self._progress.items.get(hard[self._place].item).for_class if hard else None
        )
        self._ask.setVisible(bool(self._question))
        self._next.setVisible(len(hard) > 1)
        if not hard:
            body = _("The lines that pupils get wrong in lessons and puzzles will show here.")
            self.card.show_board(_("Hardest"), ItemBoard(_("Nothing stands out"), body))
            return
        chosen = hard[self._place]
        kicker = _("Hardest: {number} of {all}").format(number=self._place + 1, all=len(hard))
        self.card.show_board(kicker, self._progress.board(chosen))

"""The Progress tab: the whole class's work, or one pupil's."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QMenu, QSizePolicy, QStackedWidget

from dotsboxes.club.register import Pupil
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.class_progress import ClassProgress, Period
from dotsboxes.records.record import Record
from dotsboxes.teaching.puzzles.class_question import ClassQuestion
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.classes.class_work import ClassWorkView
from dotsboxes.ui.pages.classes.pupil_work import PupilWorkView
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, fill, label, row, translated, translated_button


class ProgressActions(NamedTuple):
    print_pages: Callable[[Sequence[Pupil]], object]
    export: Callable[[], object]
    add_players: Callable[[], object]
    add_files: Callable[[], object]
    take_out_work: Callable[[], object]
    ask: Callable[[ClassQuestion], object]


class ProgressTab(LazyPage):
    def __init__(self, look: Look, progress: ClassProgress, actions: ProgressActions) -> None:
        super().__init__()
        self._look, self._progress, self._actions = look, progress, actions
        self._pupil_id = ""
        self.whole = ClassWorkView(look, progress, actions.ask)
        self.whole.pupil_wanted.connect(self.open_pupil)
        self.one: PupilWorkView | None = None
        self._stack = QStackedWidget()
        self._stack.addWidget(self.whole)
        self.period = QComboBox()
        self.period.activated.connect(lambda: progress.choose_period(self.period.currentData()))
        self._back = translated_button(N_("All pupils"), lambda: self.open_pupil(""), "offer")
        self._name = label(style="heading", wrap=False)
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._add = translated_button(N_("Add work"), lambda: None)
        self._add.setMenu(menu := QMenu(self._add))
        translated(menu.addAction("", actions.add_files), N_("From children's files…"))
        translated(menu.addAction("", actions.add_players), N_("From this computer's players…"))
        menu.addSeparator()
        undo = menu.addAction("", actions.take_out_work)
        translated(undo, N_("Take out the work last added"))
        menu.aboutToShow.connect(lambda: undo.setEnabled(progress.classes.has_added_work))
        self._export = translated_button(N_("Save for Excel…"), actions.export)
        self._print = translated_button(N_("Print for parents…"), self.print)
        parts = self._back, self._name, self.period, self._add, self._export, self._print
        self.setLayout(column(row(*parts, stretch=[0, 1]), self._stack, stretch=[0, 1]))
        self.refresh_on(progress.outdated, look.changed)

    @property
    def record(self) -> Record | None:
        return (self.one if self.one and self._pupil else self.whole).card.board.record

    def open_pupil(self, pupil_id: str) -> None:
        self._pupil_id = pupil_id
        self._show()
        self.setFocus()

    def print(self) -> bool:
        if pupils := [self._pupil] if self._pupil else self._progress.classes.pupils:
            self._actions.print_pages(pupils)
        return bool(pupils)

    def refresh(self) -> None:
        self._progress.reload()
        if not self.period.view().isVisible():
            periods = {each: _(each.value) for each in Period}
            fill(self.period, periods, self._progress.period, _("Period"))
        self._show()

    @property
    def _pupil(self) -> Pupil | None:
        chosen = self._progress.classes.chosen
        return chosen.find(self._pupil_id) if chosen else None

    def _show(self) -> None:
        pupil, has_pupils = self._pupil, bool(self._progress.classes.pupils)
        self._back.setVisible(bool(pupil))
        self._name.setText(pupil.label if pupil else self._progress.headline)
        for each in (self._add, self._export):
            each.setVisible(not pupil)
        for each in (self._print, self._export):
            each.setEnabled(has_pupils)
        if pupil:
            if not self.one:
                self.one = PupilWorkView(self._look)
                self._stack.addWidget(self.one)
            self.one.show_page(self._progress.page_of(pupil))
            self._stack.setCurrentWidget(self.one)
        else:
            self.whole.refresh()
            self._stack.setCurrentWidget(self.whole)
        self.setFocusProxy(self.one if pupil and self.one else self.whole)
        self.changed.emit()

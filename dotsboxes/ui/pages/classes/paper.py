"""The Puzzles and paper tab: the ready lessons, the teacher's own sets, and things to print."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QListWidget, QStackedWidget, QWidget

from dotsboxes.club import plan_words
from dotsboxes.club.plans import Plan, plans
from dotsboxes.club.puzzle_sets import PuzzleSet
from dotsboxes.i18n import N_, _, ngettext
from dotsboxes.model.club.plan_place import PlanPlace
from dotsboxes.model.club.puzzle_set_list import PuzzleSetList
from dotsboxes.records.record import Record
from dotsboxes.ui.board.thumbnail import thumbnail
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.classes.plan_view import Begin, PlanView
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    button,
    column,
    framed,
    holding,
    label,
    row,
    scrolling,
    translated_button,
    translated_label,
)

_PICTURES = 4  # of a set's first puzzles


class PaperActions(NamedTuple):
    begin: Begin
    print_plan: Callable[[Plan], object]
    print: Callable[[str], object]  # "puzzles" or "dots"
    show_guide: Callable[[], object]
    set_up: Callable[[], object]
    change_set: Callable[[], object]  # the one that is chosen
    send_set: Callable[[PuzzleSet], object]
    print_set: Callable[[PuzzleSet], object]
    hand_out: Callable[[PuzzleSet], object]


class PaperTab(LazyPage):
    def __init__(
        self, look: Look, place: PlanPlace, sets: PuzzleSetList, actions: PaperActions
    ) -> None:
        super().__init__()
        self._look, self._place, self._sets, self._actions = look, place, sets, actions
        self._shown: object = None  # all that the view was made from
        self.list, self._stack = QListWidget(), QStackedWidget()
        self.list.setObjectName("people")
        self.list.setWordWrap(True)
        self.list.setSpacing(3)
        self.list.addItems([""] * (len(plans()) + 1))
        self.list.setCurrentRow(place.plan.number - 1)
        self._side = holding(
            column(
                translated_label(N_("Ready lessons"), "kicker"),
                self.list,
                translated_button(N_("Puzzle worksheets"), partial(actions.print, "puzzles")),
                translated_button(N_("Blank dot paper"), partial(actions.print, "dots")),
                translated_button(N_("Teacher's guide"), actions.show_guide, "offer"),
                spacing=6,
            )
        )
        self.setLayout(row(self._side, self._stack, spacing=16, stretch=[0, 1]))
        self.setFocusProxy(self.list)
        self.list.currentRowChanged.connect(self.refresh)
        place.changed.connect(self._follow_the_place)
        self.refresh_on(place.changed, sets.changed, look.changed)

    def print(self) -> bool:
        if plan := self._chosen:
            self._actions.print_plan(plan)
        return bool(plan)

    def showEvent(self, event: QShowEvent) -> None:
        if self._place.part:
            self.list.setCurrentRow(self._place.plan.number - 1)
        self._sets.reload()
        self.refresh()

    def refresh(self) -> None:
        look, plan = self._look, self._chosen
        titles = [*map(self._marked_title, plans()), _("Your own puzzles")]
        for number, title in enumerate(titles):
            self.list.item(number).setText(title)
        unmarked = [*map(plan_words.title, plans())]
        shown = unmarked, look.theme, look.zoom, look.is_roomy, plan or dict(self._sets.all)
        if shown == self._shown:
            return
        self._shown = shown
        self._side.setFixedWidth(look.px(270 if look.is_roomy else 220))
        self.list.setAccessibleName(_("Ready lessons"))
        if old := self._stack.currentWidget():
            self._stack.removeWidget(old)
            old.deleteLater()
        self._stack.addWidget(self._plan_view(plan) if plan else self._sets_view())

    @property
    def _chosen(self) -> Plan | None:
        return next((each for each in plans() if each.number == self.list.currentRow() + 1), None)

    def _marked_title(self, plan: Plan) -> str:
        title = plan_words.title(plan)
        if plan.number in self._place.taught:
            return _("{title} (taught)").format(title=title)
        if plan.number in self._place.begun:
            return _("{title} (begun)").format(title=title)
        return title

    def _follow_the_place(self) -> None:
        self.list.setCurrentRow(self._place.plan.number - 1)

    def _plan_view(self, plan: Plan) -> QWidget:
        print_it = partial(self._actions.print_plan, plan)
        return PlanView(self._look, plan, self._place, self._actions.begin, print_it)

    def _sets_view(self) -> QWidget:
        make = button(_("Set up a new puzzle"), self._actions.set_up, "primary")
        how = _("Draw its position, and press “Make a puzzle”. The solver finds the right lines.")
        cards = [self._set_card(*each) for each in reversed(self._sets.all.items())]
        heading = row(label(_("Your own puzzles"), "title", wrap=False), None, make)
        return holding(
            column(heading, label(how), scrolling(column(*cards, None, spacing=8)), spacing=6)
        )

    def _set_card(self, set_id: str, found: PuzzleSet) -> QFrame:
        """A set that was handed out to this computer keeps its answers out of the way."""
        actions, count = self._actions, len(found.puzzles)
        size = ngettext("{count} puzzle", "{count} puzzles", count).format(count=count)
        uses = {
            _("Send puzzles"): actions.send_set,
            _("Print…"): actions.print_set,
            _("Hand out…"): actions.hand_out,
        }
        offered = uses.items() if count and not found.is_received else ()
        buttons = [button(text, partial(use, found), "offer") for text, use in offered]
        buttons.append(button(_("Change…"), partial(self._change, set_id)))
        pictures = [label() for _each in found.puzzles[:_PICTURES]]
        for picture, puzzle in zip(pictures, found.puzzles, strict=False):
            picture.setPixmap(thumbnail(Record(puzzle.game), self._look.theme, self._look.px(84)))
        title = row(label(found.title, "standing"), label(size, "faint", wrap=False), stretch=[1])
        return framed(
            column(title, row(*pictures, None), row(*buttons, None, spacing=6), spacing=6)
        )

    def _change(self, set_id: str) -> None:
        self._sets.choose(set_id)
        self._actions.change_set()

"""The dialogs in which a teacher chooses what to ask about, or what to send and to whom."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QListWidget, QListWidgetItem, QWidget

from dotsboxes.club.tasks import MOST_PUZZLES
from dotsboxes.i18n import _, ngettext
from dotsboxes.model.club import material
from dotsboxes.model.club.material import Material, Source
from dotsboxes.model.club.today import Today
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.steps import Step
from dotsboxes.teaching.puzzles.class_question import ClassQuestion
from dotsboxes.teaching.puzzles.set_puzzles import LONGEST_QUESTION, SetPuzzle
from dotsboxes.ui.dialogs.base import Dialog
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.board_tiles import BoardTile, BoardTiles
from dotsboxes.ui.widgets.makers import Part, button, chooser, column, label, row

_USUAL_PUZZLES = 5  # of a theme, that are chosen to begin with
_Mode = QAbstractItemView.SelectionMode


class _Choosing(Dialog):
    def __init__(self, parent: QWidget, look: Look, title: str, sources: list[Source]) -> None:
        super().__init__(parent, title)
        self._look, self._sources = look, sources
        self.items: list[Material] = []
        self.source = chooser(dict(enumerate(e.title for e in sources)), 0, _("Choose from"))
        self.boards = BoardTiles(look, QSize(150, 146))
        self.boards.setAccessibleName(title)
        self.source.currentIndexChanged.connect(self._show_source)

    def _finish(self, *parts: Part, verb: str) -> None:
        self._go = button(verb, self.accept, "primary")
        self._note = label(style="faint")
        ways = row(self._note, button(_("Cancel"), self.reject), self._go, stretch=[1])
        self.lay_out(*parts, ways, size=self._look.size(940, 620))
        self._go.setDefault(True)
        self._show_source()

    def _show_source(self) -> None:
        self.items = list(self._sources[self.source.currentIndex()].items())
        tiles = (
            BoardTile(material.caption(each, number), False, partial(material.picture, each))
            for number, each in enumerate(self.items, 1)
        )
        self.boards.show_tiles(list(tiles))


class AskDialog(_Choosing):
    """“Next question” goes on to the boards after the chosen one."""

    def __init__(self, parent: QWidget, look: Look, today: Today, sources: list[Source]) -> None:
        super().__init__(parent, look, _("Ask the class"), sources)
        self._today = today
        self.words = QLineEdit(maxLength=LONGEST_QUESTION)
        self.words.setAccessibleName(about := _("Your question, if you want words of your own"))
        self.boards.currentRowChanged.connect(self._offer_words)
        self.boards.itemDoubleClicked.connect(self.accept)
        self.boards.enter_pressed.connect(self.accept)
        self._finish(self.source, self.boards, label(about, "kicker"), self.words, verb=_("Ask"))
        self._note.setText(_("Each child draws one line. The computer proves which are right."))
        self.accepted.connect(self._ask)

    def _offer_words(self, place: int) -> None:
        item = self.items[place] if 0 <= place < len(self.items) else None
        if not self.words.isModified():
            self.words.setText(item.question if isinstance(item, SetPuzzle) else "")

    def _ask(self) -> None:
        items = self.items[max(self.boards.currentRow(), 0) :]
        first, *later = (ClassQuestion.of(e) for e in items if not isinstance(e, Lesson))
        self._today.ask_in_turn([replace(first, words=self.words.text()), *later])


class SendDialog(_Choosing):
    def __init__(self, parent: QWidget, look: Look, today: Today, sources: list[Source]) -> None:
        super().__init__(parent, look, _("Send puzzles or a lesson"), sources)
        self._today = today
        self._pupils = today.classes.pupils
        self.names = QListWidget()
        self.names.setObjectName("moves")
        self.names.setAccessibleName(_("Send to"))
        self.names.setFixedWidth(look.px(230))
        self.names.setSelectionMode(_Mode.NoSelection)
        for pupil in self._pupils:
            QListWidgetItem(pupil.label, self.names)
        self._tick_all(Qt.CheckState.Checked)
        ticks = row(
            button(_("Everyone"), partial(self._tick_all, Qt.CheckState.Checked), "slim"),
            button(_("Nobody"), partial(self._tick_all, Qt.CheckState.Unchecked), "slim"),
        )
        people = column(label(_("Send to"), "kicker"), self.names, ticks, spacing=6)
        self._finish(row(column(self.source, self.boards), people, stretch=[1]), verb=_("Send"))
        self.boards.itemSelectionChanged.connect(self._count)
        self.names.itemChanged.connect(self._count)
        self.accepted.connect(self._send)

    @property
    def _chosen(self) -> list[Material]:
        places = sorted(each.row() for each in self.boards.selectedIndexes())
        return [self.items[place] for place in places if place < len(self.items)]

    @property
    def _ticked(self) -> list[str]:
        states = (self.names.item(place).checkState() for place in range(self.names.count()))
        pairs = zip(self._pupils, states, strict=True)
        return [pupil.id for pupil, state in pairs if state is Qt.CheckState.Checked]

    def _tick_all(self, state: Qt.CheckState) -> None:
        for place in range(self.names.count()):
            self.names.item(place).setCheckState(state)

    def _show_source(self) -> None:
        super()._show_source()
        is_lesson = isinstance(self.items[0], Lesson)
        is_own = self._sources[self.source.currentIndex()].is_own
        self.boards.setSelectionMode(_Mode.SingleSelection if is_lesson else _Mode.MultiSelection)
        count = 1 if is_lesson else MOST_PUZZLES if is_own else _USUAL_PUZZLES
        for place in range(min(count, len(self.items))):
            self.boards.item(place).setSelected(True)
        self._count()

    def _count(self) -> None:
        chosen, count = self._chosen, len(self._chosen)
        note = ngettext(
            "{count} puzzle is chosen. Click a board to add it or leave it out.",
            "{count} puzzles are chosen. Click a board to add it or leave it out.",
            count,
        ).format(count=count)
        if count > MOST_PUZZLES:
            note = _("At most {count} puzzles can be sent at once.").format(count=MOST_PUZZLES)
        elif chosen and isinstance(chosen[0], Lesson):
            note = material.lesson_title(chosen[0])
        self._note.setText(note)
        self._go.setEnabled(0 < count <= MOST_PUZZLES and bool(self._ticked))

    def _send(self) -> None:
        chosen, title = self._chosen, self.source.currentText()
        puzzles = [each for each in chosen if not isinstance(each, Lesson | Step)]
        work = chosen[0] if isinstance(chosen[0], Lesson) else puzzles
        self._today.send(work, self._ticked, title)

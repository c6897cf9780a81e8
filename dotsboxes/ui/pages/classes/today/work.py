"""The work that was sent: a small board for each puzzle or step, with how many have done it."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.club.material import dated_title, work_title
from dotsboxes.model.club.pupil_states import PupilStates
from dotsboxes.teaching.course.steps import seated
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.board_tiles import BoardTile, BoardTiles
from dotsboxes.ui.widgets.makers import column, fill, label


class WorkPanel(QWidget):
    activated = Signal(object)  # a Step, to ask the class about

    def __init__(self, look: Look, states: PupilStates) -> None:
        super().__init__()
        self._states = states
        self._shown: tuple[object, ...] = ()
        self._title, self._count = label(style="question"), label(style="subtitle")
        self._hint = label(style="small")
        self._boards = BoardTiles(look, QSize(140, 138))
        self._boards.itemDoubleClicked.connect(self._activate)
        self._boards.enter_pressed.connect(self._activate)
        parts = self._title, self._count, self._boards, self._hint
        self.setLayout(column(*parts, spacing=4, stretch=[0, 0, 1]))
        look.changed.connect(self._forget)

    def refresh(self) -> None:
        work, results, steps = self._states.work, self._states.results, self._states.steps
        if not work:
            return
        done = sum(each.is_done for each in results)
        self._title.setText(work_title(work.task))
        self._count.setText(_("{done} of {all} have finished").format(done=done, all=len(results)))
        self._hint.setText(_("Double-click a board to ask the class about it."))
        if self._shown != (work.task.id,):
            self._shown = (work.task.id,)
            self._boards.show_tiles([BoardTile("", False, partial(seated, e.game)) for e in steps])
        for number, step in enumerate(steps):
            solved = sum(step.id in each.solved for each in results)
            text = _("{done} of {all}").format(done=solved, all=len(results))
            self._boards.item(number).setText(text)

    def _activate(self) -> None:
        self.activated.emit(self._states.steps[self._boards.currentRow()])

    def _forget(self) -> None:
        self._shown = ()


class WorkChooser(QComboBox):
    """Lists what was sent, also in earlier weeks."""

    def __init__(self, states: PupilStates) -> None:
        super().__init__()
        self._states = states
        self._shown: object = None
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda place: states.show_work([None, *states.works][place]))

    def refresh(self) -> None:
        works, work = self._states.works, self._states.work
        names = {"": _("See the results of…")} | {e.task.id: dated_title(e) for e in works}
        if (wanted := (names, work.task.id if work else "")) != self._shown:
            self._shown = wanted
            fill(self, *wanted, names[""])

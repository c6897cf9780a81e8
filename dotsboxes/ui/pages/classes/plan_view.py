"""One ready lesson: its aim, and its timed parts with a button for each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from dotsboxes.club import plan_words
from dotsboxes.club.plans import Plan, PlanPart
from dotsboxes.i18n import _
from dotsboxes.model.club.plan_place import PlanPlace
from dotsboxes.ui.board.thumbnail import thumbnail
from dotsboxes.ui.paper.plan_sheet import answer_marks
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, column, framed, label, row, scrolling

Begin = Callable[[Plan, PlanPart], object]


class PlanView(QWidget):
    """The part in hand is framed, and the button of the one after it is purple."""

    def __init__(
        self, look: Look, plan: Plan, place: PlanPlace, begin: Begin, print_it: Callable[[], object]
    ) -> None:
        super().__init__()
        self._look, self._plan, self._place = look, plan, place
        self._buttons = [
            button(_command(part), partial(begin, plan, part), is_steady=True)
            for part in plan.parts
        ]
        self._cards = list(map(self._card, plan.parts, self._buttons))
        self._area = scrolling(column(*self._cards, None, spacing=8))
        length = _("{minutes} minutes").format(minutes=plan.minutes)
        heading = row(
            label(plan_words.title(plan), "title", wrap=False),
            label(length, "faint", wrap=False),
            None,
            button(_("Print the plan…"), print_it),
        )
        self.setLayout(column(heading, label(_(plan.aim)), self._area, spacing=6))
        place.changed.connect(self._mark)
        self._mark()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._scroll_to_the_place)  # once the cards have their heights

    @property
    def _index(self) -> int:
        """It is -1 unless a part of this plan is in hand."""
        part = self._place.part
        return self._plan.parts.index(part) if part and self._place.plan is self._plan else -1

    def _card(self, part: PlanPart, command: QWidget) -> QFrame:
        title = row(
            label(plan_words.minutes(part), "kicker", wrap=False),
            label(_(part.title), "standing"),
            stretch=[0, 1],
        )
        said, note = label(plan_words.saying(part)), label(_(part.note), "faint")
        parts = row(column(title, said, note, None, row(command, None), spacing=4), stretch=[1])
        if record := plan_words.picture(part):
            picture, look = label(), self._look
            picture.setPixmap(thumbnail(record, look.theme, look.px(136), marks=answer_marks(part)))
            parts.addWidget(picture, alignment=Qt.AlignmentFlag.AlignTop)
        return framed(parts)

    def _mark(self) -> None:
        for index, (card, command) in enumerate(zip(self._cards, self._buttons, strict=True)):
            card.setProperty("is_in_hand", index == self._index)
            command.setObjectName("primary" if index == self._index + 1 else "offer")
            for widget in (card, command):
                widget.style().polish(widget)

    def _scroll_to_the_place(self) -> None:
        if self._index >= 0:
            self._area.verticalScrollBar().setValue(self._cards[self._index].y())
            self._area.ensureWidgetVisible(self._buttons[: self._index + 2][-1])


def _command(part: PlanPart) -> str:
    return plan_words.command(part.doing) if part.doing else _("Start here")

"""Asks which pupil each child's work belongs to, before it is added."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFormLayout, QWidget

from dotsboxes.club.register import Pupil
from dotsboxes.i18n import _
from dotsboxes.model.club.work_adder import NEW_PUPIL, NOBODY, WorkAdder
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, chooser, label, row, scrolling

_MOST_FAILURES = 3  # that are spelled out


class AddWorkDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        look: Look,
        adder: WorkAdder,
        pupils: Sequence[Pupil],
        then: Callable[[list[str]], object],
    ) -> None:
        super().__init__(parent, _("Add work"))
        names = {NOBODY: _("Leave them out"), NEW_PUPIL: _("A new pupil")}
        names |= {each.id: each.label for each in pupils}
        form, self.choices = QFormLayout(), []
        for child in adder.children:
            self.choices.append(chooser(names, adder.guess(child), child.profile.label))
            done = _("{name} (lessons: {lessons}, puzzles: {puzzles})").format(
                name=child.profile.label, lessons=len(child.lessons), puzzles=len(child.puzzles)
            )
            form.addRow(label(done, wrap=False), self.choices[-1])
        more = ["…"] * (len(adder.failures) > _MOST_FAILURES)
        failures = "\n".join([*adder.failures[:_MOST_FAILURES], *more])
        about = _(
            "It is added to what the pupil has. You can take it out until you close the game."
        )
        self.accepted.connect(lambda: then([each.currentData() for each in self.choices]))
        self.lay_out(
            label(_("Whose work is this?"), "title"),
            label(about, "faint"),
            scrolling(form),
            *[label(failures, "complaint")] if failures else [],
            row(None, button(_("Cancel"), self.reject), default_button(_("Add"), self.accept)),
            size=look.size(680, 480),
        )

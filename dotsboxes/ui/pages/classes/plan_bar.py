"""Keeps the teacher's place in a ready lesson under the Today tab, with its next part."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy

from dotsboxes.club import plan_words
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.classes import Classes, Tab
from dotsboxes.model.club.plan_place import PlanPlace
from dotsboxes.ui.pages.classes.plan_view import Begin
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, label, row, translated_button


class PlanBar(QFrame):
    """It leaves out the notes, which have the answers, since the class may see this screen."""

    def __init__(self, look: Look, classes: Classes, place: PlanPlace, begin: Begin) -> None:
        super().__init__()
        self._classes, self._place, self._begin = classes, place, begin
        self.setObjectName("notice")
        self._now = label(wrap=False)
        self._now.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._next = button("", self._go_on, "slim", is_steady=True)
        back = translated_button(
            N_("Back to the plan"), partial(classes.show_tab, Tab.PAPER), "slim"
        )
        away = translated_button(N_("Close"), place.put_away, "slim")
        layout = row(self._now, self._next, back, away, spacing=6, stretch=[1])
        layout.setContentsMargins(12, 4, 6, 4)
        self.setLayout(layout)
        for signal in (place.changed, classes.tab_changed, look.changed):
            signal.connect(self._refresh)
        self.hide()
        if place.part:  # from the last time
            QTimer.singleShot(0, self, self._refresh)  # once it has a parent to show in

    def _go_on(self) -> None:
        if part := self._place.next_part:
            self._begin(self._place.plan, part)

    def _refresh(self) -> None:
        part, following = self._place.part, self._place.next_part
        self.setHidden(not part or self._classes.tab is not Tab.TODAY)
        self._next.setHidden(not following)
        if part:
            self._now.setText(f"{plan_words.minutes(part)} · {_(part.title)}")
        if following:
            what = plan_words.command(following.doing) if following.doing else _(following.title)
            self._next.setText(_("Next: {what}").format(what=what))

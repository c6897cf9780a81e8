"""What the class sees of the Today tab: the question with its answers, or else the code."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.club.tally import TallyActivity
from dotsboxes.model.club.today import Today
from dotsboxes.ui.pages.classes.today.question import QuestionPanel
from dotsboxes.ui.pages.room.code_projector import CodeProjector
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, column, framed


class ClassProjector(CodeProjector):
    def __init__(self, parent: QWidget, look: Look, today: Today, tally: TallyActivity) -> None:
        assert today.rooms
        super().__init__(parent, today.rooms)
        self._today, self._tally = today, tally
        self.panel = QuestionPanel(look, tally, is_projected=True)
        self._paper = framed(column(self.panel))
        self.parts.insertWidget(1, self._paper, 1)
        self._eyes = button("", lambda: today.set_eyes_up(not today.lead.is_eyes_up), "slim")
        self._eyes.setAutoDefault(False)
        self.top.insertWidget(2, self._eyes)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        tally.changed.connect(self._soon.start)
        tally.began.connect(self.panel.view.setFocus)
        self.panel.view.setFocus()
        tally.set_public(True)
        self.finished.connect(lambda: tally.set_public(False))
        self._refresh()

    def _refresh(self) -> None:
        if self.joining.isHidden() != self._tally.is_asking:
            self.joining.setHidden(self._tally.is_asking)
            self.show_code()
        self._paper.setVisible(self._tally.is_asking)
        self._eyes.setText(eyes_label(self._today))
        self.panel.refresh()


def eyes_label(today: Today) -> str:
    return _("Let them go on") if today.lead.is_eyes_up else _("Eyes up")

"""Shows notices above the board, without stopping play."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from dotsboxes.i18n import N_
from dotsboxes.model.notices import Notices
from dotsboxes.ui.widgets import announce, button, label, row, translated


class NoticeBar(QFrame):
    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._notices = notices
        self.words = label()
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.words.setWordWrap(True)
        layout = row(self.words, translated(button("", notices.dismiss), N_("OK")))
        layout.setStretch(0, 1)
        layout.setContentsMargins(14, 2, 2, 2)
        self.setLayout(layout)
        notices.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        text = "\n".join(self._notices.texts)
        self.words.setText(text)
        self.setHidden(not text)
        if text:
            announce(self, text)

"""The comment on the chosen move, saved as it is typed."""

from PySide6.QtCore import QPoint, QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from dotsboxes.i18n import _
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.ui.style.look import Look

_LONGEST = 1500  # characters, so that a game full of notes still fits in a file


class CommentBox(QPlainTextEdit):
    def __init__(self, reviewer: Reviewer, look: Look) -> None:
        super().__init__(tabChangesFocus=True)
        self._reviewer = reviewer
        self._look = look
        self._shown: tuple[int, str] | None = None
        self.textChanged.connect(self._save)
        reviewer.changed.connect(self._refresh)
        look.changed.connect(self._refresh)
        self._refresh()

    def _save(self) -> None:
        # `toPlainText` would turn a no-break space into a plain one.
        text = self.document().toRawText().replace("\u2029", "\n")
        if len(text) > max(_LONGEST, len(self._reviewer.comment)):
            self.undo()
            QToolTip.showText(self.mapToGlobal(QPoint()), _("That is too long for a note."))
            return
        self._shown = (self._reviewer.step, text)
        self._reviewer.set_comment(text)

    def _refresh(self) -> None:
        self.setPlaceholderText(_("Write a note on this move"))
        self.setAccessibleName(self.placeholderText())
        self.setFixedHeight(self._look.px(62 if self._look.zoom >= 1 else 40))
        self.setHidden(not self._reviewer.board.has_later_moves)
        wanted = (self._reviewer.step, self._reviewer.comment)
        if wanted != self._shown:
            self._shown = wanted
            with QSignalBlocker(self):
                self.setPlainText(wanted[1])

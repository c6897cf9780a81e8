"""The note on the move on show, saved as it is typed."""

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from dotsboxes.i18n import _
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.records.record import MovePath
from dotsboxes.ui.style.look import Look

_LONGEST = 1500  # characters, so that a game full of notes still fits in a file


class NoteBox(QPlainTextEdit):
    left = Signal()  # by Esc, or because another move is on show

    def __init__(self, reviewer: Reviewer, look: Look) -> None:
        super().__init__(tabChangesFocus=True)
        self._reviewer = reviewer
        self._look = look
        self._shown: tuple[MovePath, str] | None = None
        self.textChanged.connect(self._save)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)

    @property
    def _note(self) -> str:
        return self._reviewer.tree.note(self._reviewer.path)

    def _save(self) -> None:
        # `toPlainText` would turn a no-break space into a plain one.
        text = self.document().toRawText().replace("\u2029", "\n")
        if (extra := len(text) - max(_LONGEST, len(self._note))) > 0:
            QToolTip.showText(self.mapToGlobal(QPoint()), _("That is too long for a note."))
            # What was just typed or pasted ends at the cursor, and is cut to fit.
            cursor = self.textCursor()
            end = len(text.encode("utf-16-le")[: 2 * cursor.position()].decode("utf-16-le"))
            start = max(0, end - extra)
            text = text[:start] + text[start + extra :]
            with QSignalBlocker(self):
                self.setPlainText(text)
                cursor.setPosition(len(text[:start].encode("utf-16-le")) // 2)
                self.setTextCursor(cursor)
        self._shown = (self._reviewer.path, text)
        self._reviewer.set_note(text)

    def refresh(self) -> None:
        self.setAccessibleName(_("Write a note on this move"))
        self.setPlaceholderText(self.accessibleName())
        self.setFixedHeight(self._look.px(54 if self._look.is_roomy else 38))
        if self.hasFocus() and self._shown and self._shown[0] != self._reviewer.path:
            self.left.emit()
        self.setEnabled(bool(self._reviewer.path))
        wanted = (self._reviewer.path, self._note)
        if wanted != self._shown:
            self._shown = wanted
            with QSignalBlocker(self):
                self.setPlainText(wanted[1])

"""The Help window."""

import re
from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QLayout, QTabWidget, QWidget

from dotsboxes import __version__
from dotsboxes.i18n import _
from dotsboxes.model.board import BoardModel
from dotsboxes.records.formats import line
from dotsboxes.ui.board.scene import BoardScene
from dotsboxes.ui.board.view import BoardPicture
from dotsboxes.ui.dialogs.base import Dialog
from dotsboxes.ui.dialogs.help_topics import TOPICS, Section
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, column, label, row, scrolling
from dotsboxes.ui.widgets.reading_label import ReadingLabel


class HelpDialog(Dialog):
    def __init__(
        self, parent: QWidget, look: Look, topic: str, learn: Callable[[], object]
    ) -> None:
        super().__init__(parent, _("Help"))
        self._look = look
        self.tabs = QTabWidget()
        for title, sections in TOPICS.values():
            parts = list(map(self._section, sections))
            parts += [_shortcuts(parent.actions())] if title == TOPICS["keys"].title else []
            self.tabs.addTab(scrolling(column(*parts, None)), _(title))
        self.tabs.setCurrentIndex(list(TOPICS).index(topic))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        course = button(_("Learn to play"), learn, "primary")
        course.clicked.connect(self.accept)
        course.setAutoDefault(False)
        foot = row(course, label(f"dotsboxes {__version__}", "faint"), buttons)
        self.lay_out(self.tabs, foot, size=look.size(720, 680))

    def _section(self, section: Section) -> QLayout:
        title = ReadingLabel(self._look, _(section.title), "heading")
        text = column(None, title, ReadingLabel(self._look, _(section.text)), None, spacing=2)
        if not section.picture:
            return text
        board = BoardModel(line.read(section.picture), self)
        picture = BoardPicture(BoardScene(board, self._look.theme, labelled=False))
        picture.setFixedSize(self._look.px(156), self._look.px(156))
        picture.setAccessibleName(_(section.title))
        return row(picture, text, spacing=18)


def _shortcuts(actions: list[QAction]) -> QLayout:
    """Lists the shortcuts from the menus themselves, so that it is never out of date."""
    form = QFormLayout()
    form.setHorizontalSpacing(24)
    for action in actions:
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        form.addRow(
            label(keys, "faint", wrap=False), label(re.sub(r"\(&.\)|[&…]", "", action.text()))
        )
    return column(label(_("Shortcuts"), "heading"), form, spacing=2)

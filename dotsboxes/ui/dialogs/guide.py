"""Shows the teacher's guide, from the same file that docs/ has."""

from PySide6.QtGui import QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTextBrowser, QWidget

from dotsboxes import i18n
from dotsboxes.i18n import _
from dotsboxes.resources import asset, document
from dotsboxes.ui.dialogs.base import Dialog
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, row, show_dialog


class GuideDialog(Dialog):
    def __init__(self, parent: QWidget, look: Look) -> None:
        super().__init__(parent, _("Teacher's guide"))
        self.text = QTextBrowser(openLinks=False)
        self.text.setObjectName("card")
        self.text.setAccessibleName(self.windowTitle())
        self.text.document().setDocumentMargin(look.px(18))
        self.text.setMarkdown(_guide())
        _space_out(self.text.document())
        self.lay_out(
            self.text, row(None, button(_("Close"), self.reject)), size=look.size(860, 720)
        )


def show_guide(window: QWidget, look: Look) -> None:
    show_dialog(GuideDialog(window, look))


def _guide() -> str:
    """tools/translations.py makes the one in Traditional characters."""
    files = {
        "en": document("teachers-guide.md"),
        "zh": document("teachers-guide.zh.md"),
        "zh_TW": asset("locale", "zh_TW", "teachers-guide.md"),
    }
    return files[i18n.language()].read_text("utf-8")


def _space_out(text: QTextDocument) -> None:
    """Qt leaves no room above a heading, or inside a table's cells."""
    for frame in text.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            shape = frame.format()
            shape.setCellPadding(5)
            frame.setFormat(shape)
    block = text.begin().next()
    while block.isValid():
        if (spacing := block.blockFormat()).headingLevel():
            spacing.setTopMargin(20)
            QTextCursor(block).setBlockFormat(spacing)
        block = block.next()

"""Shows a sheet, and sends it to a printer or a PDF."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QFormLayout, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.notices import Notices
from dotsboxes.ui.dialogs.base import Dialog
from dotsboxes.ui.paper.sheet import PAPERS, Sheet, layout_for, print_on, to_pdf, usual_paper
from dotsboxes.ui.shell.file_dialogs import FileDialogs
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, chooser, column, holding, row


class SheetDialog(Dialog):
    """Choices of what to print go into `form`, above that of the paper. Call `redraw` once."""

    printed = Signal()  # or made into a PDF

    def __init__(
        self,
        parent: QWidget,
        look: Look,
        files: FileDialogs,
        notices: Notices,
        sheet: Callable[[], Sheet],
    ) -> None:
        super().__init__(parent, _("Print"))
        self.sheet = sheet
        self._files = files
        self._notices = notices
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._preview = QPrintPreviewWidget(self._printer)
        self._preview.paintRequested.connect(lambda printer: print_on(printer, self.sheet()))
        self._preview.fitInView()
        self._paper = chooser(
            {k: QPageSize.name(size) for k, size in PAPERS.items()}, usual_paper()
        )
        self._paper.currentIndexChanged.connect(self.redraw)
        self.form, paper = QFormLayout(), QFormLayout()
        for form in (self.form, paper):
            form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        paper.addRow(_("Paper size"), self._paper)
        outputs = row(
            button(_("Print…"), self._print, "primary"), button(_("Save as PDF…"), self._save)
        )
        side = holding(column(self.form, paper, None, outputs, button(_("Close"), self.reject)))
        side.setFixedWidth(look.px(280))
        self.lay_out(row(side, self._preview, spacing=16), size=look.size(880, 720))

    def redraw(self) -> None:
        self._printer.setPageLayout(layout_for(self._paper.currentData()))
        self._preview.updatePreview()

    def _print(self) -> None:
        if not QPrintDialog(self._printer, self).exec():
            return
        is_sent = print_on(self._printer, self.sheet())
        if is_sent:
            self.printed.emit()
        self._notices.answer(
            _("Sent to the printer.") if is_sent else _("The printer did not answer.")
        )
        self.accept()

    def _save(self) -> None:
        asking = self._files.save_made(_("Save as PDF"), "dotsboxes.pdf", self._pdf, self)
        asking.accepted.connect(self.accept)

    def _pdf(self) -> bytes:
        self.printed.emit()
        return to_pdf(self.sheet(), self._printer.pageLayout())

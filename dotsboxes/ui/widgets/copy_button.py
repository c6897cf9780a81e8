"""A Copy button for a dialog, which would hide the window's notice that it has worked."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from dotsboxes.i18n import _
from dotsboxes.ui.widgets.makers import announce, button

_MILLISECONDS = 2000  # that it says so


def copy_button(text: Callable[[], str]) -> QPushButton:
    def copy() -> None:
        QApplication.clipboard().setText(text())
        widget.setText(_("Copied"))
        announce(widget, widget.text())
        QTimer.singleShot(_MILLISECONDS, widget, lambda: widget.setText(_("Copy")))

    widget = button(_("Copy"), copy)
    return widget

"""The keys that make words bigger and smaller, as in a browser."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from dotsboxes.ui.style.look import Look

_KEYS = {"Ctrl++": 1, "Ctrl+=": 1, "Ctrl+-": -1}  # On many keyboards a plus needs Shift.


def add_text_size_keys(window: QWidget, look: Look) -> None:
    for key, steps in _KEYS.items():
        QShortcut(QKeySequence(key), window, partial(look.change_text_size, steps))

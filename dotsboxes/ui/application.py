"""Starts Qt and runs the window until it closes."""

import contextlib
import os
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from dotsboxes.model.app import AppModel
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.ui.window import MainWindow


def run_window(file: Path | None, size: Grid | None, language: str | None) -> None:
    # Qt's wheels have no fcitx plugin, but fcitx also answers as ibus.
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        os.environ["QT_IM_MODULE"] = "ibus"
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is saved, so Ctrl+C may end it.
    app = QApplication([sys.argv[0], "-style", "fusion"])
    app.setApplicationName("dotsboxes")
    with contextlib.closing(AppModel(language)) as model:
        if size:
            model.table.new_game(size, Colour.ORANGE)
        if file:
            model.documents.open(file)
        window = MainWindow(model)
        window.show()
        app.exec()

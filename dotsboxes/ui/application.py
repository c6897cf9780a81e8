"""Starts Qt and runs the window until it closes."""

import contextlib
import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from dotsboxes.model.notices import Notices
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.ui.frame import Frame
from dotsboxes.ui.theme import DARK, LIGHT


def run_window(
    file: Path | None, size: Grid | None, versus: str | None, language: str | None
) -> None:
    app = _start_qt()
    notices = Notices()
    preferences = Preferences(notices.report, language)
    frame = Frame()
    if preferences.settings.theme != "system":  # Otherwise it is already as light or dark.
        app.setPalette((DARK if preferences.settings.theme == "dark" else LIGHT).palette())
    frame.show()
    app.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    # These take as long to load as the desktop takes to open the frame, so both happen at once.
    from dotsboxes.model.app import AppModel
    from dotsboxes.ui.window import WindowContents

    with contextlib.closing(AppModel(notices, preferences)) as model:
        if size:
            model.table.new_game(size, Colour.ORANGE)
        if file:
            model.documents.open(file)
        if versus:
            model.table.choose_opponent(None if versus == "human" else int(versus), Colour.GREEN)
        WindowContents(frame, model)
        gc.freeze()  # What exists now lives to the end. No collection need stall a click over it.
        gc.enable()
        if frame.isVisible():
            app.exec()


def _start_qt() -> QApplication:
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is saved, so Ctrl+C may end it.
    # Qt's wheels have no fcitx plugin, but fcitx also answers as ibus.
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        os.environ["QT_IM_MODULE"] = "ibus"
    app = QApplication([sys.argv[0], "-style", "fusion"])
    app.setApplicationName("dotsboxes")
    return app

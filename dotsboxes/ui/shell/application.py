"""Starts Qt and runs the window until it closes."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from dotsboxes.model.notices import Notices
from dotsboxes.model.preferences import Preferences
from dotsboxes.players.levels import Rung
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Game, Grid
from dotsboxes.rules.grid import WARM_UP
from dotsboxes.storage.window_state import WindowStateFile
from dotsboxes.system import log, package
from dotsboxes.system.input_method import input_method_variables
from dotsboxes.ui.shell.error_reporter import ErrorReporter
from dotsboxes.ui.shell.frame import Frame

if TYPE_CHECKING:
    from dotsboxes.model.app import AppModel


class Wishes(NamedTuple):
    """What the command line asks of the window."""

    file: Path | None = None
    size: Grid | None = None
    versus: str | None = None
    language: str | None = None


def run_window(wishes: Wishes, on_ready: Callable[["AppModel"], bool]) -> int:
    """Returns the exit status. If `on_ready` says no, the window closes again at once."""
    app = _start_qt()
    with ErrorReporter() as errors:
        try:
            _run(app, wishes, on_ready)
        except Exception as error:
            errors.tell_and_wait(error)
            return 1
    return 0


def _run(app: QApplication, wishes: Wishes, on_ready: Callable[["AppModel"], bool]) -> None:
    file, size, versus, language = wishes
    notices = Notices()
    preferences = Preferences(notices.disk, language)
    frame = Frame(WindowStateFile())
    frame.show()  # The desktop takes a while over this, on another core, while the store is read.
    from dotsboxes.storage.store import Store
    from dotsboxes.ui.shell.startup_board import StartupBoard
    from dotsboxes.ui.style.theme import theme_for

    store = Store(notices.disk)
    if not file:
        last = [] if size else store.games.recent(1)
        record = last[0].record if last else Record(Game.new(size or WARM_UP))
        settings = preferences.settings
        StartupBoard(record, theme_for(settings.theme), settings.text_size).show_at_once(frame)

    # The rest takes longer to load than the board took to paint.
    from dotsboxes.model.app import AppModel
    from dotsboxes.ui.shell.window import WindowContents

    # PySide can crash at the exit if it has to take down a window that is still on show.
    with closing(AppModel(notices, preferences, store)) as model, closing(frame):
        if size:
            model.current_game.plain_game(size)
        contents = WindowContents(frame, model)
        if file:
            contents.commands.open_paths([file])
        if versus:
            model.current_game.choose_opponent(
                None if versus == "human" else Rung(int(versus)), Colour.GREEN
            )
        model.get_ready_ahead()
        log.watch_for_crashes()
        gc.freeze()  # What exists now lives to the end. No collection need stall a click over it.
        gc.enable()
        if on_ready(model) and not frame.was_closed:
            if not (file or size or versus or model.room_loader.loaded):
                QTimer.singleShot(0, contents, model.greeting.greet)
            app.exec()


def _start_qt() -> QApplication:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is saved, so Ctrl+C may end it.
    os.environ.update(input_method_variables(os.environ))
    QApplication.setDesktopFileName(package.COMMAND)  # Wayland finds the name and icon by it.
    app = QApplication([sys.argv[0], "-style", "fusion"])
    app.setApplicationName(package.COMMAND)
    return app

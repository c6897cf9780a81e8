"""Says each row of standard input with the computer's own voice. An empty row stops it."""

import argparse
import os
import sys
import threading

from dotsboxes import i18n
from dotsboxes.cli.common import CommandError
from dotsboxes.i18n import _
from dotsboxes.system import package, programs


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=i18n.LANGUAGES, default=i18n.language())
    parser.add_argument("--engines", action="store_true", help="only list Qt's speech engines")


def run(options: argparse.Namespace) -> None:
    rows = programs.take_standard_input()
    if environment := package.environment_for("speech-dispatcher"):  # The engine may start it.
        os.environ.clear()
        os.environ.update(environment)
    try:
        from PySide6.QtCore import QCoreApplication

        from dotsboxes.ui import speaker
    except ImportError as error:
        raise CommandError(str(error)) from error
    application = QCoreApplication(sys.argv[:1])
    if options.engines:
        print("\n".join(speaker.engines()))
        return
    if not (found := speaker.find(options.lang, _report)):
        raise CommandError(_("This computer has no voice for this language."))

    def listen() -> None:
        for row in rows:
            found.asked.emit(row.decode("utf-8-sig", "replace").strip())
        found.dismissed.emit()

    _report(f"ready {found.description}")
    threading.Thread(target=listen, daemon=True).start()
    os._exit(application.exec())  # An engine whose daemon has gone may hang in a tidy exit.


def _report(row: str) -> None:
    try:
        print(row, flush=True)
    except OSError:  # The window is gone.
        os._exit(0)

"""Speaks UGI on standard input and output. See docs/protocol.md."""

import argparse
import os
import sys
import threading

from dotsboxes import i18n
from dotsboxes.engine.server import EngineServer
from dotsboxes.system import programs


def configure(parser: argparse.ArgumentParser) -> None:
    """It has no options: those are set with `setoption`."""


def run(options: argparse.Namespace) -> None:
    if programs.IN_THE_BACKGROUND in os.environ:
        programs.yield_to_others()
    i18n.set_language("en")  # Programs read this.
    sys.setswitchinterval(0.001)  # `stop` is read at once, even while the search is in Python.
    lock = threading.Lock()

    def say(text: str) -> None:
        with lock:
            try:
                print(text, flush=True)
            except OSError:  # The client is gone.
                os._exit(0)

    commands = programs.take_standard_input()
    EngineServer(say).serve(row.decode("utf-8-sig", "replace") for row in commands)
    os._exit(0)  # A tidy exit would wait for the threads of a search, which have nothing to save.

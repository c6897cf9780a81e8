"""Speaks UGI on standard input and output. See docs/protocol.md."""

import argparse
import os
import sys
import threading

from dotsboxes import i18n
from dotsboxes.engine.server import Server


def configure(parser: argparse.ArgumentParser) -> None:
    """It has no options: those are set with `setoption`."""


def run(options: argparse.Namespace) -> None:
    i18n.set_language("en")  # Programs read this.
    sys.setswitchinterval(0.001)  # `stop` is read at once, even while the search is in Python.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's own threads would only idle.
    lock = threading.Lock()

    def say(text: str) -> None:
        with lock:
            try:
                print(text, flush=True)
            except OSError:  # The client is gone.
                os._exit(0)

    try:
        Server(say).serve(row.decode("utf-8-sig", "replace") for row in sys.stdin.buffer)
    except KeyboardInterrupt:
        os._exit(130)
    os._exit(0)  # A tidy exit would wait for Numba, which has nothing to save.

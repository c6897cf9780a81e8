"""Holds back Ctrl+C, `kill` and a closed terminal during work that must not be cut off."""

import contextlib
import signal
import sys
import threading
from collections.abc import Iterator

from dotsboxes.cli import INTERRUPTED

_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextlib.contextmanager
def deferred_interrupt() -> Iterator[threading.Event]:
    """In the block, each of them only sets the event. The command then ends when the block does."""
    is_interrupted = threading.Event()
    before = {
        each: signal.signal(each, lambda _signal, _frame: is_interrupted.set())
        for each in _SIGNALS
        if signal.getsignal(each) != signal.SIG_IGN  # as under `nohup`
    }
    try:
        yield is_interrupted
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
    if is_interrupted.is_set():
        sys.exit(INTERRUPTED)

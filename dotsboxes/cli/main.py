"""The program's entry. It imports next to nothing until Ctrl+C has been provided for."""

import os
import signal
import sys

from dotsboxes.cli import INTERRUPTED


def main(arguments: list[str] | None = None) -> int:
    # A KeyboardInterrupt could land anywhere, even where a library swallows it or aborts on it.
    signal.signal(signal.SIGINT, _leave)
    from dotsboxes.cli.dispatch import run

    return run(sys.argv[1:] if arguments is None else arguments)


def _leave(_signal: int, _frame: object) -> None:
    """Our engines end when their input does, so there is nothing to tidy."""
    if sys.stderr and sys.stderr.isatty():
        os.write(2, b"\n")
    os._exit(INTERRUPTED)

"""A small file of what went wrong, for a program that has no terminal. It is never sent."""

import contextlib
import sys
import threading
from pathlib import Path

from dotsboxes import __version__
from dotsboxes.i18n import _
from dotsboxes.system import folders

_FILE_BYTES = 100_000
_OLDER_FILES = 2
_LONGEST_ENTRY = 20_000  # characters

_lock = threading.Lock()


def file() -> Path:
    return folders.log_folder() / "dotsboxes.log"


def write(text: str) -> None:
    """If the disk will not take it, nothing more can be done."""
    import logging.handlers  # Slow to import, and most runs never get here.

    class Handler(logging.handlers.RotatingFileHandler):
        def handleError(self, record: logging.LogRecord) -> None:
            pass  # Logging's own habit is to print a traceback.

        def doRollover(self) -> None:
            with contextlib.suppress(OSError):  # Windows cannot rename what another has open.
                super().doRollover()

    with contextlib.suppress(OSError):
        folders.log_folder().mkdir(parents=True, exist_ok=True)
        # Opened for each entry, since every window and command shares the file.
        handler = Handler(file(), "a", _FILE_BYTES, _OLDER_FILES, "utf-8", True, "replace")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        with _lock, contextlib.closing(handler):
            handler.emit(logging.makeLogRecord({"msg": text[:_LONGEST_ENTRY]}))


def watch_for_crashes() -> None:
    """A crash inside Qt runs no more Python, so its file has to be open beforehand."""
    import faulthandler

    path = folders.log_folder() / "crashes.log"
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        is_full = path.exists() and path.stat().st_size > _FILE_BYTES
        faulthandler.enable(path.open("w" if is_full else "a"))


def summary(error: BaseException) -> str:
    """One line for a terminal, once the error has been logged."""
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    message = _("Something went wrong ({cause}). The details are in {path}")
    return message.format(cause=cause, path=file())


def describe(error: BaseException) -> str:
    """All that a programmer would ask for: the versions, and where the error happened."""
    import platform
    import traceback

    versions = [f"dotsboxes {__version__}", f"Python {platform.python_version()}"]
    if qt := sys.modules.get("PySide6"):
        versions.append(f"PySide6 {qt.__version__}")
    versions.append(f"{platform.system()} {platform.release()} {platform.machine()}")
    return "\n".join([", ".join(versions), "".join(traceback.format_exception(error)).strip()])

"""Writing files so that nothing is lost, and saying plainly why that failed."""

import contextlib
import errno
import os
import sys
import time
from pathlib import Path

from dotsboxes.i18n import _

_PAUSES = (0.005, 0.02, 0.05, 0.2)  # seconds


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Leaves the old file or the new one, never a part. `mode` is for a file that is new."""
    path = path.resolve()  # Write through a link, not over it.
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".dotsboxes-{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        _replace(path, draft)
    finally:
        if draft.exists():
            draft.unlink()


def _replace(path: Path, draft: Path) -> None:
    """Windows refuses while another window, or a virus scanner, is reading the file."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def aside(path: Path) -> Path:
    """An unused name beside a damaged file, to keep it under."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    return path.with_name(f"{path.name}.damaged-{stamp}-{os.urandom(2).hex()}")


def safe_in_a_name(text: str) -> str:
    """Short enough for part of a file's name, and without what Windows forbids there."""
    return "".join(
        "_" if letter in '\\/:*?"<>|' or letter < " " else letter for letter in text[:30]
    )


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def cannot_open(name: object, why: Exception | str) -> str:
    return _("Could not open {name}. {reason}").format(name=name, reason=_in_words(why))


def cannot_write(name: object, why: Exception | str) -> str:
    return _("Could not save {name}. {reason}").format(name=name, reason=_in_words(why))


def _in_words(why: Exception | str) -> str:
    return reason(why) if isinstance(why, OSError) else str(why)


def reason(error: OSError) -> str:
    """Why a file could not be used, in the player's language."""
    match error.errno:
        case errno.ENOENT | errno.ENOTDIR:
            return _("There is no such file or folder.")
        case errno.EISDIR:
            return _("It is a folder, not a file.")
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return _("The disk is full.")
        case errno.EROFS:
            return _("The disk is read-only.")
        case errno.EACCES | errno.EPERM:
            return _("This computer does not allow it.")
    return f"{error.strerror or error}."

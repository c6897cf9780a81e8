"""What makes every test cheaper, and changes nothing that a test can see."""

import os
import shutil
import sys
import tempfile

_MEMORY = "/dev/shm"
_ROOM = 2 << 30  # bytes. A container's is far smaller.


def keep_bytecode():
    """Many containers forbid it, and each engine and command would then compile our source."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


def keep_files_in_memory():
    """Each store waits for the disk many times, which only a power cut could tell.

    `TMPDIR` chooses another place.
    """
    if sys.platform == "linux" and os.access(_MEMORY, os.W_OK) and "TMPDIR" not in os.environ:
        can_run_files = not os.statvfs(_MEMORY).f_flag & os.ST_NOEXEC
        if can_run_files and shutil.disk_usage(_MEMORY).free > _ROOM:
            os.environ["TMPDIR"] = tempfile.tempdir = _MEMORY

"""Starts other processes, ours among them, so that none shows a console or feels our Ctrl+C."""

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from dotsboxes.system import package

_IMPORT_ROOT = Path(__file__).parents[2]
_NICENESS = 10


def dotsboxes(*arguments: str) -> list[str]:
    """The command line that runs this very copy of the program."""
    if package.folder():
        return [str(package.command_program()), *arguments]
    return [*python("from dotsboxes.cli.main import main; sys.exit(main())"), *arguments]


def python(code: str) -> list[str]:
    """Not `-m`, which would run any `dotsboxes` folder that happens to be in the current one."""
    find_us = f"import sys; sys.path.insert(0, {str(_IMPORT_ROOT)!a})"
    return [sys.executable, "-P", "-c", f"{find_us}; {code}"]


def start(
    command: Sequence[str],
    *,
    stdin: int = subprocess.PIPE,
    stderr: int | None = None,
    is_background: bool = False,
) -> subprocess.Popen[bytes]:
    """Its output is a pipe. In the background, it gets only the time that others leave."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS * is_background
    process = subprocess.Popen(
        command,
        bufsize=0,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=package.environment_for(command[0]),
        creationflags=flags,
        process_group=0 if os.name == "posix" else None,
    )
    if sys.platform != "win32" and is_background:
        with contextlib.suppress(OSError):  # We may be nicer than that already.
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
    return process


def kill(process: subprocess.Popen[bytes]) -> None:
    """With whatever it has started, as a script that wraps an engine does."""
    if sys.platform != "win32" and process.poll() is None:
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def take_standard_input() -> BinaryIO:
    """Moves standard input to where only the caller can reach it.

    On Windows, a library that is being loaded looks at standard input, and waits for as long as
    another thread is reading it.
    """
    taken = os.fdopen(os.dup(0), "rb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        standard_input = -10
        ctypes.windll.kernel32.SetStdHandle(
            standard_input, ctypes.c_void_p(msvcrt.get_osfhandle(0))
        )
    return taken

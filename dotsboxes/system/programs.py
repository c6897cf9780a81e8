"""Starts other processes, ours among them, so that none shows a console or feels our Ctrl+C."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

from dotsboxes.system import package

IN_THE_BACKGROUND = "DOTSBOXES_BACKGROUND"  # With this variable, an engine yields to others.

_IMPORT_ROOT = Path(__file__).parents[2]
_NICENESS = 10


def dotsboxes(*arguments: str) -> list[str]:
    """Returns the command line that runs this very copy of the program."""
    if package.folder():
        return [str(package.command_program()), *arguments]
    return [*python("from dotsboxes.cli.main import main; sys.exit(main())"), *arguments]


def python(code: str) -> list[str]:
    """Returns a command line. It avoids `-m`, which would run a `dotsboxes` folder found nearby."""
    find_us = f"import sys; sys.path.insert(0, {str(_IMPORT_ROOT)!a})"
    return [sys.executable, "-P", "-c", f"{find_us}; {code}"]


def split(command: str) -> list[str]:
    """On Windows a backslash is part of a path, and so is an apostrophe inside a word."""
    if os.name == "posix":
        return shlex.split(command)
    words = shlex.split(command, posix=False)
    return [word[1:-1] if word[0] in "'\"" else word for word in words]


def start(
    command: Sequence[str],
    *,
    stdin: int = subprocess.PIPE,
    stderr: int | None = None,
    folder: Path | None = None,
) -> subprocess.Popen[bytes]:
    """Starts a process in a group of its own, with its output on a pipe."""
    pipe = subprocess.PIPE
    return subprocess.Popen(
        command, bufsize=0, cwd=folder, stdin=stdin, stdout=pipe, stderr=stderr, **apart(command)
    )


def apart(command: Sequence[str]) -> dict[str, Any]:
    """Gives `Popen` the options for a process in a group of its own, with no console."""
    return {
        "env": package.environment_for(command[0]),
        "creationflags": getattr(subprocess, "CREATE_NO_WINDOW", 0),
        "process_group": 0 if os.name == "posix" else None,
    }


def yield_to_others() -> None:
    """Lowers this process's priority."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(
            this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(_NICENESS)


def kill(process: subprocess.Popen[bytes]) -> None:
    """Kills the process and its children, since a script may be wrapping an engine."""
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        if process.poll() is not None:
            return
        if sys.platform == "win32":
            command = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
            flags = subprocess.CREATE_NO_WINDOW
            subprocess.run(command, input=b"", capture_output=True, timeout=5, creationflags=flags)
        else:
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

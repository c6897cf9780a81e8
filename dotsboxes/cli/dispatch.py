"""Picks the command, runs it, and turns any failure into one line."""

import errno
import importlib
import io
import os
import sys

from dotsboxes import i18n
from dotsboxes.cli.common import CommandError, Parser, fail
from dotsboxes.i18n import _
from dotsboxes.system.files import is_closed_pipe, reason

COMMANDS = (
    "show",
    "engine",
    "solve",
    "match",
    "review",
    "puzzles",
    "convert",
    "games",
    "players",
    "class",
    "tournaments",
    "serve",
    "voice",
)
_FOR_OURSELVES = ("seats",)
MODULES = {"class": "classes"}  # where Python keeps the command's name for itself


def run(arguments: list[str]) -> int:
    """Returns the exit status."""
    i18n.set_language(i18n.terminal_language())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A terminal may not have every name's letters.
    try:
        try:
            _run_command(arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except CommandError as error:
        fail(str(error))
    except Exception as error:
        if isinstance(error, OSError) and _is_about_output(error):
            _give_up_output(error)
        else:
            _report_bug(error)
    else:
        return 0
    return 1


def _run_command(arguments: list[str]) -> None:
    name, program = "window", "dotsboxes"
    if arguments and arguments[0] in COMMANDS + _FOR_OURSELVES:
        name, *arguments = arguments
        program = f"dotsboxes {name}"
    # Only the chosen command is imported, so that none pays for another's libraries.
    command = importlib.import_module(f"dotsboxes.cli.{MODULES.get(name, name)}")
    parser = Parser(prog=program, description=command.__doc__, allow_abbrev=False)
    command.configure(parser)
    command.run(parser.parse_args(arguments))


def _is_about_output(error: OSError) -> bool:
    """An error about any other file would name it."""
    is_refused = is_closed_pipe(error) or error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return is_refused and not error.filename and sys.stdout is not None


def _give_up_output(error: OSError) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or exit flushes again.
    if not is_closed_pipe(error):  # `dotsboxes puzzles | head` is no failure to speak of.
        fail(_("Could not write the output. {reason}").format(reason=reason(error)))


def _report_bug(error: Exception) -> None:
    from dotsboxes.system import log

    log.write(log.describe(error))
    fail(log.summary(error))

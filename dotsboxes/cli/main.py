"""Picks the command and runs it."""

import importlib
import io
import os
import sys

from dotsboxes import i18n
from dotsboxes.cli.common import CommandError, Parser, warn

COMMANDS = ("show", "engine", "solve", "match", "review", "puzzles", "convert")


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    i18n.set_language(i18n.terminal_language())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A terminal may not have every name's letters.

    name, program = "window", "dotsboxes"
    if arguments and arguments[0] in COMMANDS:
        name, *arguments = arguments
        program = f"dotsboxes {name}"
    # Only the chosen command is imported, so that none pays for another's libraries.
    command = importlib.import_module(f"dotsboxes.cli.{name}")
    parser = Parser(prog=program, description=command.__doc__, allow_abbrev=False)
    command.configure(parser)
    try:
        command.run(parser.parse_args(arguments))
        if sys.stdout:
            sys.stdout.flush()
    except CommandError as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or exit flushes again.
        return 1
    return 0

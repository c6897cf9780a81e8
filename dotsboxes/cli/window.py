"""Opens the game's window."""

import argparse
import builtins
import gc
import importlib
import sys
from pathlib import Path

from dotsboxes import __version__, i18n
from dotsboxes.cli.common import CommandError, number, size
from dotsboxes.cli.dispatch import COMMANDS
from dotsboxes.cli.rooms import RoomOptions
from dotsboxes.players.levels import LEVELS
from dotsboxes.system import display


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Other commands, each with its own --help: {', '.join(COMMANDS)}."
    game = parser.add_mutually_exclusive_group()
    game.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game to open")
    game.add_argument("--size", type=size, help="start a new game on 6 or 6x4 dots, orange first")
    parser.add_argument("--vs", choices=["human", *map(str, LEVELS)], help="who plays green")
    room = parser.add_mutually_exclusive_group()
    room.add_argument(
        "--host",
        action="store_true",
        help="open a room, and print its invitation; with --size, play the first guest",
    )
    room.add_argument("--join", metavar="TEXT", help="join a room by its invitation")
    parser.add_argument("--port", type=number(0, 65535), help="for --host to listen on")
    parser.add_argument("--browsers", action="store_true", help="for --host to let tablets in")
    parser.add_argument("--lang", choices=i18n.LANGUAGES, help="the language, for this run")
    parser.add_argument("--version", action="version", version=f"dotsboxes {__version__}")


def run(options: argparse.Namespace) -> None:
    if options.lang:
        i18n.set_language(options.lang)
    room = RoomOptions(options)
    if obstacle := display.obstacle():
        _log(obstacle)
        raise CommandError(obstacle)
    gc.disable()  # Loading makes no garbage. `run_window` turns it on again.
    _load_qt()
    from dotsboxes.ui.shell.application import Wishes, run_window

    wishes = Wishes(options.file, None if options.host else options.size, options.vs, options.lang)
    status = run_window(wishes, room.carry_out)
    if room.failure:
        raise CommandError(room.failure)
    if status:
        sys.exit(status)


def _log(text: str) -> None:
    """Logs the text, because a start from a menu has no terminal to show it."""
    from dotsboxes.system import log

    log.write(text)


def _load_qt() -> None:
    """Imports Qt, which must wait until the system's libraries have been checked."""
    plain_import = builtins.__import__
    importlib.import_module("PySide6.QtCore")
    # PySide has every later import searched for `__feature__`, which we never use.
    builtins.__import__ = plain_import

"""Reads the SOURCE that many commands take."""

import argparse
import sys
from pathlib import Path

from dotsboxes.cli.common import CommandError, warn
from dotsboxes.i18n import _
from dotsboxes.records import formats
from dotsboxes.records.record import Record
from dotsboxes.records.text import MAX_BYTES, RecordError


def add_source(parser: argparse.ArgumentParser, *, is_optional: bool = False) -> None:
    nargs = "?" if is_optional else None
    parser.add_argument("source", nargs=nargs, metavar="SOURCE", help="a file, or - to read input")


def read_source(source: str) -> Record:
    """The game in a file, or on standard input for `-`."""
    try:
        if source == "-":
            record = formats.read(sys.stdin.buffer.read(MAX_BYTES + 1))
        else:
            record = formats.read(formats.file_bytes(Path(source)))
    except RecordError as error:
        name = _("standard input") if source == "-" else source
        message = _("Could not open {name}. {reason}")
        raise CommandError(message.format(name=name, reason=error)) from error
    for warning in record.warnings:
        warn(warning)
    return record

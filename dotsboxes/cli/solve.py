"""Proves a position's margin, and finds all of its best moves."""

import argparse
import json

from dotsboxes.cli.common import CommandError, add_engine_options, engine_settings, number
from dotsboxes.cli.source import add_source, read_source
from dotsboxes.cli.status_line import StatusLine
from dotsboxes.engine.answer import Answer
from dotsboxes.engine.client import EngineClient, EngineError
from dotsboxes.i18n import _
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.system.ticker import ticking


def configure(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead")
    parser.add_argument(
        "--time", type=number(1, 10**6), metavar="SECONDS", help="give up after this long"
    )
    add_engine_options(parser)


def run(options: argparse.Namespace) -> None:
    record = read_source(options.source)
    answer = _solve(record, options)
    if not answer.values and not record.game.is_over:
        message = _("It was not solved in {seconds} s. Try a later position, or a longer --time.")
        raise CommandError(message.format(seconds=options.time))
    best = [str(line) for line in answer.values]
    if options.json:
        print(json.dumps({"size": str(record.game.grid), "margin": answer.margin, "best": best}))
    elif record.game.is_over:
        print(words.state(record))
    else:
        print(_in_words(record, answer.margin or 0, best))


def _solve(record: Record, options: argparse.Namespace) -> Answer:
    go = f"movetime {options.time * 1000}" if options.time else "infinite"
    with StatusLine() as progress, EngineClient(on_getting_ready=progress.getting_ready) as engine:
        try:
            engine.get_ready(engine_settings(options))
            message = _("Solving {count} open lines: {seconds} s. Ctrl+C stops it.")
            count = len(record.game.position.open_lines)
            with ticking(1, lambda n: progress.show(message.format(count=count, seconds=n))):
                return engine.ask(record.game, f"{go} lines best")
        except EngineError as error:
            raise CommandError(str(error)) from error


def _in_words(record: Record, margin: int, best: list[str]) -> str:
    ours = (len(record.game.grid.boxes) + margin) // 2
    message = _("{name} to move. Best play ends {ours}–{theirs}, a margin of {margin}.")
    name = words.printable(record.seat_to_move.label)
    return "\n".join(
        [
            message.format(name=name, ours=ours, theirs=ours - margin, margin=margin),
            _("Best: {lines}").format(lines=" ".join(best)),
        ]
    )

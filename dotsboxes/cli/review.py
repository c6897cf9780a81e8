"""Goes through a game, and says which moves cost boxes and why."""

import argparse
import json
import threading

from dotsboxes.cli.common import CommandError, add_engine_options, engine_settings
from dotsboxes.cli.source import add_source, read_source
from dotsboxes.cli.status_line import StatusLine
from dotsboxes.engine.answer import Answer, Lines
from dotsboxes.engine.client import EngineError
from dotsboxes.engine.question import Question
from dotsboxes.engine.supervisor import Supervisor
from dotsboxes.records import words
from dotsboxes.records.levels import LADDER
from dotsboxes.records.record import Record
from dotsboxes.rules import Player, Position
from dotsboxes.teaching import review_words
from dotsboxes.teaching.analysis import Analyse, BruteForce, is_small
from dotsboxes.teaching.review import Review, best_lines, review


def configure(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead")
    add_engine_options(parser)


def run(options: argparse.Namespace) -> None:
    record = read_source(options.source)
    known = Review(record.game)
    progress = StatusLine()
    engine = Supervisor(lambda _is_waiting: progress.getting_ready(), **engine_settings(options))
    with progress, engine.client:

        def ask_engine(position: Position, lines: Lines, seconds: float) -> Answer:
            return engine.ask(threading.Event(), Question(position, LADDER[-1], seconds, lines))

        analyse: Analyse = BruteForce() if is_small(record.game.start) else ask_engine
        try:
            for known in review(Review(record.game), analyse):
                progress.show(f"{known.progress:.0%}")
            text = (
                json.dumps(_facts(record, known, analyse))
                if options.json
                else _table(record, known)
            )
        except EngineError as error:
            raise CommandError(str(error)) from error
    print(text)


def _facts(record: Record, known: Review, analyse: Analyse) -> dict[str, object]:
    point = known.turning_point
    return {
        "size": str(record.game.grid),
        "turning_point": None if point is None else point + 1,
        "moves": [
            {
                "move": str(move.line),
                "player": move.player,
                "margin": known.margin(step + 1, Player.FIRST),
                "lost": known.lost(step),
                "proven": known.lost(step) is not None,
                "best": [str(line) for line in best_lines(known, step, analyse)],
                "why": review_words.why(record, known, step) if known.lost(step) else None,
            }
            for step, move in enumerate(record.game.moves)
        ],
    }


def _table(record: Record, known: Review) -> str:
    rows = [words.size(record.game.grid), review_words.margin_legend(record), ""]
    for step, move in enumerate(record.game.moves):
        margin = known.margin(step + 1, Player.FIRST)
        shown = "" if margin is None else f"{'' if known.is_proven(step + 1) else '~'}{margin:+d}"
        why = review_words.why(record, known, step) if known.lost(step) else ""
        initial = record.seats[move.player].colour[0].upper()
        rows.append(f"{step + 1:3}. {initial} {move.line} {shown:>4}  {why}".rstrip())
    return "\n".join(map(words.printable, [*rows, "", review_words.summary(record, known)]))

"""Proves a position's margin, and finds all of its best moves."""

import argparse
import json
from pathlib import Path

from dotsboxes.cli.common import CommandError, add_engine_options, number
from dotsboxes.cli.proving import proving
from dotsboxes.cli.source import add_source, read_source
from dotsboxes.engine import book
from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.engine.long_proof import LongProof
from dotsboxes.engine.player import Options
from dotsboxes.i18n import _
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Line, Position
from dotsboxes.teaching.judging.analysis import FOR_EVER, best_play, plainest


def configure(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead")
    parser.add_argument("--one", action="store_true", help="find one best line, which is quicker")
    parser.add_argument(
        "--time", type=number(1, 10**6), metavar="SECONDS", help="give up after this long"
    )
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="keep the work here, and go on from what is here"
    )
    add_engine_options(parser)


def run(options: argparse.Namespace) -> None:
    record, usual = read_source(options), Options()
    position = record.game.position
    given = Options(
        threads=options.threads or usual.threads,
        hash=options.hash or usual.hash,
        has_book=book.covers(position.grid),  # The opening book would answer with its guesses.
    )
    with proving(given, options.save) as work:
        proof = work.proof
        answer, play = work.see_through(lambda: _solve(proof, position, options), position)
        if not answer.values and not position.is_over:
            work.tell_how_to_go_on(position)
            raise CommandError(_too_late(answer, options.time))
    best, line = [*map(str, answer.values)], [*map(str, play)]
    if options.json:
        facts = {"size": str(record.game.grid), "margin": answer.margin, "best": best, "line": line}
        print(json.dumps(facts | {"nodes": proof.nodes, "seconds": round(proof.seconds, 1)}))
    elif record.game.is_over:
        print(words.state(record))
    else:
        print(_in_words(record, answer.margin or 0, best, line))


def _solve(
    proof: LongProof, position: Position, options: argparse.Namespace
) -> tuple[EngineAnswer, list[Line]]:
    """Also gives best play to the end, which begins with a line of the answer's."""
    answer = proof.analyse(position, "one" if options.one else "best", options.time or FOR_EVER)
    if not answer.values:
        return answer, []
    first = plainest(position, list(answer.values))
    return answer, [first, *best_play(position.play(first), proof.analyse, FOR_EVER)]


def _too_late(answer: EngineAnswer, seconds: int) -> str:
    if answer.is_proven:
        message = _(
            "The margin is {margin}, and {line} is a best line. "
            "The others were not found in {seconds} s."
        )
        return message.format(margin=answer.margin, line=answer.line, seconds=seconds)
    message = _("It was not solved in {seconds} s. Try a later position, or a longer --time.")
    return message.format(seconds=seconds)


def _in_words(record: Record, margin: int, best: list[str], line: list[str]) -> str:
    ours = (len(record.game.grid.boxes) + margin) // 2
    message = _("{name} to move. Best play ends {ours}–{theirs}, a margin of {margin}.")
    name = words.printable(record.seat_to_move.label)
    return "\n".join(
        [
            message.format(name=name, ours=ours, theirs=ours - margin, margin=margin),
            _("Best: {lines}").format(lines=" ".join(best)),
            _("For example: {lines}").format(lines=" ".join(line)),
        ]
    )

"""Proves a position's margin, and finds all of its best moves."""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from dotsboxes.cli.common import CommandError, add_engine_options, number, warn
from dotsboxes.cli.interrupt import deferred_interrupt
from dotsboxes.cli.source import add_source, read_source
from dotsboxes.cli.status_line import StatusLine
from dotsboxes.engine import proof_file
from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.engine.long_proof import LongProof
from dotsboxes.engine.native.machine_code import CompileError
from dotsboxes.engine.native.trained_data import DamagedError
from dotsboxes.engine.player import Options
from dotsboxes.i18n import _
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Line, Position
from dotsboxes.system.files import reason
from dotsboxes.teaching.judging.analysis import FOR_EVER, best_play, plainest
from dotsboxes.teaching.voice import sentences

_TELLING_SECONDS, _SAVING_SECONDS = 1, 300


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
    record = read_source(options)
    with StatusLine() as status:
        proof = _ready_proof(options, status)
        answer, play = _see_through(proof, record.game.position, options, status)
    if not answer.values and not record.game.is_over:
        late = _("It was not solved in {seconds} s. Try a later position, or a longer --time.")
        raise CommandError(late.format(seconds=options.time))
    best, line = [*map(str, answer.values)], [*map(str, play)]
    if options.json:
        facts = {"size": str(record.game.grid), "margin": answer.margin, "best": best, "line": line}
        print(json.dumps(facts | {"nodes": proof.nodes, "seconds": round(proof.seconds, 1)}))
    elif record.game.is_over:
        print(words.state(record))
    else:
        print(_in_words(record, answer.margin or 0, best, line))


def _ready_proof(options: argparse.Namespace, status: StatusLine) -> LongProof:
    usual = Options()
    given = Options(threads=options.threads or usual.threads, hash=options.hash or usual.hash)
    try:
        proof = LongProof(given, status.getting_ready)
    except (CompileError, DamagedError, OSError) as error:
        message = _("The engine could not be started. {reason}")
        raise CommandError(message.format(reason=error)) from error
    try:
        if options.save and options.save.exists():
            proof.take_up(proof_file.read(options.save))
    except (proof_file.ProofFileError, OSError) as error:
        why = reason(error) if isinstance(error, OSError) else error
        raise CommandError(f"{options.save}: {why}") from error
    return proof


def _see_through(
    proof: LongProof, position: Position, options: argparse.Namespace, status: StatusLine
) -> tuple[EngineAnswer, list[Line]]:
    """Searches on another thread, while this one tells of it and saves it."""
    _save(proof, options.save)  # A file that cannot be written shows at once.
    with deferred_interrupt() as is_interrupted, ThreadPoolExecutor(1) as thread:
        solving, saved_at = thread.submit(_solve, proof, position, options), time.monotonic()
        try:
            while wait([solving], _TELLING_SECONDS).not_done and not is_interrupted.is_set():
                if status.is_seen:
                    status.show(_progress(proof, position))
                if time.monotonic() - saved_at > _SAVING_SECONDS:
                    _save_or_warn(proof, options.save, status)
                    saved_at = time.monotonic()
        finally:
            proof.stop.set()
            is_saved = _save_or_warn(proof, options.save, status)
        is_done = position.is_over or (not is_interrupted.is_set() and solving.result()[0].values)
        if is_saved and not is_done:
            status.show("")
            kept = _("The work is in {file}. The same command goes on from there.")
            warn(sentences(_progress(proof, position), kept.format(file=options.save)))
    return solving.result()


def _solve(
    proof: LongProof, position: Position, options: argparse.Namespace
) -> tuple[EngineAnswer, list[Line]]:
    """Also gives best play to the end, which begins with a line of the answer's."""
    answer = proof.analyse(position, "one" if options.one else "best", options.time or FOR_EVER)
    if not answer.values:
        return answer, []
    first = plainest(position, list(answer.values))
    return answer, [first, *best_play(position.play(first), proof.analyse, FOR_EVER)]


def _save(proof: LongProof, file: Path | None) -> None:
    try:
        if file:
            proof_file.write(file, proof.saved())
    except OSError as error:
        raise CommandError(f"{file}: {reason(error)}") from error


def _save_or_warn(proof: LongProof, file: Path | None, status: StatusLine) -> bool:
    """Says whether it saved. A full disk must not cost the work in memory, or its answer."""
    try:
        _save(proof, file)
    except CommandError as error:
        status.show("")
        warn(_("The latest work was not saved. {reason}").format(reason=error))
        return False
    return bool(file)


def _progress(proof: LongProof, position: Position) -> str:
    message = _("{seconds} s. Margin {low} to {high}. Lines {lines}. Replies {replies}.")
    progress = proof.progress(position)
    return message.format(
        seconds=int(proof.seconds),
        low=progress.low,
        high=progress.high,
        lines=f"{progress.lines_known}/{len(position.open_lines)}",
        replies=f"{progress.replies_refuted}/{progress.replies}",
    )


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

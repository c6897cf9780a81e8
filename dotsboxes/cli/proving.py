"""Sees a long proof through on a terminal: takes up its file, tells of it, and saves it."""

import contextlib
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import TypeVar

from dotsboxes.cli.common import CommandError, warn
from dotsboxes.cli.interrupt import deferred_interrupt
from dotsboxes.cli.status_line import StatusLine
from dotsboxes.engine import proof_file
from dotsboxes.engine.long_proof import LongProof
from dotsboxes.engine.native.machine_code import CompileError
from dotsboxes.engine.native.trained_data import DamagedError
from dotsboxes.engine.player import Options
from dotsboxes.i18n import _
from dotsboxes.rules import Position
from dotsboxes.storage.ids import derived_id
from dotsboxes.system.files import reason
from dotsboxes.system.lock import Lock
from dotsboxes.teaching.voice import sentences

T = TypeVar("T")

_TELLING_SECONDS, _SAVING_SECONDS = 1, 300


class Proving:
    def __init__(self, proof: LongProof, file: Path | None, status: StatusLine) -> None:
        self.proof, self._file, self._status = proof, file, status
        self._saved_nodes: int | None = None  # the work in the file, if the last save went well

    def see_through(self, search: Callable[[], T], position: Position) -> T:
        """Searches on another thread, while this one tells of it and saves it."""
        with deferred_interrupt() as is_interrupted, ThreadPoolExecutor(1) as thread:
            self.proof.stop.clear()
            searching, saved_at = thread.submit(search), time.monotonic()
            try:
                while wait([searching], _TELLING_SECONDS).not_done and not is_interrupted.is_set():
                    if self._status.is_seen:
                        self._status.show(self._progress(position))
                    if time.monotonic() - saved_at > _SAVING_SECONDS:
                        self._save_or_warn()
                        saved_at = time.monotonic()
            finally:
                self.proof.stop.set()
                self._status.show("")
                self._save_or_warn()
            if is_interrupted.is_set():
                self.tell_how_to_go_on(position)
        return searching.result()

    def tell_how_to_go_on(self, position: Position) -> None:
        if self._saved_nodes is not None and not position.is_over:
            kept = _("The work is in {file}. The same command goes on from there.")
            warn(sentences(self._progress(position), kept.format(file=self._file)))

    def save(self) -> None:
        if self._file and self._saved_nodes != (nodes := self.proof.nodes):
            self._saved_nodes = None
            with _errors_of(self._file):
                proof_file.write(self._file, self.proof.saved())
            self._saved_nodes = nodes

    def _save_or_warn(self) -> None:
        """A full disk must not cost the work in memory, or its answer."""
        try:
            self.save()
        except CommandError as error:
            self._status.show("")
            warn(_("The latest work was not saved. {reason}").format(reason=error))

    def _progress(self, position: Position) -> str:
        message = _("{seconds} s. Margin {low} to {high}. Lines {lines}. Replies {replies}.")
        progress = self.proof.progress(position)
        return message.format(
            seconds=int(self.proof.seconds),
            low=progress.low,
            high=progress.high,
            lines=f"{progress.lines_known}/{len(position.open_lines)}",
            replies=f"{progress.replies_refuted}/{progress.replies}",
        )


@contextlib.contextmanager
def proving(options: Options, file: Path | None) -> Iterator[Proving]:
    """Goes on from the file's work. No other proof may use that file until the block ends."""
    with StatusLine() as status, _lock_on(file) if file else contextlib.nullcontext():
        try:
            proof = LongProof(options, status.getting_ready)
        except (CompileError, DamagedError, OSError) as error:
            message = _("The engine could not be started. {reason}")
            raise CommandError(message.format(reason=error)) from error
        if file:
            with _errors_of(file):
                if file.exists():
                    proof.take_up(proof_file.read(file))
        work = Proving(proof, file, status)
        work.save()  # If that cannot be done, it shows at once.
        yield work


@contextlib.contextmanager
def _lock_on(file: Path) -> Iterator[None]:
    lock = Lock(derived_id("proof-", str(file.resolve())))
    if not lock.is_ours:
        raise CommandError(f"{file}: " + _("Another proof is using it."))
    try:
        yield
    finally:
        lock.release()


@contextlib.contextmanager
def _errors_of(file: Path) -> Iterator[None]:
    try:
        yield
    except proof_file.ProofFileError as error:
        raise CommandError(f"{file}: {error}") from error
    except OSError as error:
        raise CommandError(f"{file}: {reason(error)}") from error

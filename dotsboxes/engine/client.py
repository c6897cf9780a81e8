"""The one client of UGI: for the window, the commands and the tools, and for any engine."""

import collections
import contextlib
import io
import math
import os
import queue
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import IO, Self

from dotsboxes.engine import protocol
from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.i18n import _
from dotsboxes.rules import Game, RulesError
from dotsboxes.system import log, processor, programs
from dotsboxes.system.files import reason

OUR_ENGINE = programs.dotsboxes("engine")
LATE_SECONDS = 5.0  # past its time, an engine has hung

_START_SECONDS = 30.0  # for an engine to start, or to take new settings
_GETTING_READY_SECONDS = 300.0  # for one that keeps saying that it is at it
_PING_SECONDS = 3.0  # for one that has nothing to get ready
_OVERRIDES = {"Level": "Rung", "Rung": "Level"}  # Setting either changes the other.
_OPTION = re.compile(r"option name (.+?)(?: type |$)")
_STOP_SECONDS = 5.0  # for another program to obey `stop`, however long its clock is
_LAST_WORDS_SECONDS = 0.5  # for its standard error to be passed on
_POLL_SECONDS = 0.01
_LONGEST_ROW = 10_000
_MOST_ROWS = 5_000
_FLOOD_BYTES = 10_000_000  # that another program may write between two of our commands
_ROW_BYTES = 100  # that even an empty row counts for


class EngineError(Exception):
    """The engine would not start, died, fell silent or talked nonsense, and has been ended."""


class NeverReadyError(EngineError):
    """The engine hung or gave up while getting ready, so a restart is unlikely to help."""


class EngineClient:
    """Starts the engine when first needed, and again after an `EngineError`.

    Calls block, and belong to one thread. Only `shut_down` may come from another.
    """

    def __init__(
        self,
        command: Sequence[str] = (),
        on_getting_ready: Callable[[], object] = lambda: None,
        *,
        folder: Path | None = None,
        is_quiet: bool = False,
    ) -> None:
        """It runs in `folder`. A quiet one's standard error goes only to `last_complaint`."""
        self.last_complaint = ""
        self._folder = folder
        self._is_quiet = is_quiet
        self._has_flooded = False
        self._written = 0  # by the engine, since our last command
        self.options: set[str] = set()  # that it has
        self._command = command or OUR_ENGINE
        self._on_getting_ready = on_getting_ready
        self._process: subprocess.Popen[bytes] | None = None
        self._rows: queue.Queue[str | None] = queue.Queue()
        self._settings: dict[str, int | str] = {}
        self.is_shut_down = False
        self._has_been_ready = False
        self._complaints: threading.Thread | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def get_ready(self, settings: Mapping[str, int | str], *, new_game: bool = False) -> None:
        """Sends the settings that the engine lists, and waits while it says it is busy."""
        before = (self._process, dict(self._settings))
        if not self._process:
            self._start()
        for name, value in settings.items():
            if name.lower() in self.options and self._settings.get(name) != value:
                self._send(f"setoption name {name} value {value}")
                self._settings.pop(_OVERRIDES.get(name, ""), None)
                self._settings[name] = value
        if new_game:
            self._send("uginewgame")
        self._send("isready")
        if new_game or before != (self._process, self._settings):
            self._read_until("readyok", _START_SECONDS, is_getting_ready=True)
        else:
            self._read_until("readyok", _PING_SECONDS)
        self._has_been_ready = True

    def ask(
        self, game: Game, go: str, patience: float = math.inf, stop: threading.Event | None = None
    ) -> EngineAnswer:
        """Asks for a move, after `get_ready`. `patience` limits the wait, and `stop` hurries it."""
        self._send(protocol.write_position(game), f"go {go}")
        rows = self._read_until("bestmove", patience, stop)
        try:
            answer = protocol.read_answer(rows)
        except RulesError:
            answer = EngineAnswer(None)
        if answer.line not in (game.position.open_lines or [None]):
            message = _("The engine answered “{text}”, which is not a line it can draw.")
            raise self._failure(EngineError(message.format(text=rows[-1][:40])))
        return answer

    def shut_down(self) -> None:
        """Ends the engine for good: the call under way fails, and so does every later one."""
        self.is_shut_down = True
        if process := self._process:
            programs.kill(process)

    def close(self) -> None:
        if process := self._process:
            self._send("quit")
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(0.3)
        self._end()

    def _start(self) -> None:
        try:
            self.last_complaint = ""
            process = programs.start(self._command, stderr=subprocess.PIPE, folder=self._folder)
            self._process = process
        except OSError as error:
            message = _("The engine could not be started. {reason}")
            raise EngineError(message.format(reason=reason(error))) from error
        self._rows, self._settings, self._has_been_ready = queue.Queue(), {}, False
        self._has_flooded = False
        if self.is_shut_down:
            programs.kill(process)
        # Another program's complaints are for its author to see. Our own are for the log.
        complain = _log if self._command is OUR_ENGINE else self._note if self._is_quiet else _show
        self._complaints = threading.Thread(target=complain, args=(process.stderr,), daemon=True)
        self._complaints.start()
        threading.Thread(
            target=self._listen, args=(process.stdout, self._rows), daemon=True
        ).start()
        self._send("ugi")
        said = self._read_until("ugiok", _START_SECONDS, is_getting_ready=True)
        listed = (_OPTION.match(" ".join(row.split())) for row in said)
        self.options = {each[1].lower() for each in listed if each}

    def _listen(self, output: IO[bytes], rows: queue.Queue[str | None]) -> None:
        with io.BufferedReader(output) as buffered:  # type: ignore[type-var]
            while (row := buffered.readline(_LONGEST_ROW)) and rows is self._rows:
                self._written += max(len(row), _ROW_BYTES)
                if self._written > _FLOOD_BYTES and self._command is not OUR_ENGINE:
                    self._has_flooded = True
                    break
                rows.put(row.decode(errors="replace").strip())
        rows.put(None)

    def _note(self, complaints: IO[bytes]) -> None:
        tail = b""
        with complaints:
            while piece := complaints.read(_LONGEST_ROW):
                tail = (tail + piece)[-_LONGEST_ROW:]
                self.last_complaint = tail.decode(errors="replace").strip().rpartition("\n")[2]
                time.sleep(_POLL_SECONDS)  # A flood must leave Python to the window.

    def _send(self, *commands: str) -> None:
        self._written = 0
        if (process := self._process) and process.stdin:
            with contextlib.suppress(OSError, ValueError):  # The next read says that it died.
                process.stdin.write("".join(f"{command}\n" for command in commands).encode())

    def _read_until(
        self,
        word: str,
        patience: float,
        stop: threading.Event | None = None,
        *,
        is_getting_ready: bool = False,
    ) -> list[str]:
        rows = collections.deque([""], _MOST_ROWS)
        began = heard = time.monotonic()
        while rows[-1].split()[:1] != [word]:
            if stop and stop.is_set():
                self._send("stop")
                stop = None
                if self._command is not OUR_ENGINE:
                    patience = min(patience, time.monotonic() - heard + _STOP_SECONDS)
            if self._has_flooded:
                raise self._failure(EngineError(_("The engine wrote far too much.")))
            now = time.monotonic()
            if now - heard > patience or (
                is_getting_ready and now - began > _GETTING_READY_SECONDS
            ):
                # One that has worked before, and has not asked for time, has merely hung.
                if is_getting_ready and (heard > began or not self._has_been_ready):
                    raise self._failure(NeverReadyError(_("The engine did not get ready in time.")))
                raise self._failure(EngineError(_("The engine did not answer in time.")))
            with contextlib.suppress(queue.Empty):
                row = self._rows.get(timeout=_POLL_SECONDS)
                if row is None and self._has_flooded:
                    continue
                if row is None:
                    last_words = rows[-1].partition(protocol.ERROR)[2]
                    if last_words.strip() == processor.TOO_OLD:
                        raise self._failure(NeverReadyError(_(processor.TOO_OLD)))
                    kind = NeverReadyError if is_getting_ready and last_words else EngineError
                    raise self._failure(kind(_("The engine stopped running.") + last_words))
                if row == protocol.GETTING_READY and is_getting_ready:
                    heard = time.monotonic()
                    self._on_getting_ready()
                rows.append(row)
        return list(rows)

    def _failure(self, error: EngineError) -> EngineError:
        self._end()
        return error

    def _end(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            programs.kill(process)
            process.wait()
            process.stdin.close()
        if self._complaints:
            self._complaints.join(_LAST_WORDS_SECONDS)


def _show(complaints: IO[bytes]) -> None:
    """Copies an engine's errors, since on Windows it cannot write to our console itself."""
    with complaints:
        while piece := complaints.read(_LONGEST_ROW):
            if sys.stderr:
                with contextlib.suppress(OSError):
                    os.write(2, piece)


def _log(complaints: IO[bytes]) -> None:
    with complaints:
        if text := complaints.read().decode(errors="replace").strip():
            log.write(f"The engine said: {text}")

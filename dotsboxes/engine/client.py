"""The one client of UGI: for the window, the commands and the tools, and for any engine."""

import collections
import contextlib
import io
import math
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import IO, Self

import dotsboxes
from dotsboxes.engine import protocol
from dotsboxes.engine.answer import Answer
from dotsboxes.i18n import _
from dotsboxes.rules import Game, RulesError
from dotsboxes.system.files import reason

# Not `-m`, which would run any `dotsboxes` folder that happens to be in the current one.
_HERE = str(Path(dotsboxes.__file__).parent.parent)
_BOOT = f"import sys; sys.path.insert(0, {_HERE!r}); from dotsboxes.cli.main import main; main()"
OUR_ENGINE = (sys.executable, "-P", "-c", _BOOT, "engine")

_START_SECONDS = 30.0  # for an engine to start, or to take new settings
_PING_SECONDS = 3.0  # for one that has nothing to get ready
_POLL_SECONDS = 0.01
_LONGEST_ROW = 10_000
_MOST_ROWS = 5_000


class EngineError(Exception):
    """It would not start, died, fell silent or answered nonsense. Its process has been ended."""


class EngineClient:
    """Starts the engine when first needed, and again after an `EngineError`.

    Calls block, and belong to one thread. Only `kill` may come from another.
    """

    def __init__(
        self, command: Sequence[str] = (), on_getting_ready: Callable[[], object] = lambda: None
    ) -> None:
        self.options: set[str] = set()  # that it has
        self._command = command or OUR_ENGINE
        self._on_getting_ready = on_getting_ready
        self._process: subprocess.Popen[bytes] | None = None
        self._rows: queue.Queue[str | None] = queue.Queue()
        self._settings: dict[str, int] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def get_ready(self, settings: Mapping[str, int], *, new_game: bool = False) -> None:
        """Settings that it does not list are not sent. While it says so, it may take any time."""
        before = (self._process, dict(self._settings))
        if not self._process:
            self._start()
        for name, value in settings.items():
            if name.lower() in self.options and self._settings.get(name) != value:
                self._send(f"setoption name {name} value {value}")
                self._settings[name] = value
        if new_game:
            self._send("uginewgame")
        self._send("isready")
        has_work = new_game or before != (self._process, self._settings)
        self._read_until("readyok", _START_SECONDS if has_work else _PING_SECONDS)

    def ask(
        self, game: Game, go: str, patience: float = math.inf, stop: threading.Event | None = None
    ) -> Answer:
        """After `get_ready`. Over `patience` seconds is a hang. Setting `stop` hurries it."""
        self._send(protocol.write_position(game), f"go {go}")
        rows = self._read_until("bestmove", patience, stop)
        try:
            answer = protocol.read_answer(rows)
        except RulesError:
            answer = Answer(None)
        if answer.line not in (game.position.open_lines or [None]):
            message = _("The engine answered “{text}”, which is not a line it can draw.")
            raise self._failure(message.format(text=rows[-1][:40]))
        return answer

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def close(self) -> None:
        if process := self._process:
            self._send("quit")
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(0.3)
        self._end()

    def _start(self) -> None:
        try:
            self._process = subprocess.Popen(
                self._command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL if self._command is OUR_ENGINE else None,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            message = _("The engine could not be started. {reason}")
            raise EngineError(message.format(reason=reason(error))) from error
        self._rows, self._settings = queue.Queue(), {}
        threading.Thread(
            target=_listen, args=(self._process.stdout, self._rows), daemon=True
        ).start()
        self._send("ugi")
        rows = [row.split() for row in self._read_until("ugiok", _START_SECONDS)]
        self.options = {row[2].lower() for row in rows if row[:2] == ["option", "name"] and row[2:]}

    def _send(self, *commands: str) -> None:
        if (process := self._process) and process.stdin:
            with contextlib.suppress(OSError, ValueError):  # The next read says that it died.
                process.stdin.write("".join(f"{command}\n" for command in commands).encode())

    def _read_until(
        self, word: str, patience: float, stop: threading.Event | None = None
    ) -> list[str]:
        rows = collections.deque([""], _MOST_ROWS)
        since = time.monotonic()
        while rows[-1].split()[:1] != [word]:
            if stop and stop.is_set():
                self._send("stop")
                stop = None
            if time.monotonic() - since > patience:
                raise self._failure(_("The engine did not answer in time."))
            with contextlib.suppress(queue.Empty):
                row = self._rows.get(timeout=_POLL_SECONDS)
                if row is None:
                    last_words = rows[-1].partition(protocol.ERROR)[2]
                    raise self._failure(_("The engine stopped running.") + last_words)
                if row == protocol.GETTING_READY and word == "readyok":
                    since = time.monotonic()
                    self._on_getting_ready()
                rows.append(row)
        return list(rows)

    def _failure(self, message: str) -> EngineError:
        self._end()
        return EngineError(message)

    def _end(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            process.stdin.close()


def _listen(output: IO[bytes], rows: queue.Queue[str | None]) -> None:
    with io.BufferedReader(output) as buffered:  # type: ignore[type-var]
        while row := buffered.readline(_LONGEST_ROW):
            rows.put(row.decode(errors="replace").strip())
    rows.put(None)

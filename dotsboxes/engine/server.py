"""Speaks UGI. Commands are read and answered at once; slow work waits in line on one thread."""

import os
import queue
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial

from dotsboxes import __version__
from dotsboxes.engine import protocol
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.commentary import Commentary
from dotsboxes.engine.player import EnginePlayer, Options
from dotsboxes.engine.ugi_arguments import OPTION_RANGES, Go, option_values, read_go, read_option
from dotsboxes.rules import Player, Position
from dotsboxes.system import processor

_GRACE_SECONDS = 1.0  # for a search that the end of input overtakes, as in `echo go | engine`
_IDLE_SECONDS = 0.25  # A review's next question comes sooner.
_PV_SECONDS = 0.05  # to read the last line of play. A review asks too often to wait for it.


class EngineServer:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._computer = EnginePlayer()
        self._options = Options()
        self._position = protocol.read_position(["startpos"])
        self._jobs: queue.Queue[Callable[[], None]] = queue.Queue()
        self._stop = threading.Event()  # for every search that has been asked for so far
        self._search_begun: Future[None] | None = None  # of the last one, until it is over
        self._free_since = 0.0
        threading.Thread(target=self._work, daemon=True).start()

    def serve(self, commands: Iterable[str]) -> None:
        """Obeys until `quit` or the end of input, and still answers what came before."""
        for command in commands:
            words = command.lower().split()
            if words == ["quit"]:
                self._stop.set()
                break
            try:
                self._obey(words)
            except ValueError as error:
                self._say(f"{protocol.ERROR} {error}")
        self._finish()

    def _finish(self) -> None:
        is_done = threading.Event()
        self._jobs.put(is_done.set)
        begun = self._search_begun
        if not begun:
            is_done.wait()
            return
        if not self._stop.is_set():
            self._say("info string end of input")  # If the client is gone, this finds out.
        begun.result()
        is_done.wait(_GRACE_SECONDS)
        self._stop.set()
        is_done.wait(_GRACE_SECONDS)

    def _obey(self, words: list[str]) -> None:
        match words:
            case []:
                pass
            case ["ugi"]:
                self._introduce()
            case ["isready"] if begun := self._search_begun:
                begun.add_done_callback(lambda _: self._say("readyok"))
            case ["isready"]:
                self._jobs.put(partial(self._confirm_ready, self._options))
            case ["setoption", *rest]:
                self._options = read_option(rest, self._options)
            case ["uginewgame"]:
                self._position = protocol.read_position(["startpos"])
                self._jobs.put(self._computer.forget)
            case ["position", *rest]:
                self._position = protocol.read_position(rest)
            case ["go", *rest]:
                self._go(read_go(rest, self._position))
            case ["stop"]:
                self._stop.set()
                self._stop = threading.Event()
            case ["query", question]:
                self._say(f"response {_respond(question, self._position)}")
            case _:
                raise ValueError(f"unknown command: {' '.join(words)[:60]}")

    def _introduce(self) -> None:
        self._say(f"id name dotsboxes {__version__}")
        self._say("id author the dotsboxes project")
        for name, (lowest, highest) in OPTION_RANGES.items():
            default = option_values(Options())[name]
            self._say(f"option name {name} type spin default {default} min {lowest} max {highest}")
        self._say("ugiok")

    def _go(self, go: Go) -> None:
        position, options, stop = self._position, self._options, self._stop
        asked = time.perf_counter()
        begun = self._search_begun = Future[None]()

        def search() -> None:
            self._get_ready(options)
            begun.set_result(None)
            began = max(asked, self._free_since)
            commentary = Commentary(self._say, began)
            budget = Budget(began + go.seconds, go.nodes, stop, commentary.follow)
            with commentary.running():
                answer = self._computer.choose(position, options, budget, go.lines)
            has_time = budget.seconds > _PV_SECONDS and not go.lines
            answer = commentary.with_pv(answer, has_time=has_time)
            if self._search_begun is begun:
                self._search_begun = None
            self._free_since = time.perf_counter()
            self._say(protocol.write_answer(answer, round((self._free_since - began) * 1000)))

        self._jobs.put(search)

    def _work(self) -> None:
        while True:
            try:
                self._next_job()()
            except processor.OldProcessorError:
                self._say(f"{protocol.ERROR} {processor.TOO_OLD}")  # A client translates it.
                os._exit(1)
            except Exception as error:  # Nobody would answer again, so let the client restart us.
                traceback.print_exc()
                self._say(f"{protocol.ERROR} {type(error).__name__}: {error}")
                os._exit(1)

    def _next_job(self) -> Callable[[], None]:
        try:
            return self._jobs.get(timeout=_IDLE_SECONDS)
        except queue.Empty:
            self._computer.shrink_tables()
            return self._jobs.get()

    def _confirm_ready(self, options: Options) -> None:
        self._get_ready(options)
        self._say("readyok")

    def _get_ready(self, options: Options) -> None:
        if not self._computer.is_ready(options):
            self._computer.get_ready(options, lambda: self._say(protocol.GETTING_READY))
            self._free_since = time.perf_counter()


def _respond(question: str, position: Position) -> str:
    match question:
        case "gameover":
            return str(position.is_over).lower()
        case "p1turn":
            return str(position.turn is Player.FIRST).lower()
        case "result":
            return protocol.result(position)
    raise ValueError(f"query knows gameover, p1turn and result, not {question}")

"""Reads, writes, solves and plays games from Python. See docs/programming.md."""

import logging
import math
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from dotsboxes.engine.answer import EngineAnswer, Lines, chance_with
from dotsboxes.engine.client import LATE_SECONDS, EngineClient, EngineError
from dotsboxes.i18n import _
from dotsboxes.players.levels import LEVELS
from dotsboxes.records.formats import game_files
from dotsboxes.records.formats.text import MAX_BYTES, RecordError
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Game, IllegalMoveError, Line, NotationError, Position
from dotsboxes.teaching.judging.analysis import best_play, plainest

__all__ = ["Analysis", "Engine", "EngineError", "NotationError", "read", "write"]

_LINE_SECONDS = 1.0  # that a proof's line of play gets, however late the proof came

_log = logging.getLogger(__name__)


def read(source: str | os.PathLike[str], *, mover: str | None = None) -> Game:
    """Reads text in any format, or a file. `mover` is the colour to move, if that is not said."""
    if isinstance(source, str):
        data = source.encode(errors="replace")
    else:
        with Path(source).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    try:
        record = game_files.read(data)
    except RecordError as error:
        raise NotationError(str(error)) from None
    for warning in record.warnings:
        _log.warning(warning)
    if record.is_mover_unknown and mover:
        return record.with_first_move_for(Colour(mover)).game
    if record.is_mover_unknown:
        _log.warning('It does not say who moves, so orange does. Otherwise pass mover="green".')
    return record.game


def write(game: Game, format: str = "dab") -> str:
    """Writes a game, with orange as its first player."""
    if format not in game_files.WRITERS:
        message = _("“{text}” is not a format. Choose from {formats}.")
        raise NotationError(message.format(text=format, formats=", ".join(game_files.WRITERS)))
    try:
        return game_files.WRITERS[format](Record(game))
    except RecordError as error:
        raise NotationError(str(error)) from None


@dataclass(frozen=True)
class Analysis:
    """What an engine found, for the player to move."""

    proven: bool
    margin: int | None
    chance: float | None  # of winning, from 0 to 1, where a draw is half
    best: tuple[Line, ...]
    line: tuple[Line, ...]


class Engine:
    """Our engine, or any UGI program. It starts when needed, and again after an `EngineError`."""

    def __init__(self, command: Sequence[str | os.PathLike[str]] | str = ()) -> None:
        words = [command] if isinstance(command, str) else command
        self._client = EngineClient([os.fspath(word) for word in words])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self._client.close()

    def play(self, game: Game, level: int | None = None, seconds: float = 2) -> Line:
        """Chooses one line. With no level, the engine plays its best."""
        if level is not None and level not in LEVELS:
            raise ValueError(
                _("There is no level {level}. They go from 1 to 6.").format(level=level)
            )
        if game.is_over:
            raise IllegalMoveError(_("The game is over."))
        line = self._ask(game, seconds, level=level).line
        assert line
        return line

    def analyse(self, game: Game, seconds: float = 2) -> Analysis:
        """Thinks until it has a proof, or the time is up."""
        position = game.position
        if game.is_over:
            return Analysis(True, position.lead, chance_with(position.lead) / 100, (), ())
        self._get_ready(None)
        end = time.monotonic() + seconds
        answer = self._ask(game, seconds, "best")
        assert answer.line
        best: tuple[Line, ...] = (answer.line,)
        line = answer.playable_pv(position)
        if answer.is_proven and self._is_ours:
            best = tuple(sorted(answer.values)) or best
            line = self._best_play(position, best, max(end, time.monotonic() + _LINE_SECONDS))
        chance = answer.chance
        if answer.is_proven and answer.margin is not None:
            chance = chance_with(answer.margin)
        share = None if chance is None else chance / 100
        return Analysis(answer.is_proven, answer.margin, share, best, line)

    def _best_play(self, start: Position, best: Sequence[Line], end: float) -> tuple[Line, ...]:
        def analyse(position: Position, lines: Lines, seconds: float) -> EngineAnswer:
            return self._ask(
                Game.new(position), max(0, min(seconds, end - time.monotonic())), lines
            )

        first = plainest(start, list(best))
        return (first, *best_play(start.play(first), analyse, math.inf))

    @property
    def _is_ours(self) -> bool:
        """Only ours is known to understand `go … lines`, whatever command started it."""
        return "rung" in self._client.options

    def _get_ready(self, level: int | None) -> None:
        if not self._client.pid:
            self._client.get_ready({"Level": level} if level else {})
        level = level or (LEVELS[-1] if self._is_ours else None)
        self._client.get_ready({"Level": level} if level else {})

    def _ask(
        self, game: Game, seconds: float, lines: Lines | None = None, level: int | None = None
    ) -> EngineAnswer:
        if not seconds >= 0:
            raise ValueError(f"seconds must be 0 or more, not {seconds}")
        self._get_ready(level)
        go = "infinite" if seconds == math.inf else f"movetime {round(seconds * 1000)}"
        go += f" lines {lines}" if lines and self._is_ours else ""
        try:
            return self._client.ask(game, go, seconds + LATE_SECONDS)
        except KeyboardInterrupt:  # Its late answer would be taken for the next one.
            self.close()
            raise

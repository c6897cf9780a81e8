"""Checks a learner's move in a step of a lesson or in a puzzle, and finds the reply."""

from collections.abc import Iterator
from typing import NamedTuple

from dotsboxes.i18n import _
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Game, Line, Player, Position
from dotsboxes.teaching.analysis import Analyse, best_play, consequence, gift, margin_after
from dotsboxes.teaching.judge import Verdict, judge
from dotsboxes.teaching.lessons import Step

SECONDS = 30.0  # Every exercise is proven within one. The rest is for slow machines.


class Wrong(NamedTuple):
    verdict: Verdict
    consequence: list[Line]


class Right(NamedTuple):
    reply: list[Line]  # none while it is still the learner's turn
    is_better: bool = False  # than the step asked for


def seated(game: Game) -> Record:
    """The learner is orange, whoever moved first."""
    return Record(game).started_by(Colour.ORANGE if game.turn is Player.FIRST else Colour.GREEN)


def check(step: Step, game: Game, analyse: Analyse) -> Right | Wrong:
    """The last move of the game. It is right if it is as good as the step's line, or still wins."""
    before, line = game.until(-1).position, game.lines[-1]
    needed = margin_after(step.game.position, step.line, analyse, SECONDS) if step.line else 1
    got = margin_after(before, line, analyse, SECONDS)
    if got is None or needed is None:
        raise TimeoutError(_("The engine did not answer in time."))
    if step.takes_any:
        return Right(_reply(step, game, analyse))
    # Where the step shows how to lose, throwing boxes away is not what it asks, even if it ties.
    is_first = before == step.game.position
    strays = (
        is_first
        and step.line
        and got == needed < 0
        and gift(before, line) > gift(before, step.line)
    )
    if (got < needed or strays) and (verdict := judge(before, line, analyse, SECONDS)):
        return Wrong(verdict, consequence(game.position, analyse, SECONDS))
    return Right(_reply(step, game, analyse), bool(step.line) and got > needed)


def _reply(step: Step, game: Game, analyse: Analyse) -> list[Line]:
    if game.turn == step.game.turn:
        return []
    if step.reply and game.lines == (*step.game.lines, step.line):
        return list(step.reply)
    lines = best_play(game.position, analyse, SECONDS)
    return list(lines if step.plays_out else _one_turn(game.position, lines))


def _one_turn(position: Position, lines: Iterator[Line]) -> Iterator[Line]:
    for line in lines:
        yield line
        if not position.closed_by(line):
            return
        position = position.play(line)

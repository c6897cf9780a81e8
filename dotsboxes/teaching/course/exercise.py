"""Checks a learner's move in a lesson, a puzzle or a second try, and finds the reply."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from dotsboxes.engine.simple import SIMPLE_LEVELS
from dotsboxes.i18n import _
from dotsboxes.records.outcome import has_over_half
from dotsboxes.rules import Game, Line, Position
from dotsboxes.rules.chains import captures
from dotsboxes.teaching.course.steps import DrawStep, PlayStep, Step
from dotsboxes.teaching.judging.analysis import (
    Analyse,
    best_play,
    gift,
    margin_after,
    plain_best,
    taking,
)
from dotsboxes.teaching.judging.judge import Verdict, judge, judge_by_rules, sign, with_beyond
from dotsboxes.teaching.judging.mistake_kinds import GIFTS, Mistake
from dotsboxes.teaching.knowledge import Concept, Knowledge

SECONDS = 30.0  # Every exercise is proven within one. The rest is for slow machines.
_SECONDS_IN_A_GAME = 0.4  # which may be too early to prove


class Wrong(NamedTuple):
    verdict: Verdict
    consequence: list[Line]  # just what the verdict's words speak of
    needs: Concept | None = None  # the idea behind it, if the learner has not had that


class Right(NamedTuple):
    reply: list[Line]  # none while it is still the learner's turn
    is_better: bool = False  # than the step asked for
    is_forgiven: bool = False  # It falls short, for a reason that the learner cannot follow.
    needs: Concept | None = None  # the idea behind that reason
    is_sound: bool = False  # It is known to be all that the step asks, and was not just let pass.


def check(step: Step, game: Game, knows: Knowledge, analyse: Analyse) -> Right | Wrong:
    """Judges the game's last move, and returns the mistake, or else the reply to it."""
    if isinstance(step.task, PlayStep):
        return _check_in_game(step, step.task, game, knows, analyse)
    assert isinstance(step.task, DrawStep)
    return _check_drawn(step, step.task, game, knows, analyse)


def is_finished(step: Step, game: Game) -> bool:
    """Says whether the learner has collected all they earned. Ask after a move's reply."""
    if game.is_over or not isinstance(step.task, DrawStep) or step.task.to_the_end:
        return game.is_over
    has_turn_passed = any(not move.boxes for move in game.moves[len(step.game.moves) :])
    return has_turn_passed and (step.task.takes_any_safe or not captures(game.position))


def _check_drawn(
    step: Step, task: DrawStep, game: Game, knows: Knowledge, analyse: Analyse
) -> Right | Wrong:
    """A move is right if it is as good as the model answer, or with none, keeps the goal."""
    before, line, start = game.until(-1).position, game.lines[-1], step.game.position
    if task.takes_any_safe:  # A gift that happens to work is not what a beginner meant.
        if given := judge_by_rules(before, line):
            return Wrong(given, _consequence(given, analyse))
        return Right(_reply(step, task, game, analyse), is_sound=True)
    got = _margin(before, line, analyse)
    asked = needed = _margin(start, task.line, analyse) if task.line else task.goal
    if task.line:  # A first line that did better than was asked has to be followed up.
        needed = max(asked, _margin(start, game.lines[len(step.game.moves)], analyse))
    # Where the step shows how to lose, throwing boxes away is not what it asks, even if it ties.
    model = task.line if before == start else None
    strays = model and got == needed < 0 and gift(before, line) > gift(before, model)
    is_forgiven, needs = False, None
    if (got < needed or strays) and (verdict := judge(before, line, analyse, SECONDS, knows)):
        verdict = with_beyond(verdict, analyse, SECONDS)
        needs = verdict.lacked(knows) if verdict.beyond else None
        # Later on, a box less is let pass if the result holds and no lesson has said why.
        is_harmless = before != start and sign(got) == sign(needed)
        if not verdict.is_subtle or not (is_harmless or task.forgives):
            return Wrong(verdict, _consequence(verdict, analyse), needs)
        is_forgiven = not is_harmless
    is_better = bool(task.line) and got > asked
    return Right(_reply(step, task, game, analyse), is_better, is_forgiven, needs, got >= needed)


def _check_in_game(
    step: Step, task: PlayStep, game: Game, knows: Knowledge, analyse: Analyse
) -> Right | Wrong:
    """A learner who already has more than half of the boxes is not stopped."""
    before, line = game.until(-1).position, game.lines[-1]
    has_won = has_over_half(game) == step.learner
    if not has_won and (verdict := _reason_to_stop(task, before, line, knows, analyse)):
        return Wrong(verdict, _consequence(verdict, analyse))
    if game.turn == step.learner:
        return Right([])
    dice = Random()
    return Right(list(_one_turn(game.position, lambda now: SIMPLE_LEVELS[task.level](now, dice))))


def _reason_to_stop(
    task: PlayStep, position: Position, line: Line, knows: Knowledge, analyse: Analyse
) -> Verdict | None:
    """Finds what the step forbids, or a serious mistake that a lesson has explained."""
    slip = _against_the_tips(position, line)
    if slip and slip.mistake in task.stops and not _is_proven_best(position, line, analyse):
        return slip
    verdict = judge(position, line, analyse, _SECONDS_IN_A_GAME, knows)
    return verdict if verdict and verdict.is_serious and verdict.concept in {None, *knows} else None


def _against_the_tips(position: Position, line: Line) -> Verdict | None:
    """Finds a box that was not taken, or a third side where there was a safe line."""
    if (taken := captures(position)) and line not in taken:
        return Verdict(position, line, Mistake.UNTAKEN, taken[0])
    return judge_by_rules(position, line)


def _is_proven_best(position: Position, line: Line, analyse: Analyse) -> bool:
    return line in analyse(position, "best", _SECONDS_IN_A_GAME).values


def _margin(position: Position, line: Line, analyse: Analyse) -> int:
    if (margin := margin_after(position, line, analyse, SECONDS)) is None:
        raise TimeoutError(_("The engine did not answer in time."))
    return margin


def _consequence(verdict: Verdict, analyse: Analyse) -> list[Line]:
    after = verdict.position.play(verdict.line)
    if verdict.mistake in GIFTS:
        return taking(after)
    if verdict.contrast:
        return list(verdict.contrast.worse.lines[1:])
    return list(best_play(after, analyse, SECONDS))


def _reply(step: Step, task: DrawStep, game: Game, analyse: Analyse) -> list[Line]:
    if game.turn == step.learner:
        return []
    if task.reply and game.lines == (*step.game.lines, task.line):
        return list(task.reply)
    return list(_one_turn(game.position, lambda now: plain_best(now, analyse, SECONDS)))


def _one_turn(position: Position, choose: Callable[[Position], Line]) -> Iterator[Line]:
    mover = position.turn
    while position.turn == mover and not position.is_over:
        yield (line := choose(position))
        position = position.play(line)

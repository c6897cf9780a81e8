"""Tries every line that a child can draw in every lesson step, and checks what Uncle then says.

A step is followed through all the lines that it accepts, to each of its ends. A lesson's game has
too many for that, so every line is tried in a sample of its positions.
"""

import re
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from dotsboxes.rules import Game, Line, Position
from dotsboxes.rules.chains import LONG, captures, offer, safe_lines
from dotsboxes.teaching.course.exercise import SECONDS, Right, Wrong, check, is_finished
from dotsboxes.teaching.course.lessons import course, taught_until
from dotsboxes.teaching.course.steps import DrawStep, PlayStep, Step
from dotsboxes.teaching.judging.analysis import Analyse, best_play, gift, positions
from dotsboxes.teaching.judging.control import left_by
from dotsboxes.teaching.judging.mistake_kinds import GIFTS, Mistake

from .sentences import Claim

_POSITIONS_IN_A_GAME = 60
_NUMBERS = {"a": 1, "one": 1, "two": 2, "four": 4}


class Gift(NamedTuple):
    is_ours: bool
    boxes: int
    is_forced: bool  # No line was safe.
    is_least: bool


class Deeds(NamedTuple):
    """What has happened since a step began."""

    got: int
    gave: int
    gifts: tuple[Gift, ...]  # the chains that were opened
    left: frozenset[int]  # by the learner's tricks
    double_crosses: int
    is_first_line_safe: bool
    has_green_drawn: bool
    is_last_line_ours: bool
    margin: int | None  # once the game is over

    def opened(self, *, ours: bool) -> list[int]:
        return [each.boxes for each in self.gifts if each.is_ours == ours]

    @property
    def long(self) -> list[Gift]:
        return [each for each in self.gifts if each.boxes >= LONG]


# Each pattern of a step's closing words, and what it claims. A number in it is handed on.
_CLAIMS: dict[str, Callable[..., object]] = {
    r"(?<!lost) \{score\}": lambda d: d.margin and d.margin > 0,
    r"lost \{score\}": lambda d: d.margin and d.margin < 0,
    r"\{got\}": lambda d: d.got,
    r"in a row|took everything": lambda d: not d.left,
    r"took \{got\} in a row|In the last chain, take": lambda d: not d.gave,
    r"took the whole loop": lambda d: not d.left and d.got >= 4,
    r"Green's turn": lambda d: d.has_green_drawn,
    r"Green (?:took|got) (\w+) box": lambda d, count: d.gave == count,
    r"(?:You gave away|You gave(?= two)|cost you) (\d|two)": lambda d, count: d.gave == count,
    r"(?:You gave|It cost) (\d)": lambda d, count: d.opened(ours=True)[0] == count,
    r"^(One|Two) box": lambda d, count: d.gave == count,
    r"gave nothing|gave Green nothing": lambda d: d.is_first_line_safe,
    r"no safe line|had to give first|draw (?:a|the) third side": (
        lambda d: d.gifts[0].is_forced and not d.gifts[0].is_ours
    ),
    r"You had to open the chain of (\d)": lambda d, count: count in d.opened(ours=True),
    r"(?:, \w+ had to open|won you) the chain of (\d)": (
        lambda d, count: count in d.opened(ours=False) and d.got == count
    ),
    r"^A small gift,|Small gifts": lambda d: all(g.is_least for g in d.gifts if g.is_ours),
    r"bigger gift": lambda d: d.gifts[0].is_ours and not d.gifts[0].is_least,
    r"with a gift|is a sacrifice": lambda d: any(g.is_ours and not g.is_forced for g in d.gifts),
    r"(?:You left|then leave|^Leave) (two|four)": lambda d, count: count in d.left,
    r"handed (?:it|the pair) back|That is the trick|The trick works": lambda d: 2 in d.left,
    r"In the middle!": lambda d: d.gave == 2 and not d.double_crosses,
    r"a big chain|open a long chain": lambda d: any(not g.is_ours for g in d.long),
    r"kept it|kept control": lambda d: d.left and not any(g.is_ours for g in d.long),
    r"got control": lambda d: d.long and not d.long[0].is_ours,
    r"One line closed both|gave one double-cross": lambda d: d.double_crosses == 1,
    r"(\w+) long chains? gave|There was (\d) long": lambda d, count: len(d.long) == count,
    r"last turn was yours": lambda d: d.is_last_line_ours,
}
# These speak of what is still to come, so they are held against best play from the step's end.
_FORECASTS: dict[str, Callable[..., object]] = {
    r"control is yours|won you control": lambda d: not d.long[0].is_ours,
    r"whole game|turned the game round|well spent": lambda d: d.margin > 0,
}


def deeds(step: Step, game: Game) -> Deeds:
    moves, learner = game.moves[len(step.game.moves) :], step.learner
    played = list(zip(positions(step.game.position, (m.line for m in moves)), moves, strict=False))
    got, gave = (game.score[side] - step.game.score[side] for side in (learner, learner.other))
    return Deeds(
        got,
        gave,
        tuple(
            Gift(move.player == learner, given, not safe_lines(before), given == _least(before))
            for before, move in played
            if not offer(before).boxes and (given := gift(before, move.line))
        ),
        frozenset(left_by(p, move.line) for p, move in played if move.player == learner) - {0},
        sum(len(move.boxes) == 2 for move in moves),
        not gift(step.game.position, moves[0].line),
        any(move.player != learner for move in moves),
        moves[-1].player == learner,
        game.score[learner] - game.score[learner.other] if game.is_over else None,
    )


def claims_in(step: Step, analyse: Analyse) -> Iterator[Claim]:
    """Yields what Uncle claims after each line: that it is right or wrong, and in closing."""
    is_game, knows, dice = isinstance(step.task, PlayStep), taught_until(step), Random(1)
    waiting, seen, tried = [step.game], set(), 0
    while waiting and not (is_game and tried == _POSITIONS_IN_A_GAME):
        before, tried = waiting.pop(), tried + 1
        lines = before.position.open_lines
        for line in dice.sample(lines, len(lines)):
            game = before.play(line)
            result = check(step, game, knows, analyse)
            found = list(_claims_of_line(step, before, line, result, analyse))
            if isinstance(result, Right):
                game = game.play(*result.reply)
                if not is_finished(step, game):
                    if (state := (game.position.drawn, deeds(step, game))) not in seen:
                        seen.add(state)
                        waiting.append(game)
                elif not result.is_better and (not is_game or game.winner == step.learner):
                    found += _closing_claims(step, game, analyse)
            way = " ".join(map(str, game.lines[len(step.game.moves) :]))
            yield from ((f"{step.id}: {claim}, after {way}", is_so) for claim, is_so in found)


def _claims_of_line(
    step: Step, before: Game, line: Line, result: Right | Wrong, analyse: Analyse
) -> Iterator[Claim]:
    task, position = step.task, before.position
    if isinstance(task, PlayStep):
        yield from _claims_of_tips(step, task, position, line, result, analyse)
        if isinstance(result, Right) or _slip(position, line) in task.stops:
            return
    if isinstance(task, DrawStep) and task.takes_any_safe:
        yield "only a gift is wrong", isinstance(result, Wrong) == bool(gift(position, line))
        return
    values = analyse(position, "all", SECONDS).values
    got, best = values[line], max(values.values())
    if isinstance(result, Wrong):
        verdict, end = result.verdict, before.play(line, *result.consequence)
        yield "the line is wrong", got < values[verdict.better]
        yield "its cost", (verdict.got, verdict.best) in ((got, best), (None, None))
        if verdict.mistake in GIFTS:
            yield "the gift shown", sum(end.score) - sum(before.score) == gift(position, line)
        else:
            yield "the end shown", end.score[step.learner] - end.score[step.learner.other] == got
    elif isinstance(task, DrawStep):
        start = analyse(step.game.position, "all", SECONDS).values
        asked = start[task.line] if task.line else task.goal
        is_harmless = before != step.game and (got > 0) == (asked > 0)
        yield "the line is right", got >= asked or is_harmless
        if result.is_better:
            yield "it is better than was asked", got > asked


def _claims_of_tips(
    step: Step,
    task: PlayStep,
    position: Position,
    line: Line,
    result: Right | Wrong,
    analyse: Analyse,
) -> Iterator[Claim]:
    """A lesson's game holds the child to its tips, and to nothing that is yet to be taught."""
    if isinstance(result, Wrong):
        yield "the reason was taught", result.verdict.concept in {None, *taught_until(step)}
    if (slip := _slip(position, line)) not in task.stops:
        return
    values = analyse(position, "all", SECONDS).values
    is_best = values[line] == max(values.values())
    has_won = 2 * position.play(line).score[step.learner] > len(position.grid.boxes)
    may_pass = is_best or has_won
    yield "a slip passes just if it is best, or the game won", isinstance(result, Right) == may_pass
    if isinstance(result, Wrong):
        yield "the slip is named", result.verdict.mistake is slip or result.verdict.lost > 0


def _slip(position: Position, line: Line) -> Mistake | None:
    if captures(position):
        return None if position.closed_by(line) else Mistake.UNTAKEN
    return Mistake.THIRD_SIDE if safe_lines(position) and gift(position, line) else None


def _closing_claims(step: Step, game: Game, analyse: Analyse) -> Iterator[Claim]:
    for table in (_CLAIMS, _FORECASTS):
        for pattern, holds in table.items():
            if found := re.search(pattern, step.done):
                ahead = best_play(game.position, analyse, SECONDS) if table is _FORECASTS else ()
                words = (word.lower() for word in found.groups() if word)
                counts = (_NUMBERS.get(word) or int(word) for word in words)
                yield f"“{found[0]}”", bool(holds(deeds(step, game.play(*ahead)), *counts))


def _least(position: Position) -> int:
    return min(gift(position, line) for line in position.open_lines)


def drawn_steps() -> list[Step]:
    steps = (step for lesson in course() for step in lesson.steps)
    return [step for step in steps if isinstance(step.task, DrawStep | PlayStep)]

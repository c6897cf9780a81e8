"""Finds the moments of a finished game that Uncle tells of: what went well, and where it turned."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Player, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.analysis import Analyse, gift
from dotsboxes.teaching.control import left_by
from dotsboxes.teaching.judge import Verdict, judge, judge_by_rules, sign
from dotsboxes.teaching.knowledge import Knowledge

_SECONDS = 0.6  # to prove one position. The first that takes longer is where the story begins.
_MOST_SLIPS = 3


class Feat(Enum):
    """The finest first."""

    TRICK = auto()
    LEAST = auto()  # gave away the least, where other lines gave more
    LAST_SAFE_LINE = auto()
    RUN = auto()  # took several boxes in one turn
    SAFE = auto()  # gave nothing away, where other lines did
    BOX = auto()


class WellDone(NamedTuple):
    step: int
    feat: Feat
    margin: int | None  # that it kept, if that is proven


class Slip(NamedTuple):
    """A move of the player's that lost the win or the draw, or failing that, gave boxes away."""

    step: int
    verdict: Verdict  # in full
    told: Verdict  # as this player can follow it


@dataclass(frozen=True)
class Story:
    """Of one player's game. A step is the number of moves made, and names the move made next."""

    record: Record
    player: Player
    margins: dict[int, int]  # the proven ones, for this player
    slips: tuple[Slip, ...] = ()  # the latest first

    @property
    def could_not_win(self) -> bool:
        """Whether it is proven that this side had no win from the start, against best play."""
        return self.margins.get(0, 1) <= 0

    @property
    def chance_taken(self) -> int | None:
        """In a won game, the step at which the rival had just handed the win over for good."""
        steps = [step for step in self.margins if self.margins.get(step - 1, 1) <= 0]
        step, moves = max(steps, default=0), self.record.game.moves
        is_ours = 0 < step < len(moves) and moves[step].player == self.player
        return step if is_ours and self.margins[step] > 0 else None

    @property
    def well_done(self) -> WellDone | None:
        """Never a move that is proven to have cost anything. Proven ones come first."""
        game, found = self.record.game, []
        for step, position in enumerate(_positions(game)[:-1]):
            margin = self.margins.get(step)
            is_sound = margin is None or margin == self.margins[step + 1]
            if position.turn == self.player and is_sound and (feat := _feat(game, step, position)):
                is_sure = margin is not None or feat in (Feat.RUN, Feat.SAFE, Feat.BOX)
                found += [WellDone(step, feat, margin)] * is_sure
        return min(found, key=lambda each: (each.margin is None, each.feat.value), default=None)


def study(record: Record, player: Player, knows: Knowledge, analyse: Analyse) -> Iterator[Story]:
    """A little at a time, from the end backwards. The last story is the whole one."""
    story, positions = Story(record, player, {}), _positions(record.game)
    for step, position in reversed(list(enumerate(positions))):
        answer = analyse(position, "one", _SECONDS)
        if not answer.is_proven or answer.margin is None:
            break
        margin = answer.margin if position.turn == player else -answer.margin
        yield (story := replace(story, margins={**story.margins, step: margin}))
    for step in _costly_steps(story, positions)[:_MOST_SLIPS]:
        position, line = positions[step], record.game.lines[step]
        verdict = judge(position, line, analyse, _SECONDS)
        if verdict and (told := judge(position, line, analyse, _SECONDS, knows)):
            yield (story := replace(story, slips=(*story.slips, Slip(step, verdict, told))))
    yield story


def run_from(game: Game, step: int) -> int:
    """How many boxes were taken from this move on, without a break."""
    moves = itertools.takewhile(lambda move: move.boxes, game.moves[step:])
    return sum(len(move.boxes) for move in moves)


def _positions(game: Game) -> list[Position]:
    return list(itertools.accumulate(game.lines, Position.play, initial=game.start))


def _costly_steps(story: Story, positions: list[Position]) -> list[int]:
    """Those that changed the result, latest first. With none, the one that lost most boxes."""
    margins, lines = story.margins, story.record.game.lines
    ours = [step for step in range(len(lines)) if positions[step].turn == story.player]
    proven = [step for step in ours if step in margins and margins[step] > margins[step + 1]]
    if turning := [step for step in proven if sign(margins[step]) != sign(margins[step + 1])]:
        return turning[::-1]
    if proven:
        return [max(proven, key=lambda step: margins[step] - margins[step + 1])]
    early = (step for step in ours if step not in margins)
    gifts = [step for step in early if judge_by_rules(positions[step], lines[step])]
    return sorted(gifts, key=lambda step: -gift(positions[step], lines[step]))[:1]


def _feat(game: Game, step: int, position: Position) -> Feat | None:
    line = game.lines[step]
    if position.closed_by(line):
        is_first = not step or not game.moves[step - 1].boxes
        return (Feat.RUN if run_from(game, step) > 2 else Feat.BOX) if is_first else None
    if left_by(position, line):
        return Feat.TRICK
    if offer(position).boxes:
        return None
    safe = safe_lines(position)
    if line in safe:
        if len(safe) == len(position.open_lines):
            return None
        return Feat.SAFE if safe_lines(position.play(line)) else Feat.LAST_SAFE_LINE
    if safe:
        return None
    gifts = {gift(position, each) for each in position.open_lines}
    return Feat.LEAST if len(gifts) > 1 and gift(position, line) == min(gifts) else None

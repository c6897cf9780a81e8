"""Goes through a game from its end backwards, since the end is what can be proven."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from dotsboxes.engine.answer import Answer
from dotsboxes.rules import Game, Line, Player, Position
from dotsboxes.teaching.analysis import Analyse
from dotsboxes.teaching.judge import Mistake, Verdict, judge

_PROOF_SECONDS = 1.5  # for one position
_ESTIMATE_SECONDS = 0.15


@dataclass(frozen=True)
class Review:
    """What is known so far. A step is the number of moves made, and names the move made next."""

    game: Game
    answers: Mapping[int, Answer] = field(default_factory=dict)
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)

    @property
    def progress(self) -> float:
        steps = range(len(self.game.moves))
        work = len(steps) + 1 + sum(bool(self.lost(step)) for step in steps)
        return (len(self.answers) + len(self.verdicts)) / work

    def is_proven(self, step: int) -> bool:
        return step in self.answers and self.answers[step].is_proven

    def margin(self, step: int, player: Player) -> int | None:
        margin = self.answers[step].margin if step in self.answers else None
        moves = self.game.moves
        mover = moves[step].player if step < len(moves) else self.game.turn
        return margin if margin is None or mover == player else -margin

    def lost(self, step: int) -> int | None:
        """The margin that this move gave up, if that is proven."""
        player = self.game.moves[step].player
        before, after = self.margin(step, player), self.margin(step + 1, player)
        if (
            before is None
            or after is None
            or not (self.is_proven(step) and self.is_proven(step + 1))
        ):
            return None
        return before - after

    @property
    def turning_point(self) -> int | None:
        """The last move that changed who would win; failing that, the one that cost most."""
        verdicts = self.verdicts
        decisive = [step for step in verdicts if verdicts[step].changes_result]
        return max(
            decisive or sorted(verdicts, key=lambda step: verdicts[step].lost)[-1:], default=None
        )


def review(known: Review, analyse: Analyse) -> Iterator[Review]:
    """Adds to what is known: proofs for as long as they come, then estimates, then the reasons."""
    game = known.game
    positions = list(itertools.accumulate(game.lines, Position.play, initial=game.start))
    for step in reversed(range(len(positions))):
        if step not in known.answers:
            is_promising = step == len(game.moves) or known.is_proven(step + 1)
            seconds = _PROOF_SECONDS if is_promising else _ESTIMATE_SECONDS
            answer = analyse(positions[step], "one", seconds)
            yield (known := replace(known, answers={**known.answers, step: answer}))
    for step in reversed(range(len(game.moves))):
        if known.lost(step) and step not in known.verdicts:
            verdict = _explain(known, step, positions[step], analyse)
            yield (known := replace(known, verdicts={**known.verdicts, step: verdict}))


def _explain(known: Review, step: int, position: Position, analyse: Analyse) -> Verdict:
    """The margins are already proven, so there is a verdict even if time runs out on the reason."""
    line, player, _boxes = known.game.moves[step]
    verdict = judge(position, line, analyse, _PROOF_SECONDS)
    if verdict and verdict.lost:
        return verdict
    better = known.answers[step].line
    assert better
    best, got = known.margin(step, player), known.margin(step + 1, player)
    return Verdict(position, line, Mistake.OTHER, better, best, got)


def best_lines(known: Review, step: int, analyse: Analyse) -> list[Line]:
    """Empty unless it is proven. If time runs out, it is those that are known."""
    if not known.is_proven(step):
        return []
    found = analyse(known.game.until(step).position, "best", 2 * _PROOF_SECONDS).values
    played = [known.game.moves[step].line] if known.lost(step) == 0 else []
    return sorted({*found, *known.answers[step].values, *played})

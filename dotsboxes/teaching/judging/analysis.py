"""The `Analyse` function that teaching is handed, and a plain one for small positions."""

import itertools
from array import array
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from dotsboxes.engine.answer import EngineAnswer, Lines
from dotsboxes.i18n import _
from dotsboxes.rules import Box, Game, Line, Position
from dotsboxes.rules.chains import offer
from dotsboxes.teaching.judging.control import left_by, small_nimbers

SMALL = 14  # open lines
_KEPT_TABLES = 128  # of 16 kB at most. A class in browsers shares them.
FOR_EVER = 1e9  # seconds
_PLAINEST_SECONDS = 0.3  # to find all the best lines, of which any one would do


class Analyse(Protocol):
    def __call__(self, position: Position, lines: Lines, seconds: float) -> EngineAnswer: ...


def is_small(position: Position) -> bool:
    return len(position.open_lines) <= SMALL


def positions(start: Position, lines: Iterable[Line]) -> list[Position]:
    """Returns the start, and the position after each line."""
    return list(itertools.accumulate(lines, Position.play, initial=start))


class BruteForce:
    """Values every subset of a small position's open lines. Later positions reuse that work."""

    def __init__(self) -> None:
        self._tables = deque[_Table](maxlen=_KEPT_TABLES)

    def __call__(self, position: Position, lines: Lines, seconds: float) -> EngineAnswer:
        if position.is_over:
            return EngineAnswer(None, position.lead, True)
        if lines == "regions":
            return EngineAnswer(None, nimbers=small_nimbers(position))
        if not (table := next((each for each in self._tables if each.covers(position)), None)):
            self._tables.appendleft(table := _Table(position))
        values = {line: table.margin(position, line) for line in position.open_lines}
        margin = max(values.values())
        best = {line: margin for line in values if values[line] == margin}
        return EngineAnswer(
            next(iter(best)), margin, True, values=values if lines == "all" else best
        )


class _Table:
    def __init__(self, position: Position) -> None:
        bits = {line: 1 << index for index, line in enumerate(position.open_lines)}
        moves = []
        for line, bit in bits.items():
            needs = [
                sum(bits.get(s, 0) for s in box.sides) for box in position.grid.boxes_beside(line)
            ]
            moves.append((bit, needs[0], needs[1] if needs[1:] else 0))
        values = [0]
        for left in range(1, 1 << len(bits)):
            best = -len(position.grid.boxes)
            for bit, one, other in moves:
                if left & bit:
                    taken = (left & one == bit) + (left & other == bit)
                    best = max(best, taken + values[left ^ bit] if taken else -values[left ^ bit])
            values.append(best)
        self._start, self._bits, self._values = position, bits, array("b", values)

    def covers(self, position: Position) -> bool:
        return self._start.grid == position.grid and self._start.drawn <= position.drawn

    def margin(self, position: Position, line: Line) -> int:
        after = position.play(line)
        margin = after.lead + self._values[sum(self._bits[each] for each in after.open_lines)]
        return margin if after.turn == position.turn else -margin


def margin_after(position: Position, line: Line, analyse: Analyse, seconds: float) -> int | None:
    """Returns the final margin of whoever draws the line, or None if it is not proven."""
    after = position.play(line)
    answer = analyse(after, "one", seconds)
    if not answer.is_proven or answer.margin is None:
        return None
    return answer.margin if after.turn == position.turn else -answer.margin


def gift(position: Position, line: Line) -> int:
    """Counts the boxes that the opponent can take after this line."""
    return 0 if position.closed_by(line) else offer(position.play(line)).boxes


def hands_back(position: Position, line: Line) -> bool:
    """Says whether the line leaves boxes by the trick, and some others are still to be won."""
    left = len(position.grid.boxes) - sum(position.score)
    return bool(left_by(position, line)) and gift(position, line) < left


def plainest(position: Position, lines: list[Line], like: Sequence[Line] = ()) -> Line:
    """Picks, of equally good lines, the easiest to explain: take, or else give the least.

    A chain of two is opened in its middle, as the course teaches, and any other at an end.
    What is left to choose follows `like`, which is another line of play.
    """

    def oddness(line: Line) -> tuple[bool, int, bool, int, Line]:
        given, beside = gift(position, line), position.grid.boxes_beside(line)
        is_inside = sum(position.sides_drawn(box) == 2 for box in beside) == 2
        place = like.index(line) if line in like else len(like)
        return not position.closed_by(line), given, is_inside != (given == 2), place, line

    return min(lines, key=oddness) if lines[1:] else lines[0]


def plain_best(position: Position, analyse: Analyse, seconds: float) -> Line:
    """Picks a best line, the same whatever analyses it. The position must be provable."""
    if free := offer(position).free:
        return free[0]
    answer = analyse(position, "best", seconds)
    if not answer.values:
        raise TimeoutError(_("The engine did not answer in time."))
    return plainest(position, list(answer.values))


def best_play(
    position: Position, analyse: Analyse, seconds: float, like: Sequence[Line] = ()
) -> Iterator[Line]:
    """Yields the plainest best lines to the end of the game, or while they can be proven."""
    is_proven = False
    while not position.is_over:
        if not (is_proven and (lines := list(offer(position).free[:1]))):
            found = analyse(position, "best", min(seconds, _PLAINEST_SECONDS)).values
            if not (lines := list(found or analyse(position, "one", seconds).values)):
                return
            is_proven, lines = True, list(offer(position).free[:1]) or lines
        yield (line := plainest(position, lines, like))
        position = position.play(line)


def consequence(position: Position, analyse: Analyse, seconds: float) -> list[Line]:
    """Returns best play to the end, or if that is not known, the taking of what is on offer."""
    if lines := list(best_play(position, analyse, seconds)):
        return lines
    return taking(position)


def taking(position: Position) -> list[Line]:
    """Returns the lines that take every box on offer."""
    on_offer = offer(position)
    return [*on_offer.free, *(on_offer.last.lines if on_offer.last else ())]


def next_gift(position: Position) -> int:
    """Counts the fewest boxes that must be given away once all on offer is taken."""
    after = positions(position, taking(position))[-1]
    return min((gift(after, line) for line in after.open_lines), default=0)


def boxes_on_offer(position: Position) -> tuple[Box, ...]:
    return tuple(
        box for move in Game.new(position).play(*taking(position)).moves for box in move.boxes
    )

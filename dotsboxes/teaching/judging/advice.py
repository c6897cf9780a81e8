"""Finds a good move, and the idea behind it."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from dotsboxes.rules import Box, Line, Position
from dotsboxes.rules.chains import ChainFinder, offer, safe_lines
from dotsboxes.teaching.judging.analysis import Analyse, gift, margin_after, plainest
from dotsboxes.teaching.judging.contrast import Contrast, contrast
from dotsboxes.teaching.judging.control import chain_opened, left_by
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.knowledge import EVERYTHING, Concept, Knowledge


class Idea(StrEnum):
    """The ideas are in the order of the course, and are also the themes of the puzzles."""

    TAKE = auto()
    SAFE = auto()
    COUNT = auto()
    LEAST = auto()
    LEAVE_TWO = auto()
    TAKE_ALL = auto()
    MIDDLE = auto()
    LEAVE_FOUR = auto()
    CHAIN_RULE = auto()
    SACRIFICE = auto()
    ORDER = auto()  # of the chains to open, where the smallest is not the best


# The ideas that cannot be told without a lesson: its concept, and the plainer idea to tell instead.
_PLAINER = {
    Idea.COUNT: (Concept.COUNTING, Idea.SAFE),
    Idea.TAKE_ALL: (Concept.TRICK, Idea.TAKE),
    Idea.MIDDLE: (Concept.MIDDLE, None),
}


@dataclass(frozen=True)
class Advice:
    position: Position
    line: Line
    idea: Idea
    margin: int | None = None  # None unless it is proven
    otherwise: int | None = None  # after the other way, where the choice is to take or to leave
    contrast: Contrast | None = None  # with a line that looks as good, and is not

    @property
    def place(self) -> tuple[Box, ...]:
        """Returns the boxes that a hint points at."""
        for run in ChainFinder(self.position).runs():
            if self.line in run.lines:
                return run.boxes
        chain = chain_opened(self.position, self.line)
        return (chain and chain.boxes) or self.position.grid.boxes_beside(self.line)


def advise(
    position: Position, analyse: Analyse, seconds: float, knows: Knowledge = EVERYTHING
) -> Advice:
    """The line is the same for everyone. The idea is one that this player can follow."""
    advice = _advise(position, analyse, seconds, knows)
    while advice.idea in _PLAINER and _PLAINER[advice.idea][0] not in knows:
        advice = replace(
            advice, idea=_PLAINER[advice.idea][1] or _size_of_gift(position, advice.line)
        )
    return advice


def _advise(position: Position, analyse: Analyse, seconds: float, knows: Knowledge) -> Advice:
    on_offer = offer(position)
    answer = analyse(position, "one", seconds / 10 if on_offer.free else seconds)
    assert answer.line
    margin = answer.margin if answer.is_proven else None
    if on_offer.free:
        return Advice(position, on_offer.free[0], Idea.TAKE, margin)
    best_lines = list(analyse(position, "best", seconds).values) if answer.is_proven else []
    line = plainest(position, best_lines or [answer.line])
    advice = Advice(position, line, _idea(position, line, best_lines), margin)
    if margin is None:
        return advice
    if on_offer.last:
        other = on_offer.last.lines[bool(position.closed_by(line))]
        return replace(advice, otherwise=margin_after(position, other, analyse, seconds))
    if advice.idea in (Idea.COUNT, Idea.SACRIFICE, Idea.ORDER) and best_lines:
        return _look_ahead(advice, best_lines, analyse, seconds, knows)
    return advice


def _idea(position: Position, line: Line, best_lines: list[Line]) -> Idea:
    if position.closed_by(line):
        last = offer(position).last
        is_tempting = (
            last and len(position.open_lines) > 2 * len(last.lines) and not safe_lines(position)
        )
        is_a_choice = last and is_tempting and last.lines[1] not in best_lines
        return Idea.TAKE_ALL if is_a_choice else Idea.TAKE
    if spare := left_by(position, line):
        return Idea.LEAVE_TWO if spare == 2 else Idea.LEAVE_FOUR
    safe = safe_lines(position)
    if line in safe:
        return Idea.COUNT if best_lines and set(safe) - set(best_lines) else Idea.SAFE
    if safe:
        return Idea.SACRIFICE
    chain = chain_opened(position, line)
    if (
        chain
        and len(chain.boxes) == 2
        and line == chain.opening
        and chain.lines[0] not in best_lines
    ):
        return Idea.MIDDLE
    return _size_of_gift(position, line)


def _size_of_gift(position: Position, line: Line) -> Idea:
    least = min(gift(position, other) for other in position.open_lines)
    return Idea.LEAST if gift(position, line) == least else Idea.ORDER


def _look_ahead(
    advice: Advice, best_lines: list[Line], analyse: Analyse, seconds: float, knows: Knowledge
) -> Advice:
    """Compares the line with the plainest of the worse ones, which may show a fight for control."""
    position = advice.position
    worse = [line for line in position.open_lines if line not in best_lines]
    if not worse or Concept.COUNTING not in knows:
        return advice
    found = contrast(position, plainest(position, worse), [advice.line], analyse, seconds, knows)
    is_for_control = found and found.kind is Mistake.CONTROL and found.better.long_chains
    idea = Idea.CHAIN_RULE if is_for_control and advice.idea is Idea.COUNT else advice.idea
    return replace(advice, idea=idea, contrast=found)

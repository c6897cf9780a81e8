"""Finds what a move cost, and what kind of mistake it was."""

import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from dotsboxes.rules import Line, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.analysis import Analyse, gift, margin_after, plainest
from dotsboxes.teaching.control import chain_opened, left_by, outlook
from dotsboxes.teaching.knowledge import EVERYTHING, Concept, Knowledge

SEVERAL = 3  # boxes


class Mistake(Enum):
    THIRD_SIDE = auto()
    UNTAKEN = auto()
    LEFT_A_SAFE_LINE = auto()  # where another line left none
    SAFE_COUNT = auto()
    BIGGER_CHAIN = auto()
    TOOK_ALL = auto()
    LEFT_EARLY = auto()  # with more than the last two or four still there
    LEFT_WRONGLY = auto()  # by some other line than the trick's
    LEFT_TWO = auto()  # where taking them was better
    TWO_AT_END = auto()
    CHAIN_COUNT = auto()
    NO_SACRIFICE = auto()
    WRONG_ORDER = auto()
    OTHER = auto()


# The mistakes whose whole cost is the boxes that the opponent takes next.
GIFTS = {
    Mistake.THIRD_SIDE,
    Mistake.UNTAKEN,
    Mistake.BIGGER_CHAIN,
    Mistake.LEFT_EARLY,
    Mistake.LEFT_WRONGLY,
}
_CONCEPTS = {
    Mistake.THIRD_SIDE: Concept.SAFE_LINE,
    Mistake.LEFT_A_SAFE_LINE: Concept.COUNTING,
    Mistake.SAFE_COUNT: Concept.COUNTING,
    Mistake.BIGGER_CHAIN: Concept.CHAIN,
    Mistake.TOOK_ALL: Concept.TRICK,
    Mistake.LEFT_EARLY: Concept.TRICK,
    Mistake.LEFT_WRONGLY: Concept.TRICK,
    Mistake.LEFT_TWO: Concept.TRICK,
    Mistake.TWO_AT_END: Concept.MIDDLE,
    Mistake.CHAIN_COUNT: Concept.CHAIN_RULE,
    Mistake.NO_SACRIFICE: Concept.SACRIFICE,
    Mistake.WRONG_ORDER: Concept.ORDER,
}
# These are told in plain words that explain themselves, so they need no lesson first.
_PLAIN = {Mistake.THIRD_SIDE, Mistake.UNTAKEN, Mistake.BIGGER_CHAIN}


@dataclass(frozen=True)
class Verdict:
    """Margins are for whoever drew the line. They are None where only the rules could judge."""

    position: Position
    line: Line
    mistake: Mistake
    better: Line
    best: int | None = None
    got: int | None = None
    long_chains: int = 0  # for CHAIN_COUNT

    @property
    def lost(self) -> int:
        """In margin, which is two for each box."""
        return 0 if self.best is None or self.got is None else self.best - self.got

    @property
    def changes_result(self) -> bool:
        return self.best is not None and self.got is not None and sign(self.best) != sign(self.got)

    @property
    def concept(self) -> Concept | None:
        """What would have saved it. None if the rules alone would."""
        if self.mistake is Mistake.OTHER:
            return Concept.CHAIN_RULE if safe_lines(self.position) else Concept.ORDER
        concept = _CONCEPTS.get(self.mistake)
        is_of_four = concept is Concept.TRICK and offer(self.position).spare == 4
        return Concept.LOOP if is_of_four else concept

    def is_taught(self, knows: Knowledge) -> bool:
        return self.mistake in _PLAIN or self.concept in knows

    @property
    def is_serious(self) -> bool:
        if self.best is None:
            return gift(self.position, self.line) >= SEVERAL
        return self.changes_result or self.lost >= 2 * SEVERAL


def sign(margin: int) -> int:
    return (margin > 0) - (margin < 0)


def judge(
    position: Position, line: Line, analyse: Analyse, seconds: float, knows: Knowledge = EVERYTHING
) -> Verdict | None:
    """None for a move that nothing certain can be said against.

    A move is often wrong in several ways. The verdict is the first that the player can follow.
    """
    answer = analyse(position, "one", seconds)
    got = margin_after(position, line, analyse, seconds) if answer.is_proven else None
    if got is None:
        return judge_by_rules(position, line)
    if got == answer.margin:
        return None
    best_lines = list(analyse(position, "best", seconds).values or answer.values)
    other = Verdict(
        position, line, Mistake.OTHER, plainest(position, best_lines), answer.margin, got
    )
    verdicts = itertools.chain(
        _on_the_board(other, best_lines, analyse, seconds),
        _looking_ahead(other, analyse, seconds, knows),
    )
    return next((verdict for verdict in verdicts if verdict.is_taught(knows)), other)


def judge_by_rules(position: Position, line: Line) -> Verdict | None:
    """Boxes that were handed over for no reason that the rules can see."""
    if not gift(position, line) or left_by(position, line):
        return None
    on_offer, safe = offer(position), safe_lines(position)
    if on_offer.free:
        return Verdict(position, line, Mistake.UNTAKEN, on_offer.free[0])
    if safe and not on_offer.boxes:
        return Verdict(position, line, Mistake.THIRD_SIDE, safe[0])
    return None


def _on_the_board(
    verdict: Verdict, best_lines: list[Line], analyse: Analyse, seconds: float
) -> Iterator[Verdict]:
    """The mistakes that can be seen without looking ahead."""
    position, line = verdict.position, verdict.line
    on_offer = offer(position)
    if position.closed_by(line):  # A capture can only be wrong by spoiling the trick.
        yield replace(verdict, mistake=Mistake.TOOK_ALL)
    elif on_offer.boxes:
        if left_by(position, line) and not on_offer.free:
            yield replace(verdict, mistake=Mistake.LEFT_TWO)
        elif on_offer.free and on_offer.last and line in on_offer.last.lines:
            at_the_choice = functools.reduce(Position.play, on_offer.free, position)
            if is_the_trick(at_the_choice, on_offer.last.lines[1], analyse, seconds):
                yield replace(verdict, mistake=Mistake.LEFT_EARLY)
        elif left_by(position, verdict.better):
            yield replace(verdict, mistake=Mistake.LEFT_WRONGLY)
        yield replace(verdict, mistake=Mistake.UNTAKEN)
    else:
        chain = chain_opened(position, line)
        if chain and len(chain.boxes) == 2 and chain.opening in best_lines:
            yield replace(verdict, mistake=Mistake.TWO_AT_END, better=chain.opening)
        if gift(position, line) > (least := gift(position, verdict.better)):
            yield replace(verdict, mistake=Mistake.BIGGER_CHAIN if least else Mistake.THIRD_SIDE)


def _looking_ahead(
    verdict: Verdict, analyse: Analyse, seconds: float, knows: Knowledge
) -> Iterator[Verdict]:
    position, line, better, us = (
        verdict.position,
        verdict.line,
        verdict.better,
        verdict.position.turn,
    )
    if offer(position).boxes or Concept.COUNTING not in knows:
        return
    is_safe = not gift(position, line)
    if gift(position, better) > gift(position, line):
        mistake = Mistake.NO_SACRIFICE if safe_lines(position) else Mistake.WRONG_ORDER
        yield replace(verdict, mistake=mistake)
    now, instead = (outlook(position, each, analyse, seconds) for each in (line, better))
    if now.first_opener == us and instead.first_opener != us:
        yield replace(verdict, mistake=Mistake.CHAIN_COUNT, long_chains=now.long_chains)
    if is_safe and not gift(position, better):
        if safe_lines(position.play(line)) and not safe_lines(position.play(better)):
            yield replace(verdict, mistake=Mistake.LEFT_A_SAFE_LINE)
        if now.first_giver == us and instead.first_giver == us.other:
            yield replace(verdict, mistake=Mistake.SAFE_COUNT)


def is_the_trick(position: Position, line: Line, analyse: Analyse, seconds: float) -> bool:
    """Boxes were left, and it is proven that taking them was worse and that nothing was better."""
    last = offer(position).last
    if not last or not left_by(position, line):
        return False
    best = analyse(position, "best", seconds).values
    return line in best and last.lines[0] not in best

"""Finds what a move cost, and what kind of mistake it was."""

import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from dotsboxes.rules import Box, Line, Position
from dotsboxes.rules.chains import LONG, offer, safe_lines
from dotsboxes.teaching.judging.analysis import (
    Analyse,
    boxes_on_offer,
    gift,
    margin_after,
    plainest,
)
from dotsboxes.teaching.judging.contrast import Contrast, contrast
from dotsboxes.teaching.judging.control import chain_opened, left_by, opens_a_loop, undecided
from dotsboxes.teaching.judging.mistake_kinds import GIFTS, SUBTLE, Mistake, concept_for, is_taught
from dotsboxes.teaching.judging.told import told_boxes
from dotsboxes.teaching.knowledge import EVERYTHING, Concept, Knowledge

SEVERAL = 3  # boxes
_ALL_SECONDS = 1.0  # to value every line


@dataclass(frozen=True)
class Verdict:
    """A mistake and its cost. Margins are the mover's, or None if only the rules could judge."""

    position: Position
    line: Line
    mistake: Mistake
    better: Line
    best: int | None = None
    got: int | None = None
    contrast: Contrast | None = None
    beyond: "Verdict | None" = None  # the reason from a later lesson, where this player's give none

    @property
    def lost(self) -> int:
        """Counts the cost in margin, which is two for each box."""
        return 0 if self.best is None or self.got is None else self.best - self.got

    @property
    def changes_result(self) -> bool:
        return self.best is not None and self.got is not None and sign(self.best) != sign(self.got)

    @property
    def concept(self) -> Concept | None:
        return concept_for(self.mistake, self.position)

    def lacked(self, knows: Knowledge) -> Concept | None:
        """Returns the concept behind the reason, if the player has yet to learn it."""
        told = self.beyond or self
        return None if told.mistake is Mistake.OTHER or told.concept in knows else told.concept

    def is_taught(self, knows: Knowledge) -> bool:
        return is_taught(self.mistake, self.position, knows)

    @property
    def is_subtle(self) -> bool:
        return self.mistake in SUBTLE

    @property
    def is_all_on_the_board(self) -> bool:
        """Says whether the reason is the boxes that it hands over."""
        return self.mistake in GIFTS and not self.costs_more_than_its_gift

    @property
    def costs_more_than_its_gift(self) -> bool:
        """Says whether it gives too much, and the long chains make that dearer still."""
        too_many = gift(self.position, self.line) - gift(self.position, self.better)
        is_opening = self.mistake in (Mistake.THIRD_SIDE, Mistake.BIGGER_CHAIN)
        is_deep = bool(self.contrast and self.contrast.is_of_long_chains)
        return is_opening and is_deep and self.lost > 2 * too_many

    @property
    def place(self) -> tuple[Box, ...]:
        """Returns the boxes that the reason is about."""
        if self.mistake is Mistake.LOOP_FIRST:
            return boxes_on_offer(self.position.play(self.better))
        if self.contrast and not self.is_all_on_the_board:
            return told_boxes(self.contrast)
        after = self.position.play(self.line)
        return boxes_on_offer(self.position if after.turn == self.position.turn else after)

    @property
    def undecided(self) -> tuple[Box, ...]:
        """Returns where the count of long chains is still open, if the reason is that count.

        While that is most of the board, it says nothing.
        """
        is_told = self.mistake in (Mistake.CONTROL, Mistake.NO_SACRIFICE, Mistake.WRONG_ORDER)
        if not (is_told and self.contrast and self.contrast.kind is Mistake.CONTROL):
            return ()
        after = self.position.play(self.line)
        found = tuple(box for each in undecided(after) for box in each.boxes)
        return found if 2 * len(found) <= len(after.grid.boxes) else ()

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
    """Returns what was wrong with a move, or None if nothing certain can be said against it.

    A move is often wrong in several ways. The verdict is the first that the player can follow.
    """
    answer = analyse(position, "one", seconds)
    got = margin_after(position, line, analyse, seconds) if answer.is_proven else None
    if got is None:
        return judge_by_rules(position, line)
    if got == answer.margin:
        return None
    assert answer.line
    bare = Verdict(position, line, Mistake.OTHER, answer.line, answer.margin, got)
    return diagnose(bare, analyse, seconds, knows)


def diagnose(
    bare: Verdict, analyse: Analyse, seconds: float, knows: Knowledge = EVERYTHING
) -> Verdict:
    """Finds the kind of a mistake whose cost is proven, and the plainest of the better lines."""
    best_lines = list(analyse(bare.position, "best", seconds).values) or [bare.better]
    other = replace(bare, better=plainest(bare.position, best_lines))
    can_look_deeper = other.is_taught(knows)
    verdicts = itertools.chain(
        _on_the_board(other, best_lines, analyse, seconds),
        (v for v in _too_much(other) if not can_look_deeper or _is_the_gift(v, analyse, seconds)),
        _looking_ahead(other, best_lines, analyse, seconds, knows),
        _too_much(other),
    )
    return next((verdict for verdict in verdicts if verdict.is_taught(knows)), other)


def with_contrast(
    verdict: Verdict, analyse: Analyse, seconds: float, knows: Knowledge = EVERYTHING
) -> Verdict:
    """Adds how the game goes on, which a mistake that shows on the board can do without."""
    if verdict.contrast or not verdict.lost:
        return verdict
    found = contrast(verdict.position, verdict.line, [verdict.better], analyse, seconds, knows)
    return replace(verdict, contrast=found)


def with_beyond(verdict: Verdict, analyse: Analyse, seconds: float) -> Verdict:
    """Adds the reason that an expert would get, if the player's own lessons gave none."""
    if verdict.mistake is not Mistake.OTHER:
        return verdict
    full = diagnose(replace(verdict, contrast=None), analyse, seconds)
    if full.mistake is Mistake.OTHER and verdict.contrast:
        return verdict
    full = with_contrast(full, analyse, seconds)
    return replace(verdict, better=full.better, contrast=None, beyond=full)


def judge_by_rules(position: Position, line: Line) -> Verdict | None:
    """Finds boxes that were handed over for no reason that the rules can see."""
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
    """Yields the mistakes that can be seen without looking ahead."""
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
        if _is_loop_first(verdict) and gift(position, verdict.better) <= gift(position, line):
            yield replace(verdict, mistake=Mistake.LOOP_FIRST)


def _is_loop_first(verdict: Verdict) -> bool:
    chain = chain_opened(verdict.position, verdict.line)
    is_long_chain = bool(chain and len(chain.boxes) >= LONG and not chain.is_loop)
    return is_long_chain and opens_a_loop(verdict.position, verdict.better)


def _too_much(verdict: Verdict) -> Iterator[Verdict]:
    if gift(verdict.position, verdict.line) > (least := gift(verdict.position, verdict.better)):
        yield replace(verdict, mistake=Mistake.BIGGER_CHAIN if least else Mistake.THIRD_SIDE)


def _is_the_gift(verdict: Verdict, analyse: Analyse, seconds: float) -> bool:
    """The size of a gift is no reason if most lines that give less are proven to do no better."""
    position, least = verdict.position, gift(verdict.position, verdict.better)
    smaller = [line for line in position.open_lines if gift(position, line) == least]
    values = analyse(position, "all", min(seconds, _ALL_SECONDS)).values
    known = [values[line] for line in smaller if line in values]
    return 2 * sum(value > (verdict.got or 0) for value in known) >= len(known)


def _looking_ahead(
    verdict: Verdict, best_lines: list[Line], analyse: Analyse, seconds: float, knows: Knowledge
) -> Iterator[Verdict]:
    position, line = verdict.position, verdict.line
    if offer(position).boxes or Concept.COUNTING not in knows:
        return
    if found := contrast(position, line, best_lines, analyse, seconds, knows):
        verdict = replace(verdict, better=found.better.lines[0], contrast=found)
    better, kind = verdict.better, found and found.kind
    if gift(position, better) > gift(position, line):
        mistake = Mistake.NO_SACRIFICE if safe_lines(position) else Mistake.WRONG_ORDER
        if _is_loop_first(verdict) and Concept.ORDER in knows:
            mistake = Mistake.LOOP_FIRST
        yield replace(verdict, mistake=mistake)
    are_safe = not gift(position, line) and not gift(position, better)
    leaves_one = are_safe and safe_lines(position.play(line))
    if leaves_one and not safe_lines(position.play(better)) and kind is not Mistake.CONTROL:
        yield replace(verdict, mistake=Mistake.LEFT_A_SAFE_LINE)
    if kind:
        yield replace(verdict, mistake=kind)


def is_the_trick(position: Position, line: Line, analyse: Analyse, seconds: float) -> bool:
    """Says whether the line leaves boxes, and is proven best and better than taking them."""
    last = offer(position).last
    if not last or not left_by(position, line):
        return False
    best = analyse(position, "best", seconds).values
    return line in best and last.lines[0] not in best

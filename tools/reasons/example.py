"""Recounts a line of play, apart from the code that words it."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from dotsboxes.rules import Box, Line, Player, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.judging.analysis import (
    boxes_on_offer,
    positions,
)


class Opening(NamedTuple):
    giver: Player
    size: int
    is_loop: bool
    was_forced: bool
    before: Position
    boxes: frozenset[Box]


class Example:
    """Recounts a line of play from what there is to take after each move."""

    def __init__(self, start: Position, lines: Sequence[Line]) -> None:
        self.lines, self.positions = lines, positions(start, lines)
        self.opened = [
            Opening(
                before.turn,
                given.boxes,
                given.spare == 4,
                not safe_lines(before),
                before,
                frozenset(boxes_on_offer(after)),
            )
            for before, after in itertools.pairwise(self.positions)
            if not offer(before).boxes and (given := offer(after)).boxes
        ]
        self.short = [each for each in self.opened if each.size < 3]
        self.long = [each for each in self.opened if each.size >= 3]
        self.in_turn = [each for each in self.short if each.was_forced]
        self.chains = [each for each in self.long if not each.is_loop]
        self.loops = [each for each in self.long if each.is_loop]
        self.total = sum(each.size for each in self.long)
        self.opener = self.long[0].giver if self.long else None
        taken = self.positions[-1].taken
        kept = [each for each in self.long if each.was_forced or each.boxes & taken[each.giver]]
        self.ending = next((e for e in (self.long, kept) if _obeys_the_rule(start, e)), self.long)
        self.count = sum(not each.is_loop for each in self.ending)
        # This is Berlekamp's formula, with its terminal bonus.
        has_only_threes = self.loops and all(each.size == 3 for each in self.chains)
        bonus = 0 if not self.long else 8 if not self.chains else 6 if has_only_threes else 4
        self.value = self.total - 4 * len(self.chains) - 8 * len(self.loops) + bonus
        self.price = (self.total - self.value) // 2

    def names(self) -> list[str]:
        """Lists the ways to name its long chains and loops. Chains alone can go by their sizes."""
        return [named(self.ending), *[sizes_of(self.ending)] * (self.count == len(self.ending))]

    def share(self, player: Player) -> int:
        return sum(each.size for each in self.short if each.giver != player)

    def handed(self, player: Player) -> int:
        return sum(each.giver != player for each in self.in_turn)

    def sacrificed(self, player: Player) -> int:
        return sum(each.size for each in self.short if each.giver == player and not each.was_forced)

    def opens_long(self, player: Player) -> bool:
        return any(each.giver == player for each in self.long)

    def won_from_long(self, player: Player) -> int:
        """Adds up what the player gains between a long opening and the next of any size."""
        ends = [*(each.before for each in self.opened[1:]), self.positions[-1]]
        spans = ((each, end) for each, end in zip(self.opened, ends, strict=True) if each.size >= 3)
        return sum(end.score[player] - each.before.score[player] for each, end in spans)


def _obeys_the_rule(start: Position, long: list[Opening]) -> bool:
    """Says whether the first of these is opened by whoever would not have the last turn."""
    left = len(start.grid.boxes) - sum(start.score)
    turns = len(start.open_lines) - left + sum(not each.is_loop for each in long)
    return bool(long) and (long[0].giver == start.turn) == (turns % 2 == 0)


def named(long: list[Opening]) -> str:
    parts = []
    for kind in ("chain", "loop"):
        if own := [each for each in long if each.is_loop == (kind == "loop")]:
            parts.append(
                f"{kind}s of {sizes_of(own)}" if own[1:] else f"a {kind} of {sizes_of(own)}"
            )
    return " and ".join(parts) or "only short chains"


def is_cut(
    uncut: Example,
    cutting: Example,
    line: Line,
    by: Player,
    _verb: str,
    whole: str,
    rest: str,
) -> bool:
    """Says whether one example draws the line inside what is whole in the other, with that end."""
    before = cutting.positions[cutting.lines.index(line)]
    beside = set(before.grid.boxes_beside(line))
    chain = next((each for each in uncut.long if beside <= each.boxes), None)
    if not chain or len(beside) < 2 or before.closed_by(line) or by != before.turn:
        return False
    pieces = [each for each in cutting.long if each.boxes & chain.boxes]
    ends = ["", " into a chain" if chain.is_loop else f" down to {sizes_of(pieces)}", " in two"]
    is_named = whole == f"a {'loop' if chain.is_loop else 'chain'} of {chain.size}"
    return is_named and [rest] == ends[len(pieces) :][:1] and not any(e.is_loop for e in pieces)


def sizes_of(opened: list[Opening]) -> str:
    return "+".join(str(each.size) for each in opened)

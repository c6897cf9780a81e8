"""One way for a game to go to its end, and who hands what to whom along it."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dotsboxes.rules import Box, Line, Player, Position
from dotsboxes.rules.chains import LONG, safe_lines
from dotsboxes.teaching.judging.analysis import Analyse, best_play, boxes_on_offer, positions
from dotsboxes.teaching.judging.control import chain_opened, price_of_control, wants_odd


class OpenedChain(NamedTuple):
    """A chain or a loop, as it is when someone opens it."""

    before: Position
    boxes: tuple[Box, ...]
    is_loop: bool

    @property
    def giver(self) -> Player:
        return self.before.turn

    @property
    def is_long(self) -> bool:
        return len(self.boxes) >= LONG

    @property
    def is_sacrifice(self) -> bool:
        return bool(safe_lines(self.before))

    @property
    def links(self) -> set[Line]:
        """Returns the open lines between its boxes."""
        sides = Counter(side for box in self.boxes for side in box.sides)
        return {side for side in sides.keys() - self.before.drawn if sides[side] == 2}


@dataclass(frozen=True)
class Playout:
    """A game's lines to its end, and the chains and loops that are opened on the way."""

    start: Position
    lines: tuple[Line, ...]

    @cached_property
    def opened(self) -> list[OpenedChain]:
        before = positions(self.start, self.lines)
        return list(filter(None, map(_opened_chain, before, self.lines)))

    @cached_property
    def walls(self) -> dict[Line, Player]:
        """Returns the lines that shape the chains, drawn while some are safe, and who drew each."""
        moves = zip(positions(self.start, self.lines), self.lines, strict=False)
        early = itertools.takewhile(lambda move: safe_lines(move[0]), moves)
        return {line: before.turn for before, line in early if not before.closed_by(line)}

    @property
    def short(self) -> list[OpenedChain]:
        return [each for each in self.opened if not each.is_long]

    @property
    def in_turn(self) -> list[OpenedChain]:
        """Returns the short chains that are opened for want of a safe line."""
        return [each for each in self.short if not each.is_sacrifice]

    @property
    def long(self) -> list[OpenedChain]:
        """Returns the long chains and the loops."""
        return [each for each in self.opened if each.is_long]

    @property
    def long_chains(self) -> list[OpenedChain]:
        return [each for each in self.long if not each.is_loop]

    @property
    def loops(self) -> list[OpenedChain]:
        return [each for each in self.long if each.is_loop]

    @property
    def long_boxes(self) -> int:
        return sum(len(each.boxes) for each in self.long)

    @property
    def price(self) -> int:
        return price_of_control([len(each.boxes) for each in self.long_chains], len(self.loops))

    @property
    def controlled_value(self) -> int:
        return self.long_boxes - 2 * self.price

    @property
    def first_giver(self) -> Player | None:
        """Returns who first hands over a box, if that is for want of a safe line."""
        first = next(iter(self.opened), None)
        return first.giver if first and not first.is_sacrifice else None

    @property
    def opener(self) -> Player | None:
        """Returns who opens the first long chain or loop, whether forced to or not."""
        return self.long[0].giver if self.long else None

    @cached_property
    def ending(self) -> list[OpenedChain]:
        """Returns the long chains and loops. A sacrifice that is taken whole may upset their
        count, and is then left out."""
        taken = self._end.taken
        kept = [e for e in self.long if not e.is_sacrifice or taken[e.giver] & set(e.boxes)]
        is_upset = self._keeper_of(self.long) is None and self._keeper_of(kept) is not None
        return kept if is_upset else self.long

    @property
    def count(self) -> int:
        """Counts the long chains for their rule."""
        return sum(not each.is_loop for each in self.ending)

    @property
    def keeper(self) -> Player | None:
        """Returns who is handed the ending's first chain or loop, if the count says so too."""
        return self._keeper_of(self.ending)

    def _keeper_of(self, ending: list[OpenedChain]) -> Player | None:
        is_odd = sum(not each.is_loop for each in ending) % 2 == 1
        if not ending or wants_odd(self.start, ending[0].giver) == is_odd:
            return None
        return ending[0].giver.other

    @property
    def margin(self) -> int:
        """Returns the final margin of the player who moves at the start."""
        return self._end.score[self.start.turn] - self._end.score[self.start.turn.other]

    @cached_property
    def _end(self) -> Position:
        return positions(self.start, self.lines)[-1]

    def offered(self, player: Player) -> int:
        """Counts the boxes of the short chains that are opened for this player."""
        return sum(len(each.boxes) for each in self.short if each.giver != player)

    def sacrifices(self, player: Player) -> list[OpenedChain]:
        return [each for each in self.short if each.is_sacrifice and each.giver == player]

    def sacrificed(self, player: Player) -> int:
        return sum(len(each.boxes) for each in self.sacrifices(player))

    def handed(self, player: Player) -> list[OpenedChain]:
        """Returns the short chains that this player gets once no line is safe."""
        return [each for each in self.in_turn if each.giver != player]

    def gives_up_control(self, player: Player) -> bool:
        return any(each.giver == player for each in self.long)

    def won_from_long(self, player: Player) -> int:
        """Counts the boxes that the player takes of the long chains and loops."""
        return sum(box in self._end.taken[player] for each in self.long for box in each.boxes)


def play_out(
    position: Position, line: Line, analyse: Analyse, seconds: float, like: Sequence[Line] = ()
) -> Playout | None:
    """Plays this line and then best play, or returns None if that is not proven in time."""
    lines = (line, *best_play(position.play(line), analyse, seconds, like))
    return Playout(position, lines) if len(lines) == len(position.open_lines) else None


def _opened_chain(position: Position, line: Line) -> OpenedChain | None:
    """A chain with both ends at one joint may bring down more boxes than its own."""
    chain = chain_opened(position, line)
    if not chain or not chain.boxes:
        return None
    comes_round = chain.ends[0] and chain.ends[0] == chain.ends[1]
    boxes = boxes_on_offer(position.play(line)) if comes_round else chain.boxes
    return OpenedChain(position, boxes, chain.is_loop)

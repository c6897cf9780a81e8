"""Checks the caption of Regions against Nimstring, searched line by line."""

from collections.abc import Iterator
from functools import cache

from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Box, Line, Position
from dotsboxes.rules.chains import offer, visible_chains
from dotsboxes.teaching.judging.analysis import FOR_EVER, Analyse, positions, taking
from dotsboxes.teaching.review import review_words

from .sentences import Checks, Claim, claims

MOST_OPEN = 12  # lines
_MOST_OUTSIDE = 8  # open lines that are in no long chain


def is_in_reach(position: Position) -> bool:
    """The search ends wherever a long chain is opened, so their lines cost it next to nothing."""
    long = (each for each in visible_chains(position) if len(each.boxes) >= 3)
    inside = {side for each in long for box in each.boxes for side in box.sides}
    lines = set(position.open_lines)
    return len(lines) <= MOST_OPEN or len(lines - inside) <= _MOST_OUTSIDE


def claims_in(record: Record, solve: Analyse, where: str) -> Iterator[Claim]:
    position = record.game.position
    said = review_words.control(record, position, solve(position, "regions", FOR_EVER).nimbers)
    nimber, mover = _nimber(position), words.name(record, record.seat_to_move)
    cleared = positions(position, taking(position))[-1]
    fixed = [each for each in visible_chains(position) if _is_settled(position, each.boxes)]
    long = [each for each in visible_chains(position) if len(each.boxes) >= 3]
    chains = [len(each.boxes) for each in fixed if not each.is_loop]
    loops = [len(each.boxes) for each in fixed if each.is_loop]
    # The mover wants the last turn, and each long chain but the last has one double-cross.
    left = len(position.grid.boxes) - sum(position.score)
    wants_odd = (len(position.open_lines) - left) % 2 == 0
    checks: Checks = {
        "Nothing is left to open, so control does not matter": lambda: cleared.is_over,
        "% can get control, by taking the last boxes or by leaving them": lambda name: (
            name == mover and nimber is None
        ),
        r"The nimbers add up to \*#, so % can get control": lambda total, name: (
            total == nimber and (name == mover) == (nimber != 0)
        ),
        "An (odd|even) number of long chains gives % control": lambda parity, name: (
            name == mover and wants_odd == (parity == "odd")
        ),
        "Settled so far: #": lambda count: (
            count == len(chains) and (long == fixed or "Not yet settled" in said)
        ),
        "Not yet settled: #": lambda count: count == len(long) - len(fixed),
        "Final count: #": lambda count: (
            count == len(chains) and (count % 2 == wants_odd) == (nimber != 0)
        ),
        "Keeping control costs # of these #B: controlled value #": lambda price, total, value: (
            total == sum(chains + loops) and value == total - 2 * price == _value(chains, loops)
        ),
    }
    yield from claims(said, checks, where)


def _is_settled(position: Position, boxes: tuple[Box, ...]) -> bool:
    sides = (side for box in boxes for side in box.sides if side not in position.drawn)
    reached = {box for side in sides for box in position.grid.boxes_beside(side)}
    return len(boxes) >= 3 and reached == set(boxes)


def _value(chains: list[int], loops: list[int]) -> int:
    """Gives Berlekamp's formula, with its terminal bonus."""
    bonus = 8 if not chains else 6 if loops and max(chains) == 3 else 4
    return sum(chains + loops) - 4 * len(chains) - 8 * len(loops) + bonus


def _nimber(position: Position) -> int | None:
    """Returns None where the mover may choose who moves next."""

    @cache
    def nimber(drawn: frozenset[Line]) -> int | None:
        now = Position(position.grid, drawn)
        if (found := offer(now)).boxes:
            return None if found.spare else nimber(drawn.union(found.free))
        options = {nimber(drawn | {line}) for line in now.open_lines}
        return min(set(range(len(options) + 1)) - options)

    return nimber(position.drawn)

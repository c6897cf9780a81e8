"""Works out who has to open what. All of it is proven, whatever either side plays.

Control is judged as in Nimstring, the game that whoever opens a long chain loses. Each region has a
nimber, and the player to move can get control if their exclusive or is not 0.
"""

import itertools
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, reduce
from operator import xor

from dotsboxes.rules import Grid, Line, Player, Position
from dotsboxes.rules.chains import LONG, Chain, ChainFinder, offer, safe_lines
from dotsboxes.rules.regions import Region, regions

_MOST_SAFE_LINES = 16  # whose every order is tried


def controller(position: Position, nimbers: Mapping[Line, int]) -> Player | None:
    """Returns who need never open a long chain or loop first, or None if a nimber is missing."""
    if offer(position).spare:
        return position.turn
    if (total := total_nimber(position, nimbers)) is None:
        return None
    return position.turn if total else position.turn.other


def wants_odd(position: Position, player: Player) -> bool:
    """Gives the long chain rule for the chains still to be opened, whatever went before."""
    boxes_left = len(position.grid.boxes) - sum(position.score)
    return (len(position.open_lines) - boxes_left) % 2 == (player != position.turn)


def price_of_control(chains: Sequence[int], loops: int) -> int:
    """Counts the boxes left to the opponent, as in Berlekamp's controlled value.

    Each long chain costs two and each loop four, but the last one is taken whole.
    """
    if not loops:
        return 2 * len(chains[1:])
    saved = 4 if not chains else 3 if max(chains) == LONG else 2
    return 2 * len(chains) + 4 * loops - saved


def opens_a_loop(position: Position, line: Line) -> bool:
    return bool((chain := chain_opened(position, line)) and chain.is_loop)


def total_nimber(position: Position, nimbers: Mapping[Line, int]) -> int | None:
    names = [region.name for region in regions(position)]
    return reduce(xor, map(nimbers.__getitem__, names), 0) if nimbers.keys() >= set(names) else None


@lru_cache(maxsize=64)
def small_nimbers(position: Position) -> dict[Line, int]:
    """Works out each region's nimber in plain Python, without the engine."""

    @cache
    def nimber(drawn: frozenset[Line], lines: frozenset[Line]) -> int:
        options = {nimber(after, lines) for after in _after_each_turn(position.grid, drawn, lines)}
        return next(value for value in itertools.count() if value not in options)

    return {region.name: nimber(position.drawn, region.lines) for region in regions(position)}


@lru_cache(maxsize=64)
def undecided(position: Position) -> tuple[Region, ...]:
    """Finds the regions that can still end with an odd or with an even number of long chains.

    By the long chain rule, those are the ones that can last an odd or an even number of turns.
    """

    @cache
    def parity(drawn: frozenset[Line], lines: frozenset[Line]) -> int | None:
        found = set()
        for after in _after_each_turn(position.grid, drawn, lines):
            found.add(parity(after, lines))
            if None in found or len(found) > 1:
                return None
        return int(0 in found)

    return tuple(each for each in regions(position) if parity(position.drawn, each.lines) is None)


def _after_each_turn(
    grid: Grid, drawn: frozenset[Line], lines: frozenset[Line]
) -> list[frozenset[Line]]:
    """Takes all on offer, and then tries each of these lines that opens nothing long."""
    finder = ChainFinder(Position(grid, drawn))
    finder.take_all()
    drawn = frozenset(grid.lines).difference(*finder.open_sides.values())
    short = (chain.opening for chain in finder.chains() if len(chain.boxes) < LONG)
    return [drawn | {line} for line in short if line in lines]


def wins_the_safe_lines(position: Position) -> bool:
    """Says whether the mover can draw the last safe line. With too many to try, it says no."""
    lines, beside = safe_lines(position), position.grid.boxes_beside
    if len(lines) > _MOST_SAFE_LINES or offer(position).boxes:
        return False

    @cache
    def wins(drawn: frozenset[Line]) -> bool:
        safe = (
            line
            for line in lines
            if line not in drawn
            and all(len(drawn.intersection(box.sides)) < 2 for box in beside(line))
        )
        return any(not wins(drawn | {line}) for line in safe)

    return wins(position.drawn)


def chain_opened(position: Position, line: Line) -> Chain | None:
    """Returns the chain that this line opens, or None if there are boxes to take first."""
    if offer(position).boxes:
        return None
    return next(chain for chain in ChainFinder(position).chains() if line in chain.lines)


def left_by(position: Position, line: Line) -> int:
    """Counts the boxes that this line leaves by the trick: 2 or 4, and 0 for any other line."""
    runs = (run for run in ChainFinder(position).runs() if len(run.boxes) == run.spare)
    return next((run.spare for run in runs if line == run.lines[1]), 0)

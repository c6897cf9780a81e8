"""Finds why one line is worse than another, by following each with best play.

Best play is seldom unique, so the playouts are examples. Each follows the other where it can, so
that they differ only where the lines matter. Who gets control in an example is read from its count
of long chains. Who can get it against all play comes from the nimbers, as it does in Regions.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from dotsboxes.rules import Line, Player, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.judging.analysis import Analyse, gift, plainest
from dotsboxes.teaching.judging.control import controller, wins_the_safe_lines
from dotsboxes.teaching.judging.cuts import Cut, cuts, only_in
from dotsboxes.teaching.judging.mistake_kinds import Mistake, is_taught
from dotsboxes.teaching.judging.playout import OpenedChain, Playout, play_out
from dotsboxes.teaching.knowledge import Knowledge

_CONTROL_SECONDS = 0.3
_EARLY = 18  # safe lines; with more, an example's short chains and sacrifices are only chance
_OF_LONG_CHAINS = {
    Mistake.CONTROL,
    Mistake.LOOP,
    Mistake.CONTROL_PRICE,
    Mistake.CHAIN_CUT,
    Mistake.CHAIN_GROWS,
    Mistake.COSTLY_CONTROL,
    Mistake.CHEAP_CONTROL,
    Mistake.SHARED_CHAINS,
}


@dataclass(frozen=True)
class Contrast:
    """Both playouts start in one position, and whoever moves there is "us"."""

    kind: Mistake
    worse: Playout
    better: Playout
    holders: tuple[Player | None, Player | None]  # who can get control after each, if known

    @property
    def is_forced(self) -> bool:
        """Says whether the opponent can bring it about whatever we do, but only after this line."""
        us = self.worse.start.turn
        if self.kind is Mistake.SAFE_COUNT:
            after, instead = (e.start.play(e.lines[0]) for e in (self.worse, self.better))
            return wins_the_safe_lines(after) and not wins_the_safe_lines(instead)
        return self.kind is Mistake.CONTROL and self.holders == (us.other, us)

    @property
    def keeper(self) -> Player | None:
        """Returns who gets control in both examples."""
        return self.worse.keeper if self.worse.keeper == self.better.keeper else None

    @property
    def holder(self) -> Player | None:
        """Returns who is proven to be able to get control after either line."""
        return self.holders[0] if self.holders[0] == self.holders[1] else None

    @property
    def reply(self) -> Line | None:
        """Returns the opponent's answer to the worse line, if it shapes the chains."""
        them = self.worse.start.turn.other
        return next((line for line, by in self.worse.walls.items() if by == them), None)

    @property
    def grown(self) -> OpenedChain | None:
        """Returns the bigger chain or loop that the better line's sacrifice would be part of."""
        first = next(iter(self.better.opened), None)
        if not first or first.before != self.better.start or not first.is_sacrifice:
            return None
        ours = (each for each in self.worse.long if each.giver == first.giver)
        return next((each for each in ours if set(first.boxes) < set(each.boxes)), None)

    @cached_property
    def cut(self) -> Cut | None:
        """Finds the line that most explains the difference between the long chains and loops."""
        own = [line for line, by in self.better.walls.items() if by == self.better.start.turn]
        in_worse = cuts(self.better, self.worse, (self.worse.lines[0], *filter(None, [self.reply])))
        in_better = cuts(self.worse, self.better, own[:2])
        ways = [*((each, 1) for each in in_worse), *((each, -1) for each in in_better)]
        if self.kind is Mistake.CONTROL:
            more = self.worse.count - self.better.count
            found = [each for each, way in ways if way * each.more_chains * more > 0]
        else:  # Whoever has control wants big chains, and no loops.
            keeper = self.keeper
            ours = 0 if keeper is None else 1 if keeper == self.worse.start.turn else -1
            found = [each for each, way in ways if way * ours * (-1) ** each.whole.is_loop >= 0]
        named = (self.worse.lines[0], self.better.lines[0])
        return max(found, key=lambda each: (each.line in named, each.weight), default=None)

    @property
    def is_of_long_chains(self) -> bool:
        return self.kind in _OF_LONG_CHAINS

    @property
    def resized(self) -> list[tuple[OpenedChain, OpenedChain]]:
        """Pairs the short chains that come in the same turn, but are now a worse size for us."""
        worse, better, us = self.worse.in_turn, self.better.in_turn, self.worse.start.turn
        if [each.giver for each in worse] != [each.giver for each in better]:
            return []
        pairs = zip(worse, better, strict=True)
        return [(now, was) for now, was in pairs if _net([now], us) < _net([was], us)]


def contrast(
    position: Position,
    line: Line,
    best_lines: list[Line],
    analyse: Analyse,
    seconds: float,
    knows: Knowledge,
) -> Contrast | None:
    """Finds the biggest difference that the player can follow. `line` is proven worse."""

    def holder(after: Position) -> Player | None:
        return controller(after, analyse(after, "regions", _CONTROL_SECONDS).nimbers)

    analyse = cache(analyse)  # The playouts pass through many of the same positions.
    if not (first_try := play_out(position, line, analyse, seconds, best_lines)):
        return None
    better = plainest(position, best_lines, _key_lines(first_try))
    good = play_out(position, better, analyse, seconds, list(first_try.walls))
    if not good or not (worse := play_out(position, line, analyse, seconds, list(good.walls))):
        return None
    holders = holder(position.play(line)), holder(position.play(better))
    bare = Contrast(Mistake.OTHER, worse, good, holders)
    kind = next((k for k in _differences(bare) if is_taught(k, position, knows)), None)
    return replace(bare, kind=kind) if kind else None


def _key_lines(worse: Playout) -> list[Line]:
    """Lists the lines that would change this playout most plainly: across it, or by the reply."""
    across = sorted(link for each in worse.long for link in each.links)
    near = (box for line in worse.lines[1::-1] for box in worse.start.grid.boxes_beside(line))
    return [*across, *(side for box in near for side in box.sides)]


def _differences(found: Contrast) -> Iterator[Mistake]:
    """Yields the ideas that fit, the weightiest first."""
    worse, better, (after, instead) = found.worse, found.better, found.holders
    us, them = worse.start.turn, worse.start.turn.other
    short = better.offered(us) - better.offered(them) - worse.offered(us) + worse.offered(them)
    if worse.keeper == them != better.keeper:
        yield Mistake.CONTROL
    if found.keeper is not None:
        poor, rich = (worse, better) if found.keeper == us else (better, worse)
        if rich.controlled_value - poor.controlled_value >= max(short, 1):
            yield _with_the_same_control(found, poor, rich)
    if after == us == worse.opener and (instead == them or better.opener != us):
        yield Mistake.COSTLY_CONTROL
    are_both_safe = not any(gift(each.start, each.lines[0]) for each in (worse, better))
    if are_both_safe and worse.first_giver == us and better.first_giver == them:
        yield Mistake.SAFE_COUNT
    is_kept = any(not e.is_sacrifice for e in worse.long) and not worse.gives_up_control(them)
    if found.holder == them and is_kept and better.gives_up_control(them):
        yield Mistake.CHEAP_CONTROL
    if len(safe_lines(worse.start)) > _EARLY:
        yield from filter(None, [_in_the_long_chains(found), Mistake.OTHER])
        return
    last_givers = [each.in_turn[-1].giver for each in (worse, better) if each.in_turn]
    if 2 * short > better.margin - worse.margin and last_givers == [us, them]:
        yield Mistake.LAST_SHORT_CHAIN
    yield from _by_stage(found)
    if short > 0:
        yield Mistake.SHORT_CHAINS
    yield Mistake.OTHER


def _by_stage(found: Contrast) -> Iterator[Mistake]:
    """Looks at the sacrifices, the short chains and the long ones, first where most is lost."""
    us, them = found.worse.start.turn, found.worse.start.turn.other

    def gains(each: Playout) -> tuple[int, int, int]:
        long = each.won_from_long(us) - each.won_from_long(them)
        return each.sacrificed(them) - each.sacrificed(us), _net(each.in_turn, us), long

    ideas = _in_the_sacrifices(found), _in_the_short_chains(found), _in_the_long_chains(found)
    stages = zip(gains(found.worse), gains(found.better), ideas, strict=True)
    for now, instead, idea in sorted(stages, key=lambda stage: stage[0] - stage[1]):
        if now < instead and idea:
            yield idea


def _in_the_sacrifices(found: Contrast) -> Mistake | None:
    worse, better, start = found.worse, found.better, found.worse.start
    us, them = start.turn, start.turn.other
    more = worse.sacrificed(us) - better.sacrificed(us)
    spared = better.sacrificed(them) - worse.sacrificed(them)
    given = gift(start, worse.lines[0])
    if spared > more:
        return Mistake.SPARES_SACRIFICE
    if not given:
        return Mistake.MUST_SACRIFICE
    is_sacrifice = not offer(start).boxes and safe_lines(start)
    is_vain = is_sacrifice and found.holder is not None and given > gift(start, better.lines[0])
    return Mistake.VAIN_SACRIFICE if is_vain else None


def _in_the_short_chains(found: Contrast) -> Mistake | None:
    worse, better, us = found.worse, found.better, found.worse.start.turn
    first = [each.in_turn[0] for each in (worse, better) if each.in_turn]
    if [each.giver for each in first] == [us, us.other] and first[0].before != worse.start:
        return Mistake.FIRST_SHORT_CHAIN
    if found.resized:
        return Mistake.SHORT_CHAIN_SIZE
    ours, theirs = (len(worse.handed(each)) - len(better.handed(each)) for each in (us, us.other))
    return Mistake.SHORT_CHAIN_COUNT if ours < theirs else None


def _in_the_long_chains(found: Contrast) -> Mistake | None:
    is_different = only_in(found.worse, found.better) or only_in(found.better, found.worse)
    us = found.worse.start.turn
    is_fewer = found.worse.won_from_long(us) < found.better.won_from_long(us)
    is_more = found.worse.won_from_long(us.other) > found.better.won_from_long(us.other)
    is_whole = all(each.ending == each.long for each in (found.worse, found.better))
    return Mistake.SHARED_CHAINS if is_different and is_whole and (is_fewer or is_more) else None


def _net(opened: list[OpenedChain], player: Player) -> int:
    return sum(len(each.boxes) * (-1 if each.giver == player else 1) for each in opened)


def _with_the_same_control(found: Contrast, poor: Playout, rich: Playout) -> Mistake:
    """Control is worth the boxes of the long chains and loops, less twice its price."""
    is_of_price = 2 * (poor.price - rich.price) > rich.long_boxes - poor.long_boxes
    if found.cut.whole.is_loop if found.cut else is_of_price and len(poor.loops) > len(rich.loops):
        return Mistake.LOOP
    if is_of_price and poor.count > rich.count:
        return Mistake.CONTROL_PRICE
    return Mistake.CHAIN_CUT if poor is found.worse else Mistake.CHAIN_GROWS

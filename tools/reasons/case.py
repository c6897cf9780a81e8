"""A position and two lines, with all that the solver says of them."""

from dataclasses import dataclass
from functools import cache, cached_property

from dotsboxes.rules import Box, Line, Player, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.rules.regions import Region, regions
from dotsboxes.teaching.judging.analysis import (
    FOR_EVER,
    Analyse,
    gift,
    positions,
    taking,
)
from dotsboxes.teaching.judging.contrast import Contrast
from dotsboxes.teaching.judging.control import controller
from reasons.example import Example


@dataclass
class Case:
    """`line` is what the words are about. It is the worse line while a contrast is being told."""

    position: Position
    line: Line
    better: Line
    contrast: Contrast | None
    analyse: Analyse
    striped: tuple[Box, ...] = ()

    def __post_init__(self) -> None:
        self.us, self.them = self.position.turn, self.position.turn.other
        self.names = {"Us": self.us, "Them": self.them}

    @cached_property
    def values(self) -> dict[Line, int]:
        return self.analyse(self.position, "all", FOR_EVER).values

    @cached_property
    def examples(self) -> dict[Line, Example]:
        both = (self.contrast.worse, self.contrast.better) if self.contrast else ()
        return {each.lines[0]: Example(self.position, each.lines) for each in both}

    @property
    def shown(self) -> Example:
        return self.examples[self.line]

    @property
    def good(self) -> Example:
        return self.examples[self.better]

    def is_best_play(self, example: Example) -> bool:
        answers = ((p, self.analyse(p, "one", FOR_EVER)) for p in example.positions[1:])
        margins = {(1 if p.turn == self.us else -1) * (a.margin or 0) for p, a in answers}
        return example.positions[-1].is_over and margins == {self.values[example.lines[0]]}

    def holder(self, line: Line) -> Player | None:
        after = self.position.play(line)
        return controller(after, self.analyse(after, "regions", FOR_EVER).nimbers)

    def holders(self) -> tuple[Player | None, Player | None]:
        return self.holder(self.line), self.holder(self.better)

    def keeps_control(self, name: str) -> bool:
        """The other opens the first long chain in both examples."""
        keeper = self.names[name]
        openers = {each.ending[0].giver for each in (self.shown, self.good)}
        return openers == {keeper.other}

    def is_reply(self, line: str | None) -> bool:
        """Says whether the line, if one is named, is the opponent's first that takes no box."""
        moves = zip(self.shown.positions, self.shown.lines, strict=False)
        replies = (each for at, each in moves if at.turn == self.them and not at.closed_by(each))
        return line is None or line == str(next(replies))

    def poor(self, name: str) -> Example:
        """Returns the example that is worse for this player."""
        return self.shown if name == "Us" else self.good

    def gift(self, line: Line | None = None) -> int:
        return gift(self.position, line or self.line)

    def ends(self, line: Line | str, name: str | None, most: int, least: int) -> bool:
        margin = least - most if name == "Them" else most - least
        is_whole = most + least == len(self.position.grid.boxes)
        return is_whole and self.values[Line.parse(str(line))] == margin

    def choice(self, leaves: bool) -> Line:
        last = offer(self.position).last
        assert last
        return last.lines[leaves]

    def margin_by_leaving(self) -> int:
        """Takes the boxes that are free, and then leaves the last two or four."""
        at_the_choice = positions(self.position, offer(self.position).free)[-1]
        return self.analyse(at_the_choice, "all", FOR_EVER).values[self.choice(True)]

    def least_after_taking(self) -> int:
        position = self.position
        while taking := [line for line in position.open_lines if position.closed_by(line)]:
            position = position.play(taking[0])
        return min(gift(position, line) for line in position.open_lines)

    def wants_odd(self) -> bool:
        """Each long chain but the last has one double-cross, and we want the last turn."""
        left = len(self.position.grid.boxes) - sum(self.position.score)
        turns_with_one_chain = len(self.position.open_lines) - left + 1
        return turns_with_one_chain % 2 == 1

    def needs_its_sacrifices(self, example: Example, player: Player) -> bool:
        """Says whether, each time that the player sacrifices, no safe line does as well."""
        made = (e.before for e in example.short if e.giver == player and not e.was_forced)
        return all(
            self.analyse(before, "best", FOR_EVER).values.keys().isdisjoint(safe_lines(before))
            for before in made
        )

    def is_resized(self, giver: Player, was: int, now: int) -> bool:
        pairs = zip(self.good.in_turn, self.shown.in_turn, strict=True)
        return any((a.giver, a.size, b.giver, b.size) == (giver, was, giver, now) for a, b in pairs)

    def undecided(self) -> list[Region]:
        after = self.position.play(self.line)
        return [each for each in regions(after) if _is_undecided(after, each.lines)]

    def read(self, line: str) -> bool:
        """Makes this the line that the next sentences are about."""
        self.line = Line.parse(line)
        return self.is_best_play(self.shown)


def _is_undecided(position: Position, lines: frozenset[Line]) -> bool:
    """Says whether these lines can last both an odd and an even number of turns, opening nothing
    that could be handed back."""

    def after_taking(now: Position) -> frozenset[Line]:
        return now.drawn.union(taking(now))

    @cache
    def parities(drawn: frozenset[Line]) -> set[int]:
        found: set[int] = set()
        for line in sorted(lines - drawn):
            if not offer(after := Position(position.grid, drawn | {line})).spare:
                found |= {1 - parity for parity in parities(after_taking(after))}
            if len(found) == 2:
                break
        return found or {0}

    return len(parities(after_taking(position))) == 2

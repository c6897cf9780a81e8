"""What a search comes back with."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from dotsboxes.rules import Line, Position

# Whose margins to find, besides the position's: the chosen line's, the best lines', or all.
# Or no margins, but the regions' nimbers.
Lines = Literal["one", "best", "all", "regions"]


@dataclass(frozen=True)
class EngineAnswer:
    """The result of a search. Its margins are final ones, for the player to move."""

    line: Line | None  # None once the game is over
    margin: int | None = None
    is_proven: bool = False
    nodes: int = 0
    values: dict[Line, int] = field(default_factory=dict)  # of single lines, proven
    estimates: dict[Line, int] = field(default_factory=dict)  # of the rest
    chance: int | None = None  # in a hundred, that the player to move wins; a draw is half
    chances: dict[Line, int] = field(default_factory=dict)  # of the estimated lines
    nimbers: dict[Line, int] = field(default_factory=dict)  # of regions, each by its name
    pv: tuple[Line, ...] = ()  # the play that it expects, from `line` on
    unknown_regions: tuple[Line, ...] = ()  # whose nimbers were not found

    def playable_pv(self, position: Position) -> tuple[Line, ...]:
        """Returns `pv`, or only `line` if another program's is out of date or breaks the rules."""
        assert self.line
        is_legal = len(set(self.pv) & set(position.open_lines)) == len(self.pv)
        return self.pv if is_legal and self.pv[:1] == (self.line,) else (self.line,)


class RunningSearch(Protocol):
    """A search, as seen from outside. Another thread may look while it runs."""

    def so_far(self) -> EngineAnswer: ...

    def expected_play(self, line: Line, *, is_idle: bool) -> tuple[Line, ...]: ...


def chance_with(margin: int) -> int:
    """Returns the chance in a hundred of winning, when the final margin is certain."""
    return 100 if margin > 0 else 0 if margin < 0 else 50


def names_winner(chance: int | None) -> bool:
    """Only a proof of the winner makes the engine's chance 0 or 100."""
    return chance in (0, 100)

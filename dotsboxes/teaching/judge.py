"""Finds what a move cost, and what kind of mistake it was."""

from dataclasses import dataclass
from enum import Enum, auto

from dotsboxes.rules import Line, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.analysis import Analyse, gift, margin_after, plainest
from dotsboxes.teaching.control import chain_opened, left_by, outlook

SEVERAL = 3  # boxes


class Mistake(Enum):
    THIRD_SIDE = auto()
    UNTAKEN = auto()
    BIGGER_CHAIN = auto()
    TOOK_ALL = auto()
    LEFT_TWO = auto()
    TWO_AT_END = auto()
    CHAIN_COUNT = auto()
    SAFE_COUNT = auto()
    OTHER = auto()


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
    def is_serious(self) -> bool:
        if self.best is None:
            return gift(self.position, self.line) >= SEVERAL
        return self.changes_result or self.lost >= 2 * SEVERAL


def sign(margin: int) -> int:
    return (margin > 0) - (margin < 0)


def judge(position: Position, line: Line, analyse: Analyse, seconds: float) -> Verdict | None:
    """None for a move that nothing certain can be said against."""
    answer = analyse(position, "one", seconds)
    got = margin_after(position, line, analyse, seconds) if answer.is_proven else None
    if got is None:
        return judge_by_rules(position, line)
    if got == answer.margin:
        return None
    best_lines = list(analyse(position, "best", seconds).values or answer.values)
    better, mistake = plainest(position, best_lines), _plain_mistake(position, line, best_lines)
    long_chains = 0
    if mistake is Mistake.TWO_AT_END and (chain := chain_opened(position, line)):
        better = chain.opening
    elif mistake is None:
        mistake, long_chains = _deep_mistake(position, line, better, analyse, seconds)
    return Verdict(position, line, mistake, better, answer.margin, got, long_chains)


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


def _plain_mistake(position: Position, line: Line, best_lines: list[Line]) -> Mistake | None:
    """One that can be seen on the board, without looking ahead."""
    on_offer = offer(position)
    if position.closed_by(line):  # A capture can only be wrong by spoiling the trick.
        return Mistake.TOOK_ALL
    if on_offer.boxes:
        return (
            Mistake.LEFT_TWO if left_by(position, line) and not on_offer.free else Mistake.UNTAKEN
        )
    chain = chain_opened(position, line)
    if chain and len(chain.boxes) == 2 and chain.opening in best_lines:
        return Mistake.TWO_AT_END
    least = min(gift(position, best) for best in best_lines)
    if gift(position, line) > least:
        return Mistake.BIGGER_CHAIN if least else Mistake.THIRD_SIDE
    return None


def _deep_mistake(
    position: Position, line: Line, better: Line, analyse: Analyse, seconds: float
) -> tuple[Mistake, int]:
    now, instead = (outlook(position, each, analyse, seconds) for each in (line, better))
    us = position.turn
    if now.first_opener == us and instead.first_opener != us:
        return Mistake.CHAIN_COUNT, now.long_chains
    if now.first_giver == us and instead.first_giver == us.other and not gift(position, line):
        return Mistake.SAFE_COUNT, 0
    return Mistake.OTHER, 0


def is_the_trick(position: Position, line: Line, analyse: Analyse, seconds: float) -> bool:
    """Boxes were left, and it is proven that taking them was worse and that nothing was better."""
    last = offer(position).last
    if not last or not left_by(position, line):
        return False
    best = analyse(position, "best", seconds).values
    return line in best and last.lines[0] not in best

"""Who has to open what, when a position is played out at its best."""

from typing import NamedTuple

from dotsboxes.rules import Line, Player, Position
from dotsboxes.rules.chains import LONG, Chain, Web, offer, safe_lines
from dotsboxes.teaching.analysis import Analyse, best_play


class Outlook(NamedTuple):
    first_giver: Player | None  # who first hands over a box, if that is for want of a safe line
    first_opener: Player | None  # who first opens a long chain or a loop, and so lacks control
    long_chains: int  # how many there turn out to be; loops do not count


def outlook(position: Position, line: Line, analyse: Analyse, seconds: float) -> Outlook:
    """After this line."""
    givers, openers, count = [], [], 0
    for move in [line, *best_play(position.play(line), analyse, seconds)]:
        if (chain := chain_opened(position, move)) and chain.boxes:
            givers.append(None if safe_lines(position) else position.turn)
            if len(chain.boxes) >= LONG:
                openers.append(position.turn)
                count += not chain.is_loop and not (
                    chain.ends[0] and chain.ends[0] == chain.ends[1]
                )
        position = position.play(move)
    return Outlook(next(iter(givers), None), next(iter(openers), None), count)


def chain_opened(position: Position, line: Line) -> Chain | None:
    """None if there are boxes to take first."""
    if offer(position).boxes:
        return None
    return next(chain for chain in Web(position).chains() if line in chain.lines)


def left_by(position: Position, line: Line) -> int:
    """2 or 4 if this line is the trick of leaving the last boxes of a run, and otherwise 0."""
    runs = (run for run in Web(position).runs() if len(run.boxes) == run.spare)
    return next((run.spare for run in runs if line == run.lines[1]), 0)


def chain_to_open(position: Position) -> Chain | None:
    """Once all on offer is taken, the least that must be given. None if nothing need be."""
    web = Web(position)
    web.take_all()
    chain = min(web.chains(), key=lambda chain: len(chain.boxes), default=None)
    return chain if chain and chain.boxes else None

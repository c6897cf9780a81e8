"""Level 6's choice among moves that are proven to be equally good, when none of them wins."""

from dotsboxes.engine.budget import Budget
from dotsboxes.engine.search.proof import Proof, gets
from dotsboxes.engine.search.reduced import Option, options_in
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.rules import Position

_NODES = 30_000


def most_dangerous(searcher: Searcher, position: Position, proof: Proof, budget: Budget) -> Option:
    """Picks the best move that is likeliest to draw a wrong reply. The proof must be exact."""
    if proof.high > 0 or len(proof.options) == 1:
        return proof.best
    dangers = {proof.best: 0.0}
    with searcher.spending(budget.at_most(nodes=_NODES + searcher.nodes // 8)):
        for option in sorted(proof.options, key=lambda option: option is not proof.best):
            if budget.seconds and not option.keeps_turn and gets(searcher, option, proof.low):
                dangers[option] = _danger(searcher, position.play(option.line), -proof.low)
    return max(dangers, key=dangers.__getitem__)


def _danger(searcher: Searcher, position: Position, theirs: int) -> float:
    """Returns the share of likely replies that spoil the result, plus a little for cost."""
    replies = options_in(position)
    if len(replies) == 1:
        return 0
    cheapest = min(reply.rank for reply in replies) // 2
    likely = searcher.look_up(position, [each for each in replies if each.rank // 2 == cheapest])
    fatal = sum(not gets(searcher, reply, min(theirs, 1)) for reply in likely)
    costly = sum(not gets(searcher, reply, theirs) for reply in likely)
    return (fatal + costly / 10) / len(likely)

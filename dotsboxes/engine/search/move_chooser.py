"""Chooses a move at levels 4 to 6: by proof where it can, and by the tree where it cannot."""

import itertools
import math
import random

from dotsboxes.engine.answer import Answer
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.search.proof import Proof, gets
from dotsboxes.engine.search.reduced import Option, options_in, survey
from dotsboxes.engine.search.searcher import Searcher, TreeEstimate
from dotsboxes.rules import Position
from dotsboxes.rules.chains import safe_lines

_NODES_A_SECOND = 2e6  # roughly, on one thread; it only decides what is worth trying
_FIRST_PROOF = 0.2  # of the budget
_LONG_SHOT = 0.03  # of the budget, for a proof that seems out of reach
_CONTROL = 0.25  # of what is left after that, and twice as much with no proof in reach
_CONTROL_WORTH = 0.1  # added to the chance of a move that keeps control
_TREE = 0.45  # of what is left after that
_LONGEST_TREE = 2.0  # seconds, when a proof is in reach
_HOPE = 2  # doublings: a proof is tried even if it would usually take this much longer
_REGION_HOPE = 4  # moves: a region has fewer shapes than two to the power of its moves
_CHOOSING_SECONDS = 40e-6  # for each move, kept back to compare them at the end
_TRAP_NODES = 15_000


class MoveChooser:
    """Shares the time for one move among the searches, and picks from what they found."""

    def __init__(self, searcher: Searcher, position: Position, dice: random.Random) -> None:
        self._searcher = searcher
        self._position = position
        options = options_in(position)
        dice.shuffle(options)
        options.sort(key=lambda option: option.rank)
        self._proof = Proof(searcher, options, len(position.grid.boxes))
        self._now = survey(position)[0]
        self._control: dict[Option, float] = {}  # what it adds to each move's chance
        self._estimate: float | None = None
        searcher.begin(dice.getrandbits(47))

    def choose(self, budget: Budget, *, sets_traps: bool) -> Answer:
        proof, searcher = self._proof, self._searcher
        budget = budget.at_most(budget.seconds - _CHOOSING_SECONDS * len(proof.options))
        is_in_reach = self._is_in_reach(budget)
        with searcher.spending(budget.part(_FIRST_PROOF if is_in_reach else _LONG_SHOT)):
            proof.settle_result()
        if not proof.has_result:
            self._weigh_control(
                searcher.rest(budget).part(_CONTROL if is_in_reach else 2 * _CONTROL)
            )
            rest = searcher.rest(budget)
            self._explore(rest.part(_TREE).at_most(_LONGEST_TREE) if is_in_reach else rest)
        with searcher.spending(searcher.rest(budget)):
            proof.settle_margin()
        choice = self._choice()
        if sets_traps and proof.is_exact and proof.high <= 0:
            choice = self._trickiest(choice, searcher.rest(budget))
        return Answer(choice.line, self._margin(), proof.is_exact, searcher.nodes)

    def _is_in_reach(self, budget: Budget) -> bool:
        """A fit to solved positions of every size gives the work, to a factor of two or so."""
        doublings = 3.6 + 0.46 * self._now.chains + 0.09 * len(safe_lines(self._position))
        return math.exp2(doublings - _HOPE) <= self._nodes_in(budget)

    def _nodes_in(self, budget: Budget) -> float:
        return min(budget.nodes, budget.seconds * _NODES_A_SECOND * self._searcher.threads)

    def _weigh_control(self, budget: Budget) -> None:
        """Finds the moves that keep control. Its nimbers stay in the table, to guide playouts."""
        most = min(40, int(math.log2(self._nodes_in(budget) + 1)) + _REGION_HOPE)
        with self._searcher.spending(budget.at_most(_LONGEST_TREE)):
            for option in itertools.takewhile(lambda _: budget.seconds, self._proof.options):
                if (has_it := self._searcher.has_control(option.after, most)) is not None:
                    self._control[option] = _CONTROL_WORTH * (has_it == option.keeps_turn)

    def _explore(self, budget: Budget) -> None:
        """Puts the options in the order that the tree likes them."""
        options = self._proof.options
        if not budget.seconds:
            return
        is_quiet = not any(option.keeps_turn for option in options)
        if is_quiet:
            self._searcher.explore(self._now, budget)
        elif len(options) == 1:  # A free box. The tree is only asked for a margin to report.
            self._searcher.explore(options[0].after, budget.at_most(nodes=20_000))
        else:
            self._searcher.explore(options[0].after, budget.part(0.5))
            self._searcher.explore(options[1].after, budget.at_most(nodes=budget.nodes // 2))
        estimates = {option: self._tree_estimate(option) for option in options}
        options.sort(
            key=lambda option: -_confidence(estimates[option]) - self._control.get(option, 0)
        )
        if estimates[options[0]].visits:
            self._estimate = estimates[options[0]].margin

    def _tree_estimate(self, option: Option) -> TreeEstimate:
        visits, chance, margin = self._searcher.estimate(option.after)
        return (
            TreeEstimate(visits, chance, margin)
            if option.keeps_turn
            else TreeEstimate(visits, 1 - chance, -margin)
        )

    def _choice(self) -> Option:
        """A proven move, unless another that the tree prefers might still do better."""
        proof = self._proof
        if proof.best and (proof.low > 0 or proof.is_exact):
            return proof.best
        hope = min(proof.high, 1)
        return next(option for option in proof.options if proof.ceilings[option] >= hope)

    def _margin(self) -> int | None:
        proof = self._proof
        if proof.is_exact or proof.low > 0:
            return proof.low
        if proof.high < 0:
            return proof.high
        return None if self._estimate is None else round(self._estimate)

    def _trickiest(self, fallback: Option, budget: Budget) -> Option:
        """Of the moves that keep the margin, the one with the largest share of bad replies."""
        searcher, proof = self._searcher, self._proof
        if len(proof.options) == 1:
            return fallback
        scores = {fallback: 0.0}
        with searcher.spending(budget.at_most(nodes=_TRAP_NODES + searcher.nodes // 8)):
            for option in sorted(proof.options, key=lambda option: option is not fallback):
                if not option.keeps_turn and gets(searcher, option, proof.low):
                    scores[option] = self._danger(option)
        return max(scores, key=scores.__getitem__)

    def _danger(self, option: Option) -> float:
        """The share of likely replies that give up the result, and a little for any that cost."""
        searcher, theirs = self._searcher, -self._proof.low
        replies = options_in(self._position.play(option.line))
        if len(replies) == 1:
            return 0
        cheapest = min(reply.rank for reply in replies) // 2
        likely = [reply for reply in replies if reply.rank // 2 == cheapest]
        fatal = sum(not gets(searcher, reply, min(theirs, 1)) for reply in likely)
        costly = sum(not gets(searcher, reply, theirs) for reply in likely)
        return (fatal + costly / 10) / len(likely)


def _confidence(estimate: TreeEstimate) -> float:
    """A chance that the move is very likely to have, so few visits count against it."""
    return estimate.chance - 1.5 / math.sqrt(estimate.visits + 0.1)

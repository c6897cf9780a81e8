"""Chooses a move at levels 4 to 6: by proof where it can, and by the tree where it cannot."""

import copy
import itertools
import random

from dotsboxes.engine import book
from dotsboxes.engine.answer import EngineAnswer, chance_with
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.pacing import proof_nodes
from dotsboxes.engine.search.expected_play import expected_play
from dotsboxes.engine.search.guess import Guess, explore, guess
from dotsboxes.engine.search.nimbers import most_moves
from dotsboxes.engine.search.proof import Proof
from dotsboxes.engine.search.reduced import Option, options_in, survey
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.engine.search.traps import most_dangerous
from dotsboxes.rules import Line, Position

_GLANCE = 0.4  # of the budget at most, for a proof so short that the tree would only delay it
_GLANCE_NODES = 10_000
_BOOK = 0.9  # of the budget, for that proof, on a board that the book covers
_FIRST_TREE = 0.6  # of the budget at most, to put the moves in order for the proof
_TREE_FOR_PROOF = 0.06  # and of the work that the proof is expected to take
_CONTROL = 0.6  # of the budget, with no proof in reach
_CONTROL_BY_COUNTING = 0.3
_LONGEST_CONTROL = 2.0  # seconds
_CONTROL_WORTH = 0.05  # added to the chance of a move that keeps control
_FREE_BOX_NODES = 60_000  # The tree is only asked for a margin to report.
_VARIED_LINES = 2  # So early, the tree's favourite is little more than a habit.
_NEARLY = 0.05  # of a chance
_CHOOSING_SECONDS = 40e-6  # for each move, kept back to compare them at the end


class MoveChooser:
    """Shares the time for one move among the searches, and picks from what they found."""

    def __init__(self, searcher: Searcher, position: Position, dice: random.Random) -> None:
        self._searcher = searcher
        self._position = position
        self._dice = dice
        options = searcher.look_up(position, options_in(position))
        dice.shuffle(options)
        options.sort(key=lambda option: option.rank)
        self._proof = Proof(searcher, options)
        if searcher.is_within_book and (margin := book.margin(position)) is not None:
            self._proof.high = margin
        self._options = tuple(options)  # for other threads, to which a list in a sort looks empty
        self._chosen: Option | None = None
        self._now = survey(position)[0]
        self._control: dict[Option, float] = {}  # what it adds to each move's chance
        searcher.begin(dice.getrandbits(47))

    def choose(self, budget: Budget, *, is_playing: bool) -> EngineAnswer:
        """Searches for a move. In play it also varies openings and sets traps."""
        proof, searcher = self._proof, self._searcher
        budget.on_begin(self)
        budget = budget.at_most(budget.seconds - _CHOOSING_SECONDS * len(proof.options))
        glance = budget.part(_GLANCE).at_most(nodes=_GLANCE_NODES)
        with searcher.spending(budget.part(_BOOK) if searcher.is_within_book else glance):
            proof.settle_result()
        if not proof.has_result:
            self._think_on(budget)
        with searcher.spending(searcher.remaining(budget)):
            proof.settle_margin()
        choice = _choice(proof)
        if is_playing and proof.is_exact:
            choice = most_dangerous(searcher, self._position, proof, searcher.remaining(budget))
        elif is_playing and not proof.has_result and len(self._position.drawn) < _VARIED_LINES:
            choice = self._dice.choice(self._as_good_as(choice))
        self._chosen = choice
        return self._answer(choice, proof)

    def so_far(self) -> EngineAnswer:
        """Says what it would answer if it were stopped now, and changes nothing."""
        proof = copy.copy(self._proof)
        proof.options = sorted(self._options, key=self._demerit)
        return self._answer(self._chosen or _choice(proof), proof)

    def expected_play(self, line: Line, *, is_idle: bool) -> tuple[Line, ...]:
        return expected_play(self._searcher, self._position, line, self._proof, is_idle=is_idle)

    def choose_by_counting(self, budget: Budget) -> EngineAnswer:
        """Chooses for levels 4 and 5. The network would be too strong, so it opens no chain."""
        proof, searcher = self._proof, self._searcher
        self._weigh_control(budget.part(_CONTROL_BY_COUNTING))
        proof.options.sort(key=lambda option: -self._control.get(option, 0))
        with searcher.spending(searcher.remaining(budget)):
            proof.settle_margin()
        if not proof.is_exact and self._now.spare:
            self._explore(budget.at_most(nodes=_GLANCE_NODES))
        elif not proof.is_exact:  # for a margin to report
            explore(searcher, self._now, budget.at_most(nodes=_GLANCE_NODES // 10))
        return self._answer(_choice(proof), proof)

    def _think_on(self, budget: Budget) -> None:
        """Spends the rest of the budget when a short try has not proven the result."""
        proof, searcher, work = self._proof, self._searcher, proof_nodes(self._position)
        if work <= searcher.nodes_in(budget):
            self._explore(budget.part(_FIRST_TREE).at_most(nodes=int(work * _TREE_FOR_PROOF)))
            with searcher.spending(searcher.remaining(budget)):
                proof.settle_result()
        else:
            self._weigh_control(searcher.remaining(budget).part(_CONTROL))
        if not proof.has_result:
            self._explore(searcher.remaining(budget))

    def _weigh_control(self, budget: Budget) -> None:
        """Finds the moves that keep control. Its nimbers stay in the table, for the network."""
        most = most_moves(self._searcher.nodes_in(budget))
        with self._searcher.spending(budget.at_most(_LONGEST_CONTROL)):
            for option in itertools.takewhile(lambda _: budget.seconds, self._proof.options):
                if (has_it := self._searcher.has_control(option.after, most)) is not None:
                    self._control[option] = _CONTROL_WORTH * (has_it == option.keeps_turn)

    def _explore(self, budget: Budget) -> None:
        """Puts the options in the order that the tree likes them. It may prove some too."""
        searcher, options = self._searcher, self._proof.options
        if not budget.seconds:
            return
        is_free_box = len(options) == 1 and options[0].keeps_turn
        explore(
            searcher, self._now, budget.at_most(nodes=_FREE_BOX_NODES) if is_free_box else budget
        )
        options.sort(key=self._demerit)
        self._proof.recall()

    def _demerit(self, option: Option) -> float:
        return -guess(self._searcher, option).merit - self._control.get(option, 0)

    def _as_good_as(self, choice: Option) -> list[Option]:
        """Lists the choice, and the moves that give nothing away and look nearly as good."""
        least = guess(self._searcher, choice).chance - _NEARLY
        safe = (option for option in self._proof.options if option.after.boxes == self._now.boxes)
        return [choice, *(each for each in safe if guess(self._searcher, each).chance >= least)]

    def _answer(self, choice: Option, proof: Proof) -> EngineAnswer:
        """A guess is held within what is proven, and only a proof makes the chance 0 or 100."""
        likely = Guess() if proof.is_exact else guess(self._searcher, choice)
        if not likely.visits and not proof.is_exact:
            likely = guess(self._searcher, Option(choice.line, self._now, keeps_turn=True))
        if not likely.visits and not proof.has_result:
            return EngineAnswer(choice.line, nodes=self._searcher.nodes)
        boxes = len(self._position.grid.boxes)
        margin, chance = likely.whole_margin(boxes), likely.percent(boxes)
        return EngineAnswer(
            choice.line,
            min(max(margin, proof.low), proof.high),
            proof.is_exact,
            self._searcher.nodes,
            chance=min(max(chance, chance_with(proof.low)), chance_with(proof.high)),
        )


def _choice(proof: Proof) -> Option:
    """Picks a move proven not to lose, or else the tree's favourite of those with hope."""
    if proof.low >= 0 or proof.is_exact:
        return proof.best
    hopeful = (option for option in proof.options if option.bounds[1] >= min(proof.high, 1))
    return next(hopeful, proof.best)  # In the middle of a proof there may be none.

"""Finds the margins after single lines, good and bad."""

from dataclasses import replace
from random import Random

from dotsboxes.engine.answer import EngineAnswer, Lines, chance_with
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.search.guess import explore, guess
from dotsboxes.engine.search.move_chooser import MoveChooser
from dotsboxes.engine.search.nimbers import nimbers
from dotsboxes.engine.search.proof import Proof, gets
from dotsboxes.engine.search.reduced import Option, any_option
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.rules import Line, Position

_FOR_THE_BEST = 0.5  # of the budget, when every line is asked for
_FOR_PROOFS = 0.8  # of the rest
_FIRST_NODES = 50_000  # for each line, and then three times as many in each round
_ESTIMATING_SECONDS = 60e-6  # for each line, kept back for the end


def analyse(searcher: Searcher, position: Position, budget: Budget, lines: Lines) -> EngineAnswer:
    if lines == "regions":
        return nimbers(searcher, position, budget)
    chooser = MoveChooser(searcher, position, Random(0))
    if lines == "all":
        return _every_line(searcher, position, chooser, budget)
    answer = chooser.choose(budget, is_playing=False)
    if not answer.is_proven or not answer.line or answer.margin is None:
        return answer
    values = {answer.line: answer.margin}
    if lines == "best":
        best = _all_best(searcher, position, searcher.remaining(budget), answer.margin)
        values = dict.fromkeys(best, answer.margin)
    return replace(answer, nodes=searcher.nodes, values=values)


def _every_line(
    searcher: Searcher, position: Position, chooser: MoveChooser, budget: Budget
) -> EngineAnswer:
    """The options are made first, so that each has an estimate however soon it must stop."""
    options = [any_option(position, line) for line in position.open_lines if budget.seconds]
    searcher.look_up(position, options)
    budget = budget.at_most(budget.seconds - _ESTIMATING_SECONDS * len(options))
    answer = chooser.choose(budget.part(_FOR_THE_BEST), is_playing=False)
    if answer.margin is None:
        return answer
    boxes = len(position.grid.boxes)
    values: dict[Line, int] = {}
    if answer.is_proven or searcher.is_within_book:
        most = answer.margin if answer.is_proven else boxes
        values = _cheapest_first(
            searcher, options, searcher.remaining(budget).part(_FOR_PROOFS), most
        )
    unproven = [option for option in options if option.line not in values]
    estimates, chances = {}, {}
    for done, option in enumerate(unproven):
        share = searcher.remaining(budget).part(1 / (len(unproven) - done))
        if share.seconds and option.line != answer.line:
            explore(searcher, option.after, share)
        estimates[option.line] = _estimate(searcher, option, answer, boxes)
        if (chance := _chance(searcher, option, answer, boxes)) is not None:
            chances[option.line] = chance
    found = replace(answer, values=values, estimates=estimates, chances=chances)
    return replace(found, nodes=searcher.nodes)


def _cheapest_first(
    searcher: Searcher, options: list[Option], budget: Budget, most: int
) -> dict[Line, int]:
    """No hard line holds up the easy ones. The table keeps each round's work, for mirrors too."""
    proofs = [Proof(searcher, [option]) for option in options]
    nodes, limit = _FIRST_NODES, searcher.nodes + budget.nodes
    for proof in proofs:
        proof.high = min(proof.high, most)
    while left := [proof for proof in proofs if not proof.is_exact]:
        for proof in left:
            if budget.seconds and searcher.nodes < limit:
                with searcher.spending(budget.at_most(nodes=min(nodes, limit - searcher.nodes))):
                    proof.settle_margin()
        for proof in left:
            proof.recall()
        if not budget.seconds or searcher.nodes >= limit:
            break
        nodes *= 3
    return {proof.best.line: proof.low for proof in proofs if proof.is_exact}


def _all_best(searcher: Searcher, position: Position, budget: Budget, margin: int) -> list[Line]:
    """If time runs out it gives none, since some would be mistaken for all."""
    with searcher.spending(budget):
        options = [any_option(position, line) for line in position.open_lines]
        searcher.look_up(position, options)
        return [option.line for option in options if gets(searcher, option, margin)]
    return []


def _estimate(searcher: Searcher, option: Option, best: EngineAnswer, boxes: int) -> int:
    """No line is put above the chosen one, unless that much is proven."""
    assert best.margin is not None
    searcher.recall(option.after)
    likely, (low, high) = guess(searcher, option), option.bounds
    is_guessed = likely.visits and option.line != best.line
    return max(min(likely.whole_margin(boxes) if is_guessed else high, best.margin, high), low)


def _chance(searcher: Searcher, option: Option, best: EngineAnswer, boxes: int) -> int | None:
    """Estimates a line's chance, never above the chosen line's. Only a proof gives 0 or 100."""
    likely, (low, high) = guess(searcher, option), map(chance_with, option.bounds)
    if option.line == best.line or best.chance is None:
        return best.chance
    if not likely.visits and low < min(high, best.chance):
        return None
    return max(min(likely.percent(boxes), best.chance, high), low)

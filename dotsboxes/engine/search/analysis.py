"""The margins after single lines, good and bad."""

from dataclasses import replace
from random import Random

from dotsboxes.engine.answer import Answer, Lines
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.search.guess import explore, guess
from dotsboxes.engine.search.move_chooser import MoveChooser
from dotsboxes.engine.search.proof import gets
from dotsboxes.engine.search.reduced import any_option
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.rules import Line, Position


def analyse(searcher: Searcher, position: Position, budget: Budget, lines: Lines) -> Answer:
    share = 0.5 if lines == "all" else 1  # The rest is for the other lines.
    answer = MoveChooser(searcher, position, Random(0)).choose(budget.part(share), sets_traps=False)
    values: dict[Line, int] = {}
    if answer.is_proven and answer.line and answer.margin is not None:
        floor = -len(position.grid.boxes) if lines == "all" else answer.margin
        if lines == "one":
            values = {answer.line: answer.margin}
        elif lines == "all":
            _prove(
                searcher,
                position,
                searcher.rest(budget).part(0.8),
                range(answer.margin, floor - 1, -2),
                values,
            )
        elif not _prove(searcher, position, searcher.rest(budget), range(floor, floor + 1), values):
            values = {}  # Some of the best lines would be mistaken for all of them.
    unproven = [line for line in position.open_lines if line not in values and lines == "all"]
    estimates = {
        line: _estimate(searcher, position, line, searcher.rest(budget).part(1 / left))
        for left, line in zip(range(len(unproven), 0, -1), unproven, strict=True)
        if budget.seconds
    }
    return replace(answer, nodes=searcher.nodes, values=values, estimates=estimates)


def _prove(
    searcher: Searcher, position: Position, budget: Budget, goals: range, values: dict[Line, int]
) -> bool:
    """Gives each line the first of the goals that it gets. Returns whether all were tried."""
    with searcher.spending(budget):
        for line in position.open_lines:
            option = any_option(position, line)
            if (margin := next((g for g in goals if gets(searcher, option, g)), None)) is not None:
                values[line] = margin
        return True
    return False


def _estimate(searcher: Searcher, position: Position, line: Line, budget: Budget) -> int:
    option = any_option(position, line)
    explore(searcher, option.after, budget)
    searcher.recall(option.after)
    low, high = option.bounds
    return min(max(guess(searcher, option).whole_margin(len(position.grid.boxes)), low), high)

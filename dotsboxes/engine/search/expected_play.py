"""Follows a move with the replies that the search expects. It searches nothing."""

from dotsboxes.engine.search.guess import guess
from dotsboxes.engine.search.proof import Proof
from dotsboxes.engine.search.reduced import Option, options_in
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.rules import Line, Position

_LONGEST = 10  # lines
_FEWEST_VISITS = 2  # One visit is only the network's first impression.


def expected_play(
    searcher: Searcher, start: Position, line: Line, proof: Proof, *, is_idle: bool
) -> tuple[Line, ...]:
    """Once the result is proven, only proven replies follow. Reading those needs an idle search."""
    lines, position = [line], start.play(line)
    while len(lines) < _LONGEST and not position.is_over:
        options = options_in(position)
        if options[1:] and proof.has_result:
            goal = proof.low if position.turn == start.turn else -proof.high
            options = (
                _proven(searcher, searcher.look_up(position, options), goal) if is_idle else []
            )
        elif options[1:]:
            options = _favourite(searcher, options)
        if not options:
            break
        lines.append(options[0].line)
        position = position.play(lines[-1])
    return tuple(lines)


def _proven(searcher: Searcher, options: list[Option], goal: int) -> list[Option]:
    for option in options:
        searcher.recall(option.after)
    best = max(options, key=lambda option: option.bounds[0])
    return [best] if best.bounds[0] >= goal else []


def _favourite(searcher: Searcher, options: list[Option]) -> list[Option]:
    best = max(options, key=lambda option: guess(searcher, option).merit)
    return [best] if guess(searcher, best).visits >= _FEWEST_VISITS else []

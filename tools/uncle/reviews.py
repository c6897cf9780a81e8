"""Checks what a finished review says of the game, of each position, and of each sound move."""

from collections.abc import Iterator

from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Player
from dotsboxes.teaching.judging.analysis import FOR_EVER, Analyse
from dotsboxes.teaching.judging.judge import sign
from dotsboxes.teaching.review import review_plan, review_words
from dotsboxes.teaching.review.findings import Findings
from dotsboxes.teaching.review.review import Review

from .sentences import Checks, Claim, claims


def claims_in(record: Record, solve: Analyse, where: str) -> Iterator[Claim]:
    """The reasons for its mistakes are left to `check_reasons.py`."""
    review = Review(record.game, Findings())
    list(review_plan.carry_out(review, lambda each: review_plan.for_game(each, FOR_EVER), solve))
    truth = _Truth(record, review, solve)
    yield from claims(review_words.summary(record, review), truth.of_the_game(), where)
    for player in Player:
        said = review_words.player_summary(record, review, player)
        yield from claims(said, truth.of_a_player(player), where)
    for step, cost in enumerate(truth.costs):
        so_far = Record(record.game.until(step + 1), record.seats)
        said = review_words.outlook(so_far, review.standing(step + 1, Player.FIRST))
        said += "" if cost else f" {review_words.why(record, review, step)}"
        yield from claims(said, truth.of_a_move(step), f"{where}, move {step + 1}")


class _Truth:
    def __init__(self, record: Record, review: Review, solve: Analyse) -> None:
        self._moves, self._boxes = record.game.moves, len(record.game.grid.boxes)
        self._names = [words.name(record, seat) for seat in record.seats]
        self._margins = margins = [
            (solve(each, "one", FOR_EVER).margin or 0) * (-1) ** each.turn
            for each in review.positions
        ]
        steps = range(len(self._moves))
        self.costs = [abs(margins[n] - margins[n + 1]) // 2 for n in steps]
        self._turns = [n for n in steps if sign(margins[n]) != sign(margins[n + 1])]

    def of_the_game(self) -> Checks:
        def is_move(number: int, name: str, line: str) -> bool:
            move = self._moves[number - 1]
            return (name, line) == (self._names[move.player], str(move.line))

        return {
            "No mistake was found in the moves that could be proven": lambda: not any(self.costs),
            "No move is proven to have changed who wins": lambda: not self._turns,
            r"The turning point was move #, %'s (\S+): .*": lambda number, *move: (
                is_move(number, *move) and [number - 1] == self._turns[-1:]
            ),
            r"The biggest mistake was move #, %'s (\S+): .*": lambda number, *move: (
                is_move(number, *move) and self.costs[number - 1] == max(self.costs) > 0
            ),
        }

    def of_a_player(self, player: Player) -> Checks:
        ours = [n for n, move in enumerate(self._moves) if move.player == player]
        costs = [self.costs[n] for n in ours if self.costs[n]]
        return {
            f"{self._names[player]} made (?:no|#) proven mistakes?": lambda count: (
                (count or 0) == len(costs)
            ),
            "# changed who wins": lambda count: count == len(set(ours) & set(self._turns)),
            "The worst cost #B": lambda count: count == max(costs),
        }

    def of_a_move(self, step: int) -> Checks:
        def ends(name: str | None, most: int, least: int) -> bool:
            margin = least - most if name == self._names[1] else most - least
            return (most + least, margin) == (self._boxes, self._margins[step + 1])

        return {
            "(?:Proven:|Now) (?:% can win|it can be a draw,) #–#": ends,
            "(?:% wins|It's a draw,) #–#": ends,
            "No line was better": lambda: not self.costs[step],
            "Taking this box cannot be wrong": lambda: (
                self._moves[step].boxes and not self.costs[step]
            ),
        }

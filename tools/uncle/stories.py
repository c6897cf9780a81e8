"""Checks Uncle's stories of games between random, weak and strong players."""

import itertools
import re
from collections.abc import Iterator, Sequence
from random import Random

from dotsboxes.engine.answer import EngineAnswer, Lines
from dotsboxes.engine.simple import careful, careless, crafty
from dotsboxes.records.formats import line as line_format
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Line, Player, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.course.exercise import SECONDS
from dotsboxes.teaching.course.lessons import course, taught_by
from dotsboxes.teaching.judging.analysis import Analyse, gift, positions
from dotsboxes.teaching.story.story import study
from dotsboxes.teaching.story.story_words import Moment, moments

_SIZES = ("3x3", "4x3", "4x4", "4x4")


def claims_in(seed: int, solve: Analyse) -> Iterator[tuple[str, bool]]:
    """Yields each claim of one game's two stories, and whether it is so.

    In some, Uncle cannot prove the early moves, as on a big board. `solve` still can.
    """
    dice = Random(seed)
    game = played(dice, solve, _SIZES)
    reach, had = dice.choice([9, 99, 99]), dice.randrange(len(course()))
    knows = taught_by([lesson.id for lesson in course()[:had]])

    def analyse(position: Position, lines: Lines, seconds: float) -> EngineAnswer:
        is_in_reach = len(position.open_lines) <= reach
        return solve(position, lines, seconds) if is_in_reach else EngineAnswer(None)

    for player in Player:
        *_growing, story = study(Record(game), player, knows, analyse)
        told = moments(story, course()[had])
        where = f"{player.name} in {line_format.write(story.record).strip()}"
        for claim, is_so in _Truth(game, player, solve, reach).claims(told):
            yield f"seed {seed}: {claim}, for {where}", is_so


def played(dice: Random, solve: Analyse, sizes: Sequence[str]) -> Game:
    def random(position: Position, dice: Random) -> Line:
        return dice.choice(position.open_lines)

    def perfect(position: Position, dice: Random) -> Line:
        return dice.choice(sorted(solve(position, "best", SECONDS).values))

    players = dice.choices([random, careless, careful, crafty, perfect], k=2)
    game = Game.new(dice.choice(sizes))
    while not game.is_over:
        game = game.play(players[game.turn](game.position, dice))
    return game


class _Truth:
    """What happened in a game, from one player's side."""

    def __init__(self, game: Game, player: Player, solve: Analyse, reach: int) -> None:
        self._game, self._player = game, player
        self._positions = positions(game.start, game.lines)
        self._margins = [
            (solve(each, "one", SECONDS).margin or 0) * (1 if each.turn == player else -1)
            for each in self._positions
        ]
        self._ours = [number for number, move in enumerate(game.moves) if move.player == player]
        self._proven = max(0, len(game.moves) - reach)  # the first position that Uncle can prove

    def claims(self, told: list[Moment]) -> Iterator[tuple[str, bool]]:
        for moment in (each for each in told if not each.lessons):
            words = f"{moment.kicker}. {moment.title}. {moment.body}"
            facts = self._of_game(moment) | (self._of_line(moment) if moment.line else {})
            for pattern, is_so in facts.items():
                if found := re.search(pattern, words):
                    yield f"“{found[0]}”", is_so
            if moment.line:
                yield from self._of_mark(moment)
        blamed = [len(m.record.game.moves) - 1 for m in told if m.line and not m.is_praise]
        gifts = [number for number in self._ours if self._is_big_gift(number)]
        if gifts and self._game.winner != self._player:
            biggest = max(map(self._gift, blamed), default=0)
            yield "a big gift is told", biggest >= 3

    def _of_mark(self, moment: Moment) -> Iterator[tuple[str, bool]]:
        number = len(moment.record.game.moves) - 1
        yield "the line is the player's", number in self._ours
        if number >= self._proven:
            yield "its tick or cross", moment.is_praise == (not self._cost(number))
        else:
            yield "its tick or cross", moment.is_praise == (not self._gift(number))
        for most, least in re.findall(r"win (\d+)–(\d+)", moment.body):
            margins = map(abs, self._margins[number : number + 2])
            yield "the score", int(most) - int(least) in margins

    def _of_game(self, moment: Moment) -> dict[str, bool]:
        margins, at = self._margins, len(moment.record.game.moves)
        proven = margins[self._proven :]
        return {
            "No line was better": not any(map(self._cost, self._ours)),
            "gave you no chance": max(margins) <= 0,
            "your side had no sure win": margins[0] <= 0,
            "A steady win|no line of yours that let": min(proven) > 0,
            "An early end|ended too early": False,
            "had just slipped": min(margins[:at], default=1) <= 0 < min(margins[at:]),
            "no place where you had a sure win": max(proven) <= 0,
            "decided early": max(proven) < 0 < self._proven,
            "You won!": self._game.winner == self._player,
        }

    def _of_line(self, moment: Moment) -> dict[str, bool]:
        number = len(moment.record.game.moves) - 1
        (before, after), given = self._margins[number : number + 2], self._gift(number)
        position, later = self._positions[number : number + 2]
        gifts = [gift(position, line) for line in position.open_lines]
        run = list(itertools.takewhile(lambda move: move.boxes, self._game.moves[number:]))
        count = next(map(int, re.findall(r"(\d+) box", moment.body)), None)
        is_sound = number < self._proven or self._margins[number + len(run)] == before
        return {
            "Before this line you could win": before > 0 >= after,
            "Before this line you could tie": before == 0 > after,
            "This line gave .+ a chance": before > 0 >= after or before == 0 > after,
            "You left": count == given and sum(later.score) + given < len(later.grid.boxes),
            "no line gave less": 0 < min(gifts) == given == count,
            "had to give something away": not given and not safe_lines(later),
            "in a row": count == sum(len(move.boxes) for move in run) and is_sound,
            "Yours gave nothing": given == 0 < max(gifts),
            "and took it": bool(run) and is_sound,
        }

    def _cost(self, number: int) -> int:
        return self._margins[number] - self._margins[number + 1]

    def _gift(self, number: int) -> int:
        return gift(self._positions[number], self._game.lines[number])

    def _is_big_gift(self, number: int) -> bool:
        position = self._positions[number]
        had_a_choice = safe_lines(position) and not offer(position).boxes
        return bool(had_a_choice) and self._gift(number) >= 3 and self._cost(number) > 0

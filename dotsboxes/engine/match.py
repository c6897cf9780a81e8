"""Two engines play each other: each opening from both sides, on equal time."""

import itertools
import math
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from dotsboxes.engine.client import EngineClient, EngineError
from dotsboxes.engine.protocol import write_clock
from dotsboxes.i18n import _
from dotsboxes.records.clock import Clock, TimeControl
from dotsboxes.rules import Game, Grid, Line, Player
from dotsboxes.rules.chains import safe_lines

_A, _B = 0, 1
_POLL_SECONDS = 0.1
_CONFIDENCE = 1.96  # standard deviations, for 95%


class Contestant(NamedTuple):
    name: str
    command: Sequence[str]
    settings: Mapping[str, int]


@dataclass(frozen=True)
class MatchTerms:
    grid: Grid
    games: int
    milliseconds: int
    patience: float  # seconds past the time for a move, after which an engine has hung
    opening_lines: int = 2
    seed: int = 0
    control: TimeControl | None = None  # in place of the time for a move


class MatchGame(NamedTuple):
    number: int
    game: Game
    a_played: Player
    points: float  # that A scored
    forfeit: str = ""  # why, if the game was not played out
    clock: Clock | None = None  # at the end


class _OutOfTimeError(EngineError):
    pass


def play_match(
    a: Contestant,
    b: Contestant,
    terms: MatchTerms,
    jobs: int,
    report: Callable[[MatchGame], None],
    is_cancelled: threading.Event,
) -> None:
    """Plays `jobs` games at a time, each job with its own pair of engines."""
    numbers, lock = iter(range(terms.games)), threading.Lock()
    pairs = [
        (EngineClient(a.command), EngineClient(b.command)) for _ in range(min(jobs, terms.games))
    ]

    def play_some(clients: tuple[EngineClient, EngineClient]) -> None:
        with clients[0], clients[1]:
            for number in numbers:
                outcome = _play_game(number, (a, b), clients, terms)
                if is_cancelled.is_set():
                    return
                with lock:
                    report(outcome)

    with ThreadPoolExecutor(jobs) as pool:
        players = [pool.submit(play_some, pair) for pair in pairs]
        # On Windows, Ctrl+C is heard only between one wait and the next.
        while wait(players, _POLL_SECONDS).not_done and not is_cancelled.is_set():
            if any(player.done() and player.exception() for player in players):
                is_cancelled.set()
        for client in itertools.chain(*pairs):
            client.shut_down()
        for player in players:
            player.result()


def _play_game(
    number: int, sides: Sequence[Contestant], clients: Sequence[EngineClient], terms: MatchTerms
) -> MatchGame:
    game, a_plays = _opening(terms, number // 2), Player(number % 2)
    patience = terms.milliseconds / 1000 + terms.patience
    asked, clock = _A, Clock.full(terms.control) if terms.control else None
    try:
        for asked in (_A, _B):
            seed = Random(f"{terms.seed} {number} {asked}").getrandbits(31)
            clients[asked].get_ready({"Seed": seed, **sides[asked].settings}, new_game=True)
        while not game.is_over:
            asked = _A if game.turn == a_plays else _B
            if clock:
                line, clock = _ask_on_the_clock(clients[asked], game, clock)
            else:
                line = clients[asked].ask(game, f"movetime {terms.milliseconds}", patience).line
            assert line
            game = game.play(line)
    except EngineError as error:
        if clock and isinstance(error, _OutOfTimeError):
            clock = clock.with_left(game.turn, 0)
        points = 1 if asked == _B else 0
        return MatchGame(number, game, a_plays, points, f"{sides[asked].name}: {error}", clock)
    points_by_winner = {a_plays: 1, None: 0.5, a_plays.other: 0}
    return MatchGame(number, game, a_plays, points_by_winner[game.winner], clock=clock)


def _ask_on_the_clock(client: EngineClient, game: Game, clock: Clock) -> tuple[Line | None, Clock]:
    """The increment comes after a whole turn, as in the window."""
    left, increment = clock.left[game.turn], clock.control.increment
    line, end = None, time.monotonic() + left
    try:
        line = client.ask(game, write_clock(clock), left).line
    except EngineError:
        if time.monotonic() < end:
            raise
    if not line or (left := end - time.monotonic()) <= 0:
        raise _OutOfTimeError(_("It ran out of time."))
    is_turn_over = not game.position.closed_by(line)
    return line, clock.with_left(game.turn, left + increment * is_turn_over)


def _opening(terms: MatchTerms, number: int) -> Game:
    game, dice = Game.new(terms.grid), Random(f"{terms.seed} {number}")
    while len(game.moves) < terms.opening_lines and (lines := safe_lines(game.position)):
        game = game.play(dice.choice(lines))
    return game


class Score(NamedTuple):
    """The games that contestant A won, drew and lost."""

    wins: int
    draws: int
    losses: int

    @classmethod
    def of(cls, outcomes: Sequence[MatchGame]) -> "Score":
        points = [outcome.points for outcome in outcomes]
        return cls(points.count(1), points.count(0.5), points.count(0))

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def share(self) -> float:
        return self.points / sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """Gives Wilson's interval of the share, which stays honest near 0 and 100%."""
        games, share = sum(self), self.share
        weight = _CONFIDENCE**2 / games
        variance = share * (1 - share) - self.draws / games / 4
        reach = math.sqrt(weight * variance + weight**2 / 4)
        low, high = ((share + weight / 2 + side * reach) / (1 + weight) for side in (-1, 1))
        return (low if self.points else 0, high if share < 1 else 1)


def elo(share: float) -> float:
    if share <= 0 or share >= 1:
        return math.copysign(math.inf, share - 0.5)
    return 400 * math.log10(share / (1 - share))

"""Level 6 by itself: whether its clock is well spent, and small boards are known."""

import argparse
import math
import time
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from benchmarks.cores import on_every_core
from dotsboxes.engine.client import EngineClient
from dotsboxes.engine.match import Score
from dotsboxes.rules import Game, Grid, Player
from dotsboxes.rules.chains import offer, safe_lines


def pacing(options: argparse.Namespace) -> None:
    """Against the same engine, told to spread the same clock evenly."""

    def points(engine: EngineClient, number: int) -> float:
        dice, ours = Random(f"{options.seed} {number // 2}"), Player(number % 2)
        game, left = Game.new("6x6"), [float(options.milliseconds)] * 2
        for _ in range(2):
            game = game.play(dice.choice(safe_lines(game.position)))
        other = others[engine]
        for each in (engine, other):
            each.get_ready({"Threads": 1, "Seed": number}, new_game=True)
        while not game.is_over:
            turn, began = game.turn, time.perf_counter()
            if turn == ours:
                line = engine.ask(game, f"p{turn + 1}time {left[turn]:.0f}").line
            else:
                line = other.ask(game, f"movetime {_even_share(game, left[turn]):.0f}").line
            left[turn] = max(0, left[turn] - 1000 * (time.perf_counter() - began))
            assert line
            game = game.play(line)
        return {ours: 1, None: 0.5, ours.other: 0}[game.winner]

    others: dict[EngineClient, EngineClient] = defaultdict(EngineClient)
    results = on_every_core(points, options.games)
    for other in others.values():
        other.shut_down()
    score = Score(results.count(1), results.count(0.5), results.count(0))
    low, high = score.interval
    print(f"Pacing takes {score.share:.1%} ({low:.0%} to {high:.0%}) of {options.games} games")


def _even_share(game: Game, left: float) -> float:
    """About half of all lines are drawn after the game is solved, and cost no time."""
    position = game.position
    moves = max(3, (len(position.open_lines) - len(position.grid.lines) // 2) // 2)
    return left / moves / (20 if offer(position).free else 1)


def small_boards(options: argparse.Namespace) -> None:
    """On the default settings. A move is perfect if its margin is proven."""
    dice = Random(options.seed)
    with EngineClient() as engine:
        for size in ("4x4", "5x4", "4x5", "6x3", "6x4", "4x6", "5x5"):
            empty = Game.new(Grid.parse(size))
            firsts = [
                _proof_seconds(engine, empty.play(line)) for line in empty.position.open_lines
            ]
            later = [
                is_proven
                for number in range(options.games)
                for is_proven in _against_chance(engine, empty, Player(number % 2), dice)
            ]
            print(
                f"{size}: the slowest first line is proven in {max(firsts):.2f} s."
                f" {later.count(False)} of {len(later)} early moves are not proven in time.",
                flush=True,
            )


def _proof_seconds(engine: EngineClient, game: Game) -> float:
    engine.get_ready({}, new_game=True)
    began = time.perf_counter()
    is_proven = engine.ask(game, "").is_proven
    return time.perf_counter() - began if is_proven else math.inf


def _against_chance(engine: EngineClient, game: Game, ours: Player, dice: Random) -> Iterator[bool]:
    """Whether each of our early moves is proven."""
    engine.get_ready({}, new_game=True)
    while len(game.moves) < 12:
        line = None
        if game.turn == ours:
            answer = engine.ask(game, "")
            line = answer.line
            yield answer.is_proven
        game = game.play(line or dice.choice(game.position.open_lines))

"""How strong each rung is, against a beginner and against the one below."""

import argparse
import itertools
from random import Random

from benchmarks import rival
from dotsboxes.engine.client import OUR_ENGINE, EngineClient
from dotsboxes.engine.match import Contestant, MatchTerms, Score, elo
from dotsboxes.players.levels import LADDER, LEVELS, Rung
from dotsboxes.rules import Game, Grid, Player


def beginner(_options: argparse.Namespace) -> None:
    games, dice = 1000, Random(1)
    with EngineClient() as engine:
        for size in (3, 4):
            wins = 0
            for number in range(games):
                engine.get_ready({"Level": 1, "Seed": number})
                game, child = Game.new(Grid(size, size)), Player(number % 2)
                while lines := game.position.open_lines:
                    captures = [line for line in lines if game.position.closed_by(line)]
                    line = None if game.turn == child else engine.ask(game, "").line
                    game = game.play(line or dice.choice(captures or lines))
                wins += game.winner == child
            print(f"{size}x{size}: the beginner wins {wins / games:.1%} of {games} games")


def _score(a: Rung, b: Rung, grid: Grid, games: int, seed: int = 1) -> Score:
    one, other = (Contestant("", OUR_ENGINE, {"Rung": each.number}) for each in (a, b))
    return Score.of(rival.match(one, other, MatchTerms(grid, games, 200, 5, seed=seed)))


def ratings(_options: argparse.Namespace) -> None:
    """Level 1 is 400. Half a draw is added to each match, so that a clean sweep has an Elo too."""
    for size, games in ((3, 200), (4, 200), (5, 100), (6, 100)):
        found, usual = [400.0], [Rung.at_step(level, None) for level in LEVELS]
        for below, rung in itertools.pairwise([*usual, LADDER[-1]]):
            points = _score(rung, below, Grid(size, size), games).points
            found.append(found[-1] + max(0, elo((points + 0.5) / (games + 1))))
        print(f"{size}x{size}: {[int(round(each, -1)) for each in found]}", flush=True)


def rungs(options: argparse.Namespace) -> None:
    for below, rung in itertools.pairwise(LADDER):
        if rung.level in options.levels:
            share = _score(rung, below, Grid(6, 6), 200, options.seed).share
            print(f"{rung.number:2} {rung.label:17} {share:.1%}", flush=True)

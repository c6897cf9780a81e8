"""Level 6 beside another engine, such as an earlier release, in one run."""

import argparse
import os
import shlex
import statistics
import sys
import threading
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from benchmarks import proven
from benchmarks.cores import CORES
from dotsboxes.engine.client import OUR_ENGINE, EngineClient
from dotsboxes.engine.match import Contestant, MatchGame, MatchTerms, Score, play_match
from dotsboxes.rules import Game, Grid, Player
from dotsboxes.rules.chains import safe_lines

_QDAB = Path(__file__).parents[1] / "qdab.py"


def kept(options: argparse.Namespace) -> None:
    """Asks each engine in turn for a move in each of the table's one-box wins."""
    cases = [each for each in proven.read(options.file) if each.best]
    with EngineClient() as ours, EngineClient(shlex.split(options.against)) as other:
        thrown = {ours: 0, other: 0}
        for seed in range(options.runs):
            for case in cases:
                for engine in thrown:
                    engine.get_ready({"Threads": options.threads, "Seed": seed}, new_game=True)
                    line = engine.ask(case.game, f"movetime {options.movetime}").line
                    thrown[engine] += line not in case.best
    tries = options.runs * len(cases)
    for name, count in zip(("Ours", "The other"), thrown.values(), strict=True):
        print(f"{name} keeps {1 - count / tries:.1%}, and throws away {count} of {tries}")


def solve(options: argparse.Namespace) -> None:
    """Times each engine in turn on each of the table's one-box wins."""
    with EngineClient() as ours, EngineClient(shlex.split(options.against)) as other:
        settings = {"Threads": options.threads}
        times = [
            [_proof_seconds(engine, case.game, settings, case.least) for engine in (ours, other)]
            for case in proven.read(options.file)
            if case.best
        ]
    our_mean, their_mean = map(statistics.geometric_mean, zip(*times, strict=True))
    print(f"Ours {our_mean:.3f} s, the other {their_mean:.3f} s: {our_mean / their_mean:.2f} times")


def duel(options: argparse.Namespace) -> None:
    ours, other = [
        Contestant("", command, {"Rung" if options.rung else "Level": options.rung or 6})
        for command in (OUR_ENGINE, shlex.split(options.against))
    ]
    terms = MatchTerms(
        Grid.parse(options.size), options.games, options.movetime, 5, options.opening, options.seed
    )
    played = match(ours, other, terms)
    _tell("Ours", Score.of(played))
    for side in Player:
        name = f"As the {side.name.lower()} player it"
        _tell(name, Score.of([each for each in played if each.a_played == side]))


def match(a: Contestant, b: Contestant, terms: MatchTerms) -> list[MatchGame]:
    """Plays a game on each core, with one thread for each engine."""
    played: list[MatchGame] = []
    a, b = (each._replace(settings={"Threads": 1, **each.settings}) for each in (a, b))
    play_match(a, b, terms, len(CORES), played.append, threading.Event())
    if forfeits := [each.forfeit for each in played if each.forfeit]:
        raise SystemExit(f"{len(forfeits)} games were forfeited. {forfeits[0]}")
    return played


def qdab(options: argparse.Namespace) -> None:
    """Each game has a core. It ends once ours has proven its win, since QDab then thinks on."""
    numbers = iter(range(options.games))

    def some(core: int) -> list[bool]:
        os.sched_setaffinity(0, {core})
        command = [sys.executable, str(_QDAB), str(options.folder)]
        with EngineClient() as ours, EngineClient(command) as other:
            return [_wins(ours, other, number) for number in numbers]

    with ThreadPoolExecutor(len(CORES)) as pool:
        wins = sum(map(sum, pool.map(some, CORES)))
    _tell("Ours", Score(wins, 0, options.games - wins))


def _wins(ours: EngineClient, other: EngineClient, number: int) -> bool:
    game, our_side, dice = Game.new("6x6"), Player(number % 2), Random(number // 2)
    for _ in range(2):
        game = game.play(dice.choice(safe_lines(game.position)))
    for engine in (ours, other):
        engine.get_ready({"Threads": 1, "Seed": number}, new_game=True)
    while not game.is_over:
        answer = (ours if game.turn == our_side else other).ask(game, "movetime 200")
        if answer.chance == 100:
            return True
        game = game.play(str(answer.line))
    if game.winner != our_side:
        print(f"Lost as the {our_side.name.lower()} player: 6x6", *game.lines, flush=True)
    return game.winner == our_side


def _tell(who: str, score: Score) -> None:
    low, high = score.interval
    print(f"{who} takes {score.share:.1%} ({low:.0%} to {high:.0%}) of {sum(score)} games")


def _proof_seconds(
    engine: EngineClient, game: Game, settings: Mapping[str, int], margin: int
) -> float:
    engine.get_ready(settings, new_game=True)
    began = time.perf_counter()
    answer = engine.ask(game, "movetime 600000")
    if not answer.is_proven or answer.margin != margin:
        raise SystemExit(f"The margin after {game.lines} is {margin}, not as in {answer}")
    return time.perf_counter() - began

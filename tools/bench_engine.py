"""Measures the engine. Run it on an otherwise idle machine. docs/engine.md has the results.

Beside another UGI engine, which is named by --against CMD:
kept FILE                  the one-box wins that each keeps, in a table of proven positions
solve FILE                 the time to prove them
duel                       a match, of level 6 or of a --rung

qdab FOLDER                a match against QDab, which `qdab.py` starts from that folder

By itself:
chances [FILE …]           how many positions that level 6 calls 80% are proven wins, and so on
pacing                     its way with a clock, against spending the same time evenly
small                      whether level 6 is perfect on the small boards
beginner                   how a player who only takes boxes does against level 1
clock                      lateness, the answer to `stop`, each level's time a move, and memory
ladder                     each level's rating on each board, for `records/rating.py`
rungs [--levels N …]       what each rung takes from the one below it on 6x6
compile                    the first start, and a later one
"""

import argparse
import itertools
import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import psutil
from benchmarks import calibration, judgement, rival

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


def clock(_options: argparse.Namespace) -> None:
    with EngineClient() as engine:
        for level in range(1, 6):
            engine.get_ready({"Level": level})
            times = [t for size in (6, 6, 6, 9, 9) for t in _self_play(engine, size, 2000)]
            print(f"Level {level}: at most {max(times):.0f} ms for a move, of {len(times)}")
        engine.get_ready({"Level": 6})
        for movetime, sizes in ((10, (4, 6, 6, 9, 9)), (100, (6, 9)), (2000, (6,))):
            times = [t for size in sizes for t in _self_play(engine, size, movetime)]
            print(f"Level 6, movetime {movetime}: at most {max(times):.1f} ms, of {len(times)}")
        print(f"stop: answered in at most {max(_stop_delays(engine)):.1f} ms")
        print(f"Memory: {psutil.Process(engine.pid).memory_info().rss / 2**20:.0f} MiB")


def _self_play(engine: EngineClient, size: int, movetime: int) -> Iterator[float]:
    engine.get_ready({}, new_game=True)
    game = Game.new(Grid(size, size))
    while True:
        began = time.perf_counter()
        line = engine.ask(game, f"movetime {movetime}").line
        if line is None:
            return
        yield (time.perf_counter() - began) * 1000
        game = game.play(line)


def _stop_delays(engine: EngineClient) -> Iterator[float]:
    dice = Random(1)
    for _ in range(60):
        stop, delay, began = threading.Event(), dice.uniform(0.002, 0.2), time.perf_counter()
        threading.Timer(delay, stop.set).start()
        engine.ask(Game.new(dice.choice(["5", "6", "9"])), "infinite", stop=stop)
        yield (time.perf_counter() - began - delay) * 1000


def compile_time(_options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["DOTSBOXES_CACHE"] = cache
        for name, level in (("Level 3", 3), ("Level 6, first start", 6), ("Level 6, later", 6)):
            with EngineClient() as engine:
                began = time.perf_counter()
                engine.get_ready({"Level": level})
                print(f"{name}: ready in {time.perf_counter() - began:.2f} s")


def _score(a: Rung, b: Rung, grid: Grid, games: int, seed: int = 1) -> Score:
    one, other = (Contestant("", OUR_ENGINE, {"Rung": each.number}) for each in (a, b))
    return Score.of(rival.match(one, other, MatchTerms(grid, games, 200, 5, seed=seed)))


def ladder(_options: argparse.Namespace) -> None:
    """Level 1 is 400. Half a draw is added to each match, so that a clean sweep has an Elo too."""
    for size, games in ((3, 200), (4, 200), (5, 100), (6, 100)):
        ratings, usual = [400.0], [Rung.at_step(level, None) for level in LEVELS]
        for below, rung in itertools.pairwise([*usual, LADDER[-1]]):
            points = _score(rung, below, Grid(size, size), games).points
            ratings.append(ratings[-1] + max(0, elo((points + 0.5) / (games + 1))))
        print(f"{size}x{size}: {[int(round(each, -1)) for each in ratings]}", flush=True)


def rungs(options: argparse.Namespace) -> None:
    for below, rung in itertools.pairwise(LADDER):
        if rung.level in options.levels:
            share = _score(rung, below, Grid(6, 6), 200, options.seed).share
            print(f"{rung.number:2} {rung.label:17} {share:.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    commands = parser.add_subparsers(required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], None], **defaults: int | str
    ) -> argparse.ArgumentParser:
        """Each default is also a flag."""
        added = commands.add_parser(name)
        added.set_defaults(run=run)
        for flag, default in defaults.items():
            added.add_argument(f"--{flag}", type=type(default), default=default)
        return added

    kept = command("kept", rival.kept, movetime=200, threads=1, runs=1)
    solve = command("solve", rival.solve, threads=1)
    duel = command("duel", rival.duel, size="6x6", games=200, movetime=200, opening=2, seed=1)
    duel.add_argument("--rung", type=int)
    for each in (kept, solve):
        each.add_argument("file", type=Path, help="a table, as in benchmarks/positions/")
    for each in (kept, solve, duel):
        each.add_argument("--against", required=True, metavar="CMD")
    command("qdab", rival.qdab, games=200).add_argument("folder", type=Path)
    command("chances", calibration.chances).add_argument("files", type=Path, nargs="*")
    command("pacing", judgement.pacing, games=400, milliseconds=1000, seed=1)
    command("small", judgement.small_boards, games=10, seed=2)
    command("rungs", rungs, seed=1).add_argument("--levels", type=int, nargs="+", default=LEVELS)
    command("beginner", beginner)
    command("clock", clock)
    command("ladder", ladder)
    command("compile", compile_time)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()

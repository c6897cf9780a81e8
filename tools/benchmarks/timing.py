"""How promptly the engine starts and answers."""

import argparse
import os
import tempfile
import threading
import time
from collections.abc import Iterator
from random import Random

import psutil

from dotsboxes.engine.client import EngineClient
from dotsboxes.rules import Game, Grid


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

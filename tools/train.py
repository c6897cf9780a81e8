"""Teaches the engine's networks by self-play, and writes them to `networks.bin` in FOLDER.

Each round plays some games with the networks as they are, and learns from the latest samples. Its
state is kept in FOLDER, so it can be stopped at any time, and the same command goes on from there.
docs/training.md has the method and the time.
"""

import argparse
import io
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its matrices are too small to share.

import numpy as np
from learning import games
from learning.pool import SamplePool
from learning.search_memory import Sample, SearchMemory, networks_array
from learning.trainer import BATCH, Trainer
from learning.weights import Weights

from dotsboxes.engine.compiled.jit import Array
from dotsboxes.engine.compiled.network import WEIGHTS
from dotsboxes.engine.native import trained_data
from dotsboxes.engine.native.layout import NETWORKS, SMALL_BOXES
from dotsboxes.engine.search.reduced import survey
from dotsboxes.rules import Grid, Position
from dotsboxes.system.files import write_atomically

THREADS = 2
REUSE = 9  # how often a sample is learned from, on average
COOLING = 0.2  # of the rounds, in which the rate falls to nothing
# How often each board is played, and the most chains from which most of its games are learned.
BOARDS = {
    "5x5": (4, 48),
    "6x4": (1, 44),
    "6x5": (5, 54),
    "6x6": (62, 64),
    "7x7": (5, 84),
    "8x8": (2, 100),
    "9x9": (14, 120),
    "9x4": (1, 60),
    "9x6": (1, 90),
    "9x3": (1, 46),
}
FROM_THE_START = 0.01  # of the games
SOLVED_FROM = {18: 70, 20: 15, 22: 10, 23: 4, 24: 1}  # chains, in so many games of 100


def some_games(memory: SearchMemory, options: argparse.Namespace, seed: list[int]) -> Array:
    dice, count = np.random.default_rng(seed), options.games // THREADS
    shares, most = np.array([BOARDS[size] for size in options.boards]).T
    graphs = [survey(Position(Grid.parse(size)))[0].graph for size in options.boards]
    chosen = dice.choice(len(graphs), count, p=shares / shares.sum())
    plans = np.zeros(count, games.PLAN)
    plans["board"] = np.frombuffer(b"".join(map(bytes, graphs)), games.PLAN["board"])[chosen]
    plans["start"] = dice.triangular(24, 0.55 * most[chosen], most[chosen])
    plans["start"][dice.random(count) < FROM_THE_START] = 1000
    solved_from = dice.choice(list(SOLVED_FROM), count, p=np.divide([*SOLVED_FROM.values()], 100))
    plans["solved_from"] = np.where(
        plans["board"]["boxes"] <= SMALL_BOXES, solved_from, min(SOLVED_FROM)
    )
    samples = np.zeros(games.MOST_SAMPLES * count, np.dtype(Sample))
    return samples[: games.play(memory, plans, options.visits, samples)]


class Training:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options, self._checkpoint = options, options.folder / "checkpoint.npz"
        dice = np.random.default_rng(options.seed)
        starts = [Weights.at_random(dice) for _ in range(NETWORKS)]
        if options.start:
            packed = np.frombuffer(bytes(trained_data.read(options.start)), WEIGHTS)
            starts = [Weights.unpack(each) for each in np.resize(packed, NETWORKS)]
        options.folder.mkdir(parents=True, exist_ok=True)
        self._trainers = [Trainer(start) for start in starts]
        is_new = not self._checkpoint.exists()
        self._pools = [
            SamplePool(each, options.folder, options.pool, is_new=is_new)
            for each in range(NETWORKS)
        ]
        self._playing = networks_array(NETWORKS)
        self.rounds = np.zeros((), int)  # that are done
        if not is_new:
            for array, saved in zip(self._state, np.load(self._checkpoint).values(), strict=True):
                array[...] = saved
        self._pack()
        seeds = (options.seed << 16) + int(self.rounds) * THREADS + np.arange(THREADS)
        self._memories = [SearchMemory.using(self._playing, int(seed), 1 << 25) for seed in seeds]

    def do_round(self, threads: ThreadPoolExecutor) -> str:
        """Returns each network's losses on the new samples, before it learned from them."""
        played = threads.map(
            lambda at: some_games(self._memories[at], self._options, self._seed(at)), range(THREADS)
        )
        samples = np.concatenate(list(played))
        reports = list(threads.map(lambda network: self._learn(network, samples), range(NETWORKS)))
        self.rounds += 1
        self._pack()
        output = self._options.output or self._options.folder / trained_data.NETWORKS_FILE.name
        trained_data.write(output, self._playing.tobytes())
        content = io.BytesIO()
        np.savez(content, *self._state)
        write_atomically(self._checkpoint, content.getvalue())
        return "  ".join(reports)

    def _learn(self, network: int, samples: Array) -> str:
        trainer, pool = self._trainers[network], self._pools[network]
        dice, new = np.random.default_rng(self._seed(THREADS + network)), pool.add(samples)
        if not len(new):
            return "not played"
        losses = trainer.losses(pool.samples, dice.permutation(new)[: 2 * BATCH])
        rate = self._options.rate * min(1, (1 - int(self.rounds) / self._options.rounds) / COOLING)
        for _ in range(-(-len(new) * REUSE // BATCH)):
            trainer.step(pool.samples, pool.draw(dice, BATCH), rate)
        return f"{pool.count:9,} {losses.value:.3f} {losses.move:.3f}"

    def _seed(self, job: int) -> list[int]:
        return [self._options.seed, int(self.rounds), job]

    def _pack(self) -> None:
        for trainer, packed in zip(self._trainers, self._playing, strict=True):
            trainer.average.pack(packed)

    @property
    def _state(self) -> list[Array]:
        learned = (array for trainer in self._trainers for array in trainer.state)
        return [self.rounds, *(pool.count for pool in self._pools), *learned]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--games", type=int, default=1600, help="in a round")
    parser.add_argument("--visits", type=int, default=64, help="for each move")
    parser.add_argument("--boards", nargs="+", choices=BOARDS, default=list(BOARDS))
    parser.add_argument("--rate", type=float, default=0.004, help="of learning")
    parser.add_argument("--pool", type=int, default=1_000_000, help="samples for each network")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="networks to begin with, in place of nothing")
    parser.add_argument("--output", type=Path, help="FOLDER/networks.bin, unless given")
    options = parser.parse_args()
    training = Training(options)
    print("For each network: its samples so far, and its losses on the new values and moves.")
    with ThreadPoolExecutor(THREADS) as threads:
        while training.rounds < options.rounds:
            began, report = time.process_time(), training.do_round(threads)
            print(f"{training.rounds:4} {time.process_time() - began:3.0f} s  {report}", flush=True)


if __name__ == "__main__":
    main()

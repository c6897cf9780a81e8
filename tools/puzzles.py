"""Makes assets/puzzles.tsv. The same seed and engine make the same file, on any machine.

It plays sensible random games, and keeps positions in which few lines win. A grade is the lowest
level that always finds one of them; the two lowest levels share the first grade.
"""

import argparse
import csv
import itertools
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from dotsboxes.engine import simple
from dotsboxes.engine.answer import Answer, Lines
from dotsboxes.engine.client import EngineClient
from dotsboxes.rules import Dot, Game, Line, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.advice import Idea, advise
from dotsboxes.teaching.analysis import gift

OUTPUT = Path(__file__).resolve().parent.parent / "assets" / "puzzles.tsv"
SIZES = ("3x3", "4x3", "4x4", "4x4", "5x4", "5x4", "5x5", "5x5", "5x5", "6x5", "6x6", "6x6", "6x6")
PER_GRADE = 32
MOST_OF_A_THEME = {1: 13, 2: 8, 3: 11, 4: 14, 5: 14}  # within each grade
MOST_OF_A_SIZE = 12
MOST_SOLUTIONS = 3
FEWEST_LINES = 5
NODES = 700_000  # to prove every line; about half a second on one thread
TRIES = 12  # for a level to find a solution every time


class Found(NamedTuple):
    grade: int
    theme: Idea
    game: Game
    solutions: list[Line]


class Maker:
    def __init__(self, solver: EngineClient, player: EngineClient) -> None:
        self._solver = solver
        self._player = player

    def examine(self, game: Game) -> Found | None:
        position = game.position
        self._solver.get_ready({"Threads": 1, "Hash": 8}, new_game=True)
        if (self._analyse(position, "one", 0).margin or 0) <= 0:
            return None
        self._solver.get_ready({}, new_game=True)
        values = self._analyse(position, "all", 0).values
        solutions = [line for line in values if values[line] > 0]
        most = min(MOST_SOLUTIONS, len(values) // 3)
        if len(values) < len(position.open_lines) or not 0 < len(solutions) <= most:
            return None
        if len({(gift(position, line), bool(position.closed_by(line))) for line in solutions}) > 1:
            return None  # It would have no one theme.
        theme = advise(position, self._analyse, 0).idea
        return Found(self._grade(game, solutions), theme, game, solutions)

    def _analyse(self, position: Position, lines: Lines, seconds: float) -> Answer:
        """By nodes and not by time, so that every machine finds the same."""
        return self._solver.ask(Game.new(position), f"nodes {NODES} lines {lines}")

    def _grade(self, game: Game, solutions: list[Line]) -> int:
        def finds(level: int, seed: int) -> bool:
            self._player.get_ready({"Level": level, "Seed": seed})
            return self._player.ask(game, "infinite").line in solutions

        levels = (level for level in range(2, 6) if all(finds(level, s) for s in range(TRIES)))
        return next(levels, 6) - 1


def candidates(dice: Random) -> Iterator[list[Game]]:
    """For each game, a few of its positions."""
    while True:
        game, moments = Game.new(dice.choice(SIZES)), []
        while len(game.position.open_lines) >= FEWEST_LINES:
            on_offer, safe = offer(game.position), len(safe_lines(game.position))
            if on_offer.free:  # A puzzle that starts by taking is only worth it if it is tiny.
                weight = 0.3 * (len(game.grid.boxes) <= 9)
            else:
                weight = (6 if on_offer.spare == 4 else 1) * (safe <= 20)
            moments += [(dice.random() ** (1 / weight), game)] if weight else []
            game = game.play(simple.crafty(game.position, dice))
        yield [game for _, game in sorted(moments, key=lambda moment: -moment[0])[:4]]


def fingerprint(position: Position) -> str:
    """The same for a position however it is turned or mirrored."""
    width, height = position.grid.columns - 1, position.grid.rows - 1
    pictures = []
    for mirrors, flips, turns in itertools.product((False, True), repeat=3):
        order = -1 if turns else 1
        lines = [
            sorted(
                Dot(*(width - x if mirrors else x, height - y if flips else y)[::order])
                for x, y in line
            )
            for line in position.drawn
        ]
        pictures.append(((width, height)[::order], sorted(lines)))
    return f"{zlib.crc32(repr(min(pictures)).encode()):08x}"


def make(seed: int, maker: Maker) -> list[Found]:
    kept: dict[str, Found] = {}
    counts: Counter[tuple[int, object]] = Counter()
    for games in candidates(Random(seed)):
        for found in filter(None, map(maker.examine, games)):
            grade, key = found.grade, fingerprint(found.game.position)
            limits = {
                None: PER_GRADE,
                found.theme: MOST_OF_A_THEME[grade],
                found.game.grid: MOST_OF_A_SIZE,
            }
            if key not in kept and all(counts[grade, kind] < most for kind, most in limits.items()):
                kept[key] = found
                counts.update((grade, kind) for kind in limits)
                print(len(kept), grade, found.theme, found.game.grid, flush=True)
                break  # Two from one game would look alike.
        if len(kept) == PER_GRADE * len(MOST_OF_A_THEME):
            break
    return sorted(
        kept.values(), key=lambda found: (found.grade, len(found.game.position.open_lines))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    with EngineClient() as solver, EngineClient() as player:
        puzzles = make(parser.parse_args().seed, Maker(solver, player))
    with OUTPUT.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, delimiter="\t", lineterminator="\n")
        table.writerow(["id", "grade", "theme", "size", "solutions", "moves"])
        for grade, theme, game, solutions in puzzles:
            lines = (" ".join(map(str, each)) for each in (solutions, game.lines))
            table.writerow([fingerprint(game.position), grade, theme, game.grid, *lines])


if __name__ == "__main__":
    main()

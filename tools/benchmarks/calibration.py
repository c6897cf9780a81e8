"""Whether level 6's chances are true: of the positions that it calls 80%, are 80% wins?"""

import argparse
import statistics
from collections.abc import Iterator
from random import Random

from benchmarks import proven
from benchmarks.cores import on_every_core
from benchmarks.proven import ProvenPosition
from dotsboxes.engine.answer import names_winner
from dotsboxes.engine.client import EngineClient
from dotsboxes.rules.chains import safe_lines

_BAND = 20  # in a hundred


def chances(options: argparse.Namespace) -> None:
    """Asks with no book. Where the engine proves the winner in its time, there is no guess."""
    everything = []
    for file in options.files or sorted(proven.FOLDER.glob("*.tsv")):
        cases = proven.read(file)
        _tell(file.stem, guesses := _guesses([*cases, *followers(cases)]))
        everything += guesses
    _tell("All", everything)


def followers(cases: list[ProvenPosition]) -> Iterator[ProvenPosition]:
    """Yields each one-box win after a safe line that keeps it, and after one that does not."""
    dice = Random(1)
    for game, least, _most, best in cases:
        safe, most = safe_lines(game.position), len(game.grid.boxes)
        for keeps, bounds in ((True, (-1, -1)), (False, (1, most))):
            if best and least == 1 and (lines := [x for x in safe if (x in best) == keeps]):
                yield ProvenPosition(game.play(dice.choice(lines)), *bounds)


def _tell(name: str, guesses: list[tuple[int, int]]) -> None:
    bands: list[list[tuple[int, int]]] = [[] for _ in range(100 // _BAND)]
    for called, true in guesses:
        bands[called // _BAND].append((called, true))
    print(f"{name:22}", *map(_in_short, bands), sep=" | ", flush=True)


def _guesses(cases: list[ProvenPosition]) -> list[tuple[int, int]]:
    def ask(engine: EngineClient, number: int) -> tuple[int, int] | None:
        engine.get_ready({"Book": 0, "Seed": number}, new_game=True)
        answer = engine.ask(cases[number].game, "movetime 200")
        if answer.chance is None or names_winner(answer.chance) or answer.is_proven:
            return None
        return answer.chance, cases[number].chance

    return [pair for pair in on_every_core(ask, len(cases)) if pair]


def _in_short(pairs: list[tuple[int, int]]) -> str:
    """Gives the mean that was called, the share that was won, and the count."""
    if not pairs:
        return f"{'':16}"
    called, true = map(statistics.mean, zip(*pairs, strict=True))
    return f"{called:2.0f}: {true:3.0f}% of {len(pairs):4}"

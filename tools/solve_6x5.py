"""Proves that the empty 6x5 is a draw. It takes hours, and goes on from its file if it is stopped.

The solver alone shows that the first player cannot win. This only chooses what it proves first, so
that one proof serves two lines. `mirror_proof.py` then shows that they need not lose.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mirror_proof import MirrorProof

from dotsboxes.cli.common import CommandError
from dotsboxes.cli.proving import Proving, proving
from dotsboxes.engine.player import Options
from dotsboxes.rules import Game, Position

_EMPTY = Game.new("6x5")
# Of the 14 different first lines, each of a pair answers the other.
_PAIRS = (
    *("a2-b2 b2-b3", "c2-c3 b2-b3", "c3-d3 c2-d2", "b3-c3 b2-b3"),
    *("c1-d1 c1-c2", "a2-a3 a3-b3", "b1-c1 b2-c2", "a1-b1 b1-b2"),
)


def is_a_draw(work: Proving, start: Game, pairs: tuple[str, ...]) -> bool:
    """Says whether both halves hold. If the second does not, another first line may still draw."""

    def tell(question: str, search: Callable[[Position], bool], position: Position) -> bool:
        is_so = work.see_through(partial(search, position), position)
        print(f"{question} {'Yes' if is_so else 'No'}, after {proof.nodes:,} nodes.", flush=True)
        return is_so

    proof = work.proof
    wins, mirror = partial(proof.reaches, margin=1), MirrorProof(start.grid, proof.reaches)
    for lines in pairs:
        tell(f"Can the first player win after {lines}?", wins, start.play(*lines.split()).position)
    if tell("Can they win from the start?", wins, start.position):
        return False
    centred = start.position.play(mirror.centre)
    return tell(f"Do they draw by {mirror.centre}?", mirror.holds, centred)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="that keeps the work")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--megabytes", type=int, default=8192)
    options = parser.parse_args()
    given = Options(threads=options.threads, hash=options.megabytes, has_book=False)
    try:
        with proving(given, options.file) as work:
            if not is_a_draw(work, _EMPTY, _PAIRS):
                sys.exit("That does not prove a draw.")
    except CommandError as error:
        sys.exit(str(error))
    print("6x5 is a draw.")


if __name__ == "__main__":
    main()

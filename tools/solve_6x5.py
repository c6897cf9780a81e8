"""Proves that the empty 6x5 is a draw. It takes hours, and goes on from its file if it is stopped.

The solver alone shows that the first player cannot win. This only chooses what it proves first, so
that one proof serves two lines. `mirror_proof.py` then shows that they need not lose.
"""

import argparse
import threading
from pathlib import Path

from mirror_proof import MirrorProof

from dotsboxes.engine import proof_file
from dotsboxes.engine.long_proof import LongProof
from dotsboxes.engine.player import Options
from dotsboxes.rules import Game

_EMPTY = Game.new("6x5")
# Of the 14 different first lines, each of a pair answers the other.
_PAIRS = (
    *("a2-b2 b2-b3", "c2-c3 b2-b3", "c3-d3 c2-d2", "b3-c3 b2-b3"),
    *("c1-d1 c1-c2", "a2-a3 a3-b3", "b1-c1 b2-c2", "a1-b1 b1-b2"),
)
_SAVING_SECONDS = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="that keeps the work")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--megabytes", type=int, default=8192)
    options = parser.parse_args()
    given = Options(threads=options.threads, hash=options.megabytes, has_book=False)
    proof = LongProof(given, lambda: None)
    if options.file.exists():
        proof.take_up(proof_file.read(options.file))
    saving = threading.Lock()

    def save() -> None:
        with saving:
            proof_file.write(options.file, proof.saved())

    def keep_saving() -> None:
        while not proof.stop.wait(_SAVING_SECONDS):
            save()

    def tell(question: str, is_so: bool) -> None:
        save()
        print(f"{question} {'Yes' if is_so else 'No'}, after {proof.nodes:,} nodes.", flush=True)

    threading.Thread(target=keep_saving, daemon=True).start()
    for lines in _PAIRS:
        position = _EMPTY.play(*lines.split()).position
        tell(f"Can the first player win after {lines}?", proof.reaches(position, 1))
    tell("Can they win from the empty board?", proof.reaches(_EMPTY.position, 1))
    mirror = MirrorProof(_EMPTY.grid, proof.reaches)
    tell(f"Do they draw by {mirror.centre}?", mirror.holds(_EMPTY.position.play(mirror.centre)))


if __name__ == "__main__":
    main()

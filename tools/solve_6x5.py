"""Proves that the empty 6x5 is a draw. It takes hours, and goes on from its file if it is stopped.

It only chooses what to prove first, so that one proof serves two lines. The last two questions
rest on the solver alone, and `dotsboxes solve` would answer them too, with more work.
"""

import argparse
import threading
from pathlib import Path

from dotsboxes.engine import proof_file
from dotsboxes.engine.long_proof import LongProof
from dotsboxes.engine.player import Options
from dotsboxes.rules import Game

# Of the 14 different first lines, each of a pair answers the other.
_NO_WIN = (
    *("a2-b2 b2-b3", "c2-c3 b2-b3", "c3-d3 c2-d2", "b3-c3 b2-b3"),
    *("c1-d1 c1-c2", "a2-a3 a3-b3", "b1-c1 b2-c2", "a1-b1 b1-b2"),
)
# The same for the 13 different replies to the central line.
_NO_LOSS = (
    *("c2-d2 c4-d4", "b3-c3 c2-c3", "a2-b2 b2-b3"),
    *("c1-d1 c1-c2", "a2-a3 a3-b3", "b1-c1 b2-c2", "a1-b1 b1-b2"),
)
_QUESTIONS = (*_NO_WIN, "", *(f"c3-d3 {each}" for each in _NO_LOSS), "c3-d3")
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

    threading.Thread(target=keep_saving, daemon=True).start()
    for lines in _QUESTIONS:
        can_win = proof.reaches(Game.new("6x5").play(*lines.split()).position, 1)
        save()
        verdict = "wins" if can_win else "cannot win"
        print(f"6x5 {lines}: the mover {verdict}, after {proof.nodes:,} nodes", flush=True)


if __name__ == "__main__":
    main()

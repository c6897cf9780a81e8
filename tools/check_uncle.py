"""Holds Uncle's praise, blame, counts and scores against the solver, and prints each false claim.

python tools/check_uncle.py lessons [STEP ...]      such as third-side/5, or third-side
python tools/check_uncle.py stories [--count 500]
python tools/check_uncle.py games [--count 500]     sayings, captions, Regions, results and reviews
python tools/check_uncle.py puzzles
"""

import argparse
from functools import lru_cache

from uncle import games, lessons, puzzles, stories

from dotsboxes import i18n
from dotsboxes.engine.answer import EngineAnswer, Lines
from dotsboxes.engine.client import EngineClient
from dotsboxes.rules import Game, Position
from dotsboxes.teaching.puzzles import built_in


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["lessons", "stories", "games", "puzzles"])
    parser.add_argument("steps", nargs="*", default=[""])
    parser.add_argument("--count", type=int, default=500, help="how many games")
    options = parser.parse_args()
    i18n.set_language("en")
    with EngineClient() as engine:
        engine.get_ready({"Level": 6, "Threads": 1, "Hash": 64})

        @lru_cache(100_000)
        def solve(position: Position, lines: Lines) -> EngineAnswer:
            return engine.ask(Game.new(position), f"infinite lines {lines}")

        def analyse(position: Position, lines: Lines, seconds: float) -> EngineAnswer:
            return solve(position, lines)

        if options.what == "lessons":
            steps = (s for s in lessons.drawn_steps() if s.id.startswith(tuple(options.steps)))
            parts = (lessons.claims_in(step, analyse) for step in steps)
        elif options.what == "puzzles":
            parts = (puzzles.claims_in(p, analyse) for p in built_in.puzzles())
        else:
            kind = stories if options.what == "stories" else games
            parts = (kind.claims_in(seed, analyse) for seed in range(options.count))
        count = false = 0
        for part in parts:
            for claim, is_so in part:
                count, false = count + 1, false + (not is_so)
                if not is_so:
                    print("FALSE", claim, flush=True)
    print(f"{count} claims, {false} false")
    return int(false > 0)


if __name__ == "__main__":
    raise SystemExit(main())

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
ladder                     each level's rating on each board, for `players/rating.py`
rungs [--levels N …]       what each rung takes from the one below it on 6x6
compile                    the first start, and a later one
"""

import argparse
from collections.abc import Callable
from pathlib import Path

from benchmarks import calibration, judgement, ladder, rival, timing

from dotsboxes.players.levels import LEVELS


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
    command("rungs", ladder.rungs, seed=1).add_argument(
        "--levels", type=int, nargs="+", default=LEVELS
    )
    command("beginner", ladder.beginner)
    command("clock", timing.clock)
    command("ladder", ladder.ratings)
    command("compile", timing.compile_time)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()

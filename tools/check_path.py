"""Plays simulated beginners through the program. docs/figures.md has the method and the results.

path   the tries that each chapter's match takes, as a mean and at most
free   how a child does who plays whomever Uncle suggests
"""

import argparse
import itertools
from statistics import mean, median

from beginners import walks
from beginners.child import STRENGTHS, Child

from dotsboxes.engine.player import EnginePlayer


def path(children: list[Child], options: argparse.Namespace) -> str:
    walked = [
        [
            tries
            for chapter in itertools.islice(
                walks.tries_on_the_path(child, options.bouts, eases=not options.no_easing),
                options.chapters,
            )
            for tries in chapter
        ]
        for child in children
    ]
    return " | ".join(f"{mean(each):.1f} ({max(each)})" for each in zip(*walked, strict=True))


def free(children: list[Child], options: argparse.Namespace) -> str:
    played = [walks.free_play(child, options.games) for child in children]
    losses, wins = (
        [
            max((len(list(run)) for won, run in itertools.groupby(each) if won == kind), default=0)
            for each in played
        ]
        for kind in (False, True)
    )
    last = (rung.number for child in children if (rung := child.results[-1].opponent.rung))
    return (
        f"first game won {mean(each[0] for each in played):.0%}"
        f" | all {mean(itertools.chain(*played)):.0%}"
        f" | losses running {median(losses):g} ({max(losses)})"
        f" | wins running {median(wins):g} ({max(wins)}) | paws at the end {median(last):g}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("walk", choices=("path", "free"))
    parser.add_argument("--children", type=int, default=20, help="of each strength")
    parser.add_argument("--chapters", type=int, default=6)
    parser.add_argument("--bouts", type=int, default=1, help="of each match, on boards up to 6x6")
    parser.add_argument("--games", type=int, default=30, help="of free play")
    parser.add_argument("--no-easing", action="store_true", help="keep a lost game as hard")
    options, engine = parser.parse_args(), EnginePlayer()
    for strength in STRENGTHS:
        children = [Child(strength, seed, engine) for seed in range(options.children)]
        walk = path if options.walk == "path" else free
        print(f"| {strength} | {walk(children, options)} |", flush=True)


if __name__ == "__main__":
    main()

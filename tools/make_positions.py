"""Adds proven positions to a table in `benchmarks/positions/`, until it has so many.

Each comes from a game of its own, which no training sees: by turns the Fox's, the Tiger's and
a hurried Dragon's. It can be stopped at any time, and goes on from the last row.
"""

import argparse
import itertools
from collections.abc import Callable
from pathlib import Path
from random import Random

from benchmarks import proven
from benchmarks.proven import ProvenPosition

from dotsboxes.engine import book
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.pacing import proof_nodes
from dotsboxes.engine.player import EnginePlayer, Options
from dotsboxes.engine.search.guess import explore, guess
from dotsboxes.engine.search.proof import Proof, gets
from dotsboxes.engine.search.reduced import Option, any_option, options_in, survey
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.players.levels import Rung
from dotsboxes.rules import Game, Grid, Position
from dotsboxes.rules.chains import offer, safe_lines

_LEVELS = (3, 5, 6)
_MOST_BEST = 8  # lines; a win that more will keep tells little, and is dear to list
_RANDOM_LINES = 4
_HURRIED_NODES = 30_000
_ORDERING_SHARE = 0.02  # of the work that a proof is expected to take
_TREE_NODES = 1 << 19


def chains_in(position: Position) -> int:
    return int(survey(position)[0].graph.count)


def lines_in(position: Position) -> int:
    return len(position.open_lines)


def game_until(
    player: EnginePlayer, grid: Grid, is_early: Callable[[Position], bool], level: int, dice: Random
) -> Game:
    """Plays games until one has no box on offer at the moment that it stops being early."""
    while True:
        options = Options(Rung(level), threads=1, hash=1, seed=dice.getrandbits(31), has_book=False)
        player.get_ready(options, lambda: None)
        game = Game.new(grid)
        while is_early(game.position):
            if len(game.moves) < _RANDOM_LINES:
                game = game.play(dice.choice(safe_lines(game.position)))
            else:
                answer = player.choose(game.position, options, Budget(nodes=_HURRIED_NODES))
                game = game.play(str(answer.line))
        if not offer(game.position).boxes:
            return game


def prove(searcher: Searcher, game: Game, *, with_best: bool) -> ProvenPosition:
    """Proves the winner. `with_best` also finds the winning lines of a one-box win, if few."""
    position = game.position
    searcher.is_within_book = book.covers(position.grid)
    searcher.begin(0)
    proof = Proof(searcher, searcher.look_up(position, _likeliest_first(searcher, position)))
    with searcher.spending(Budget()):
        proof.settle_result()
        if not with_best or proof.low != 1:
            return ProvenPosition(game, proof.low, proof.high)
        if any(gets(searcher, option, 3) for option in proof.options):
            return ProvenPosition(game, 3, proof.high)
        options = (any_option(position, line) for line in position.open_lines)
        winning = (option.line for option in options if gets(searcher, option, 1))
        best = tuple(itertools.islice(winning, _MOST_BEST + 1))
    return ProvenPosition(game, 1, 1, best if len(best) <= _MOST_BEST else ())


def _likeliest_first(searcher: Searcher, position: Position) -> list[Option]:
    """The tree's favourite move is usually the cheapest to prove, which halves the work."""
    nodes = int(proof_nodes(position) * _ORDERING_SHARE)
    explore(searcher, survey(position)[0], Budget(nodes=nodes))
    return sorted(options_in(position), key=lambda option: -guess(searcher, option).merit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=Grid.parse)
    parser.add_argument("open", type=int, nargs="+", help="lines; several are taken by turns")
    parser.add_argument("--chains", action="store_true", help="count open chains, not lines")
    parser.add_argument("--most-chains", type=int, default=144, help="skip harder positions")
    parser.add_argument("--positions", type=int, required=True)
    parser.add_argument("--best", action="store_true", help="find the lines that keep one-box wins")
    parser.add_argument("--file", type=Path, help="another table, such as one to tune on")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--megabytes", type=int, default=1024)
    options = parser.parse_args()
    ends = dict.fromkeys(map(str, (options.open[0], options.open[-1])))
    name = f"{options.size}-{'-to-'.join(ends)}" + "-chains" * options.chains
    count_open = chains_in if options.chains else lines_in
    file = options.file or proven.FOLDER / f"{name}.tsv"
    done = len(proven.read(file)) if file.exists() else 0
    player = EnginePlayer()
    player.get_ready(Options(hash=1), lambda: None)
    searcher = Searcher(options.threads, options.megabytes, _TREE_NODES)
    stages = itertools.cycle(itertools.product(options.open, _LEVELS))
    for number, (most, level) in itertools.islice(enumerate(stages), done, options.positions):

        def is_early(position: Position, most: int = most) -> bool:
            return count_open(position) > most

        dice = Random(f"{file.stem} {number}")
        games = (game_until(player, options.size, is_early, level, dice) for _ in itertools.count())
        game = next(each for each in games if chains_in(each.position) <= options.most_chains)
        proven.append(file, prove(searcher, game, with_best=options.best))
        print(f"{number + 1} of {options.positions}", flush=True)


if __name__ == "__main__":
    main()

"""Games and strategies that many tests share."""

import random
from pathlib import Path

from hypothesis import strategies as st

from dotsboxes.players.levels import LEVELS
from dotsboxes.players.profile import SYMBOLS
from dotsboxes.records.record import Colour, Record, Seat
from dotsboxes.rules import Game, Grid
from dotsboxes.rules.chains import safe_lines

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"

FIRST_GAME = "a1-b1 a1-a2 b1-c1 a2-a3 b2-c2 b2-b3 c2-c3 b3-c3 a3-b3 a2-b2 b1-b2 c1-c2".split()  # noqa: SIM905
NO_SAFE_LINE = (  # noqa: SIM905
    "d3-d4 a1-a2 a4-b4 a3-b3 b4-c4 c3-c4 d1-d2 c2-d2 a1-b1 b2-b3 b1-c1 d2-d3 b2-c2"
).split()
TRICK = [*NO_SAFE_LINE, "a2-a3", "a2-b2", "b1-b2"]
# Orange takes everything instead of playing the trick, and loses 4–5.
GREEDY = [*TRICK, "c1-c2", "c1-d1", "a3-a4", "b3-b4", "b3-c3", "c2-c3", "c3-d3", "c4-d4"]


def shuffled_lines(grid, seed):
    return random.Random(seed).sample(grid.lines, len(grid.lines))


def with_safe_lines(size, count, seed):
    """Safe lines are drawn at random, until so few are left."""
    game, dice = Game.new(size), random.Random(seed)
    while len(lines := safe_lines(game.position)) > count:
        game = game.play(dice.choice(lines))
    return game


grids = st.builds(Grid, st.integers(3, 9), st.integers(3, 9))


@st.composite
def games(draw, *, set_up=False):
    grid = draw(grids)
    lines = shuffled_lines(grid, draw(st.integers(0, 10**6)))
    begin = draw(st.integers(0, len(lines))) if set_up else 0
    before = Game.new(grid).play(*lines[:begin]).position
    return Game.new(before).play(*lines[begin : len(lines) - draw(st.integers(0, len(lines)))])


@st.composite
def records(draw):
    game = draw(games(set_up=True))
    seats = tuple(
        Seat(colour, symbol, draw(st.text()), draw(st.none() | st.sampled_from(LEVELS)))
        for colour, symbol in zip(
            draw(st.permutations(list(Colour))), draw(st.permutations(SYMBOLS)), strict=False
        )
    )
    numbers = st.integers(1, len(game.moves)) if game.moves else st.nothing()
    comments = draw(st.dictionaries(numbers, st.text(min_size=1), max_size=3 * bool(game.moves)))
    return Record(game, seats, draw(st.none() | st.dates()), draw(st.text()), comments)


# On 5x4, all that is left meets at the joint b2: a ring of three, and eight boxes to the border.
JOINTED = (
    *("a1-b1", "b1-c1", "c1-d1", "d1-e1", "e1-e2", "e2-e3", "e3-e4", "d4-e4", "c4-d4"),
    *("b4-c4", "a4-b4", "a3-b3", "b3-c3", "c3-d3", "d2-d3", "c1-c2", "a2-a3", "a1-a2"),
)

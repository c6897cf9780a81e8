"""The shortcut in the proof of 6x5, held to brute force on small boards and to the solver on it."""

import itertools
from random import Random

import pytest
import solve_6x5
from mirror_proof import MirrorProof

from dotsboxes.cli.proving import proving
from dotsboxes.engine.long_proof import LongProof
from dotsboxes.engine.player import Options
from dotsboxes.rules import Dot, Game, Grid, Line, Position
from dotsboxes.rules.chains import offer
from tests.oracle import margins


def brute_force(position, margin):
    return max(margins(position).values()) >= margin


def pairs_of(grid):
    """The line at the centre is in none."""

    def image(line):
        return Line.between(*(Dot(grid.columns - 1 - c, grid.rows - 1 - r) for c, r in line))

    return [(line, image(line)) for line in grid.lines if line < image(line)]


def level_positions(grid, sets_of_open_pairs):
    for left in sets_of_open_pairs:
        drawn = frozenset(grid.lines) - set(itertools.chain(*left))
        closed = sorted(box for box in grid.boxes if drawn.issuperset(box.sides))
        half = len(closed) // 2
        position = Position.set_up(grid, drawn, closed[:half], closed[half:])
        if not offer(position).boxes:
            yield position


def check(grid, sets_of_open_pairs, reaches):
    mirror, answers = MirrorProof(grid, reaches), set()
    for position in level_positions(grid, sets_of_open_pairs):
        answers.add(holds := mirror.holds(position))
        assert holds != reaches(position, 1)
    assert answers == {True, False}


@pytest.mark.parametrize(("size", "open_pairs"), [("4x3", 6), ("5x4", 5), ("6x3", 5)])
def test_it_agrees_with_brute_force_on_symmetric_positions(size, open_pairs):
    grid = Grid.parse(size)
    check(grid, itertools.combinations(pairs_of(grid), open_pairs), brute_force)


def test_it_agrees_with_the_solver_late_on_6x5_while_the_ring_is_whole():
    grid, dice, centre = Grid.parse("6x5"), Random(1), {*Line.parse("c3-d3")}
    ring = [pair for pair in pairs_of(grid) if centre & {*pair[0]}]
    others = [pair for pair in pairs_of(grid) if pair not in ring]
    solver = LongProof(Options(threads=1, hash=16, has_book=False), lambda: None)
    check(grid, (ring + dice.sample(others, 12) for _ in range(120)), solver.reaches)


@pytest.mark.parametrize(("size", "margin"), [("5x4", 0), ("4x3", -2)])
def test_both_halves_together_find_a_draw_only_where_there_is_one(size, margin, tmp_path):
    with proving(Options(threads=1, hash=16, has_book=False), tmp_path / "work") as work:
        assert solve_6x5.is_a_draw(work, Game.new(size), ("a1-b1 b1-b2",)) == (margin == 0)

"""The shortcut in the proof of 6x5, held to brute force on boards of its kind."""

import itertools

import pytest
from mirror_proof import MirrorProof

from dotsboxes.engine.long_proof import LongProof
from dotsboxes.engine.player import Options
from dotsboxes.rules import Dot, Grid, Line, Position
from dotsboxes.rules.chains import offer
from tests.oracle import margins


def brute_force(position, margin):
    return max(margins(position).values()) >= margin


def symmetric_positions(grid, centre, open_pairs):
    def image(line):
        return Line.between(*(Dot(grid.columns - 1 - c, grid.rows - 1 - r) for c, r in line))

    pairs = [(line, image(line)) for line in grid.lines if line < image(line)]
    for left in itertools.combinations(pairs, open_pairs):
        drawn = frozenset(grid.lines) - set(itertools.chain(*left))
        closed = sorted(box for box in grid.boxes if drawn.issuperset(box.sides))
        half = len(closed) // 2
        position = Position.set_up(grid, drawn, closed[:half], closed[half:])
        if centre in drawn and not offer(position).boxes:
            yield position


@pytest.mark.parametrize(("size", "open_pairs"), [("4x3", 6), ("5x4", 5), ("6x3", 5)])
def test_it_agrees_with_brute_force_on_symmetric_positions(size, open_pairs):
    mirror, answers = MirrorProof(grid := Grid.parse(size), brute_force), set()
    for position in symmetric_positions(grid, mirror.centre, open_pairs):
        answers.add(holds := mirror.holds(position))
        assert holds != brute_force(position, 1)
    assert answers == {True, False}


@pytest.mark.parametrize("size", ["4x3", "6x3"])
def test_it_agrees_with_the_solver_on_whole_boards(size):
    proof = LongProof(Options(threads=1, hash=16, has_book=False), lambda: None)
    mirror = MirrorProof(grid := Grid.parse(size), proof.reaches)
    position = Position(grid).play(mirror.centre)
    assert mirror.holds(position) != proof.reaches(position, 1)

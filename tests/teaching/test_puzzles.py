from dotsboxes.rules import Game
from dotsboxes.teaching.advice import Idea
from dotsboxes.teaching.puzzles import GRADES, puzzles
from tools.puzzles import fingerprint


def test_the_solutions_are_exactly_the_lines_that_win(analyse):
    for puzzle in puzzles():
        values = analyse(puzzle.game.position, "all", 0).values
        assert {str(line) for line in values if values[line] > 0} == set(puzzle.solutions)
        assert 0 < len(puzzle.solutions) <= 3


def test_there_are_plenty_and_no_two_are_alike():
    assert len({fingerprint(puzzle.game.position) for puzzle in puzzles()}) == len(puzzles()) >= 150
    assert {puzzle.grade for puzzle in puzzles()} == set(GRADES)
    assert {puzzle.theme for puzzle in puzzles()} >= set(Idea) - {Idea.ORDER}
    assert {"3x3", "6x6"} <= {str(puzzle.grid) for puzzle in puzzles()}


def test_a_fingerprint_ignores_turning_and_mirroring():
    def of(size, *moves):
        return fingerprint(Game.new(size).play(*moves).position)

    assert of("4x3", "a1-b1", "b1-b2") == of("4x3", "d3-c3", "c3-c2") == of("3x4", "a1-a2", "a2-b2")
    assert of("4x3", "a1-b1") != of("4x3", "a1-a2")

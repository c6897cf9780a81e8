import doctest
import re

import pytest
from hypothesis import given

import dotsboxes.rules
from dotsboxes.rules import (
    Box,
    Game,
    Grid,
    IllegalMoveError,
    Line,
    NotationError,
    Player,
    Position,
    RulesError,
)
from tests.games import FIRST_GAME, ROOT, TRICK, games


def count_from_scratch(grid, names):
    """The rules once more, from the names of the lines alone: each move recounts every box."""
    letters = "abcdefghi"[: grid.columns]
    boxes = [
        {f"{a}{y}-{b}{y}", f"{a}{y + 1}-{b}{y + 1}", f"{a}{y}-{a}{y + 1}", f"{b}{y}-{b}{y + 1}"}
        for a, b in zip(letters, letters[1:], strict=False)  # noqa: RUF007
        for y in range(1, grid.rows)
    ]
    score, turn = [0, 0], 0
    for count in range(1, len(names) + 1):
        drawn = set(names[:count])
        gained = sum(box <= drawn for box in boxes) - sum(score)
        score[turn] += gained
        turn = turn if gained else 1 - turn
    return tuple(score), turn, sum(score) == len(boxes)


@given(games())
def test_rules_agree_with_counting_from_scratch(game):
    names = [str(line) for line in game.lines]
    assert (game.score, game.turn, game.is_over) == count_from_scratch(game.grid, names)


@given(games(set_up=True))
def test_taking_a_move_back_and_playing_it_again_changes_nothing(game):
    assert game.until(-1).play(*game.lines[-1:]) == game
    assert game.until(0).position == game.start


def test_the_first_game_of_the_article():
    game = Game.new("3x3").play(*FIRST_GAME)
    assert (game.score, game.winner) == ((3, 1), Player.FIRST)
    assert [len(turn) for turn in game.turns] == [1] * 7 + [2, 3]


def test_one_line_takes_two_boxes_and_earns_one_extra_line():
    game = Game.new("4x4").play(*TRICK, "c1-d1", "c1-c2")
    assert (len(game.moves[-1].boxes), game.score, game.turn) == (2, (2, 2), Player.SECOND)
    assert game.play("a3-a4").turn == Player.FIRST


def test_a_draw_has_no_winner():
    game = Game.new("3x3").play(
        *["a1-b1", "b1-c1", "a2-b2", "b2-c2", "a3-b3", "b3-c3", "a1-a2", "c1-c2"],
        *["a2-a3", "b1-b2", "c2-c3", "b2-b3"],
    )
    assert (game.is_over, game.score, game.winner) == (True, (2, 2), None)


@pytest.mark.parametrize("text", ["a1-b1", "A1B1", "b1-a1", " a1 – b1 ", "ａ１－ｂ１"])
def test_a_line_is_read_however_it_is_typed(text):
    assert str(Line.parse(text)) == "a1-b1"


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("a1", NotationError, "not a line"),
        ("a1-b2", IllegalMoveError, "diagonally"),
        ("a1-c1", IllegalMoveError, "next to each other"),
        ("a1-a1", IllegalMoveError, "next to each other"),
        ("c1-d1", IllegalMoveError, "not on this 3x3 board"),
        ("a0-a1", IllegalMoveError, "not on this 3x3 board"),
        ("b1-a1", IllegalMoveError, "already drawn"),
    ],
)
def test_a_bad_move_is_refused_with_its_reason(move, error, reason):
    with pytest.raises(error, match=reason):
        Game.new("3x3").play("a1-b1", move)


@pytest.mark.parametrize("size", ["2", "10x3", "3x2", "x", "", "-4", "9" * 5000])
def test_a_size_outside_the_range_is_refused(size):
    with pytest.raises(RulesError):
        Grid.parse(size)


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [([], [], "no owner"), ([(0, 0)], [(0, 0)], "both"), ([(0, 0)], [(1, 1)], "not closed")],
)
def test_a_start_position_shares_out_exactly_the_closed_boxes(first, second, reason):
    with pytest.raises(RulesError, match=reason):
        Position.set_up(
            Grid(3, 3), Box(0, 0).sides, [Box(*b) for b in first], [Box(*b) for b in second]
        )


def test_the_examples_in_the_docs_are_true():
    assert doctest.testmod(dotsboxes.rules) == (0, 2)
    page = (ROOT / "docs" / "programming.md").read_text("utf-8")
    example = re.search(r"```pycon\n(.*?)```", page, re.DOTALL)[1]
    test = doctest.DocTestParser().get_doctest(example, {}, "example", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, 5)

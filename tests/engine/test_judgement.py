"""Level 6's chances, its way with a clock, and how much its proofs cost."""

from random import Random

import pytest

from dotsboxes.engine.budget import Budget
from dotsboxes.engine.native import library
from dotsboxes.engine.search.move_chooser import MoveChooser
from dotsboxes.engine.search.proof import Proof
from dotsboxes.engine.search.reduced import options_in
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.engine.ugi_arguments import read_go
from dotsboxes.rules import Game
from dotsboxes.rules.chains import offer, safe_lines
from tests.games import FIRST_GAME, TRICK, with_safe_lines


@pytest.mark.parametrize(
    ("game", "chance"),
    [
        (Game.new("4x4").play(*TRICK), 100),
        (Game.new("4x4"), 0),
        (Game.new("5x4"), 50),
        (Game.new("3x3").play(*FIRST_GAME), 100),
    ],
)
def test_a_proof_makes_the_chance_certain(engine, game, chance):
    engine.get_ready({"Level": 6})
    assert engine.ask(game, "infinite").chance == chance


@pytest.mark.parametrize("size", ["6x6", "7x7", "9x9"])
def test_a_guess_is_never_certain_and_its_margin_could_happen_and_agrees_with_it(engine, size):
    engine.get_ready({"Level": 6, "Threads": 1, "Hash": 16}, new_game=True)
    for seed in range(10):
        game = with_safe_lines(size, 34, seed)
        answer = engine.ask(game, "nodes 5000")
        assert 0 < answer.chance < 100
        assert answer.margin % 2 == len(game.grid.boxes) % 2
        assert answer.margin * (answer.chance - 50) >= 0


def test_a_win_that_was_proven_is_kept_with_no_time_to_think(engine):
    engine.get_ready({"Level": 6, "Threads": 1, "Hash": 16}, new_game=True)
    for seed in range(8):
        game = with_safe_lines("6x6", 16, seed)
        proven, hurried = engine.ask(game, "infinite"), engine.ask(game, "nodes 0")
        assert (hurried.margin, hurried.is_proven) == (proven.margin, True)
        assert engine.ask(game, "infinite lines all").values[hurried.line] == proven.margin


def seconds(game, go="p1time 5000 p2time 5000"):
    return read_go(go.split(), game.position).seconds


@pytest.mark.parametrize("size", ["6x6", "9x9"])
def test_a_clock_goes_where_the_game_is_decided(size):
    assert seconds(with_safe_lines(size, 16, 1)) > 5 * seconds(Game.new(size)) > 0


def test_a_free_box_takes_little_of_the_clock():
    game = Game.new("6x6").play("a1-b1", "a1-a2", "b1-b2")
    assert offer(game.position).free and seconds(game) < seconds(Game.new("6x6")) / 10


@pytest.mark.parametrize("size", ["3x3", "6x6", "9x9"])
@pytest.mark.parametrize("left", [-5, 0, 40, 1000, 900_000])
def test_a_move_never_takes_over_half_the_clock_whatever_the_increment(size, left):
    go = f"p1time {left} p2time {left} p1inc 60000 p2inc 60000"
    assert 0 <= seconds(Game.new(size), go) <= max(0, left) / 2000


def test_the_fixed_benchmark_takes_the_same_work(engine):
    """Any change to the search or the networks changes this. Measure, then write the new sum."""
    engine.get_ready({"Level": 6, "Threads": 1, "Hash": 16, "Seed": 1})
    nodes = 0
    for seed in range(8):
        engine.get_ready({}, new_game=True)
        nodes += engine.ask(with_safe_lines("6x6", 20, seed), "infinite").nodes
    assert nodes == 4_561_453


def test_a_line_that_the_tree_has_proven_to_lose_is_not_played_while_another_may_win():
    library.load(lambda: None)
    searcher, with_a_choice = Searcher(1, 4, 1 << 10), 0
    for seed in range(60):
        position = with_safe_lines("6x6", 13, seed).position
        searcher.forget()
        answer = MoveChooser(searcher, position, Random(1)).choose(
            Budget(nodes=30_000), is_playing=False
        )
        proof = Proof(searcher, options_in(position))
        lost = {option.line for option in proof.options if option.bounds[1] < 0}
        if lost and proof.high > 0:
            with_a_choice += 1
            assert answer.line not in lost
            assert answer.chance == 100 or proof.low < 0
    assert with_a_choice > 10


def test_the_last_move_before_a_time_control_uses_much_of_the_clock():
    assert 1 < seconds(Game.new("6x6"), "p1time 3000 p2time 3000 movestogo 1") < 3
    assert seconds(Game.new("6x6"), "p1time 500 p2time 500") == 0  # Drawing the rest takes that.


def test_every_line_gets_an_estimate_and_none_is_above_the_chosen_one(engine):
    engine.get_ready({"Level": 6, "Threads": 1, "Hash": 16, "Seed": 1}, new_game=True)
    for seed in range(4):
        game = with_safe_lines("6x6", 26, seed)
        answer = engine.ask(game, "nodes 50000 lines all")
        assert answer.estimates.keys() == set(game.position.open_lines)
        assert answer.estimates[answer.line] == answer.margin == max(answer.estimates.values())


@pytest.mark.parametrize("left", [60, 900, 7200])
def test_a_long_clock_is_not_spent_on_the_first_lines(left):
    game, dice, spent = Game.new("6x6"), Random(1), []
    for _move in range(8):
        spent.append(seconds(game, f"p1time {int(1000 * (left - sum(spent)))}"))
        for _line in range(2):
            game = game.play(dice.choice(safe_lines(game.position)))
    assert sum(spent[:3]) < left / 3 < sum(spent[5:])

"""What each level knows. How strong they are is for `dotsboxes match`."""

from random import Random
from statistics import mean

import pytest

from dotsboxes.engine import simple
from dotsboxes.players.levels import Rung, rungs_of
from dotsboxes.rules import Game
from dotsboxes.rules.chains import safe_lines
from dotsboxes.teaching.judging.analysis import gift
from tests.games import NO_SAFE_LINE, TRICK


def choices(level, moves, size="4x4"):
    position = Game.new(size).play(*moves).position
    return [str(level(position, Random(seed))) for seed in range(100)]


def self_play(engine, size, go=""):
    game = Game.new(size)
    while line := engine.ask(game, go).line:
        game = game.play(line)
    return game


def test_level_1_takes_most_boxes_and_draws_third_sides():
    assert 55 < choices(simple.careless, ["a1-b1", "a1-a2", "b1-b2"]).count("a2-b2") < 95
    assert {"a2-b2", "b1-b2"} <= set(choices(simple.careless, ["a1-b1", "a1-a2"]))


def test_level_2_follows_the_tips_but_not_the_trick():
    assert not {"a2-b2", "b1-b2"} & set(choices(simple.careful, ["a1-b1", "a1-a2"]))
    assert set(choices(simple.careful, TRICK)) == {"c1-c2"}


def test_level_3_gives_the_least_and_leaves_two():
    assert set(choices(simple.crafty, NO_SAFE_LINE)) <= {"a2-a3", "c1-d1"}
    assert set(choices(simple.crafty, TRICK)) == {"c1-d1"}


def test_level_3_takes_all_of_the_last_chain():
    game = Game.new("4x4").play(*TRICK)
    while not game.is_over:
        game = game.play(simple.crafty(game.position, Random(0)))
    assert game.score == (7, 2)


@pytest.mark.parametrize("level", range(1, 6))
def test_a_seed_repeats_a_game_and_without_one_games_vary(engine, level):
    games = []
    for seed in (7, 7, 8, -1, -1):
        engine.get_ready({"Level": level, "Seed": seed})
        games.append(self_play(engine, "5x5").lines)
    assert games[0] == games[1] and len(set(games)) == 4


@pytest.mark.parametrize(
    ("size", "go"),
    [("3x9", go) for go in ("nodes 0", "nodes 10", "nodes 3000", "movetime 0")]
    + [("9x9", "nodes 10"), ("9x9", "movetime 0")],
)
def test_level_6_finishes_a_game_on_next_to_nothing(engine, size, go):
    engine.get_ready({"Level": 6, "Threads": 2, "Hash": 16})
    assert self_play(engine, size, go).is_over


@pytest.mark.parametrize(("size", "score"), [("3x3", (3, 1)), ("4x4", (3, 6))])
def test_level_6_is_perfect_from_the_first_line(engine, size, score):
    engine.get_ready({"Level": 6, "Seed": -1})
    assert self_play(engine, size, "infinite").score == score


def test_when_lost_it_leaves_the_opponent_the_most_ways_to_go_wrong(engine):
    def slips(game):
        """The share of the cheapest replies that do not win."""
        values = engine.ask(game, "infinite lines all").values
        gifts = {line: gift(game.position, line) for line in values}
        return mean(values[line] <= 0 for line in values if gifts[line] == min(gifts.values()))

    engine.get_ready({"Level": 6, "Seed": 1})
    dice, ours, typical = Random(1), 0, 0
    for _ in range(60):
        game = Game.new("4x4")
        while len(safe_lines(game.position)) > 10:
            game = game.play(dice.choice(safe_lines(game.position)))
        answer = engine.ask(game, "infinite lines best")
        if answer.margin < 0 and set(answer.values) <= set(safe_lines(game.position)):
            ours += slips(game.play(engine.ask(game, "infinite").line))
            typical += mean(slips(game.play(line)) for line in answer.values)
    assert ours > typical > 0


@pytest.mark.parametrize("level", range(1, 6))
def test_a_levels_top_rung_plays_as_the_level_does(engine, level):
    games = []
    for option in ({"Level": level}, {"Rung": Rung(level).number}):
        engine.get_ready({"Level": 6})
        engine.get_ready({"Seed": 3} | option)
        games.append(self_play(engine, "5x5").lines)
    assert games[0] == games[1]


def test_a_fox_with_fewer_paws_forgets_the_trick_more_often(engine):
    game, times = Game.new("4x4").play(*TRICK), []
    for rung in rungs_of(3):
        times.append(0)
        for seed in range(100):
            engine.get_ready({"Rung": rung.number, "Seed": seed})
            times[-1] += str(engine.ask(game, "").line) == "c1-d1"
    assert 10 < times[0] < times[1] < times[2] < times[3] == 100


def test_a_level_is_set_again_after_a_rung(engine):
    for option in ({"Level": 6}, {"Rung": 1}, {"Level": 6}):
        engine.get_ready(option)
    assert engine.ask(Game.new("4x4").play(*TRICK), "infinite").margin == 5


def test_with_no_book_level_6_does_not_always_open_alike(engine):
    lines = set()
    for seed in range(12):
        engine.get_ready({"Level": 6, "Threads": 1, "Hash": 16, "Seed": seed}, new_game=True)
        lines.add(engine.ask(Game.new("7x7"), "nodes 400000").line)
    assert len(lines) > 8

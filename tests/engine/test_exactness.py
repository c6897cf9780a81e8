"""The solver against brute force."""

import csv
from pathlib import Path

import pytest

from dotsboxes.rules import Game
from tests.oracle import late_game, margins

THREADS = pytest.mark.parametrize("threads", [1, 2])


def table(path):
    with path.open() as file:
        for row in csv.DictReader(file, delimiter="\t"):
            yield Game.new(row["size"]).play(*row["moves"].split()), row


@pytest.fixture(scope="module")
def oracle():
    games = [late_game(seed, 6 + seed % 8) for seed in range(150)]
    return [(game, margins(game.position)) for game in games]


@THREADS
def test_every_line_has_the_value_that_brute_force_finds(engine, oracle, threads):
    engine.get_ready({"Level": 6, "Threads": threads, "Hash": 16}, new_game=True)
    for game, values in oracle:
        answer = engine.ask(game, "infinite lines all")
        assert answer.values == values
        assert answer.is_proven and answer.margin == max(values.values()) == values[answer.line]


@THREADS
def test_known_positions(engine, threads):
    engine.get_ready({"Level": 6, "Threads": threads, "Hash": 16}, new_game=True)
    for game, row in list(table(Path(__file__).with_name("exact.tsv")))[threads - 1 :: 2]:
        answer, best = engine.ask(game, "infinite"), row["best"].split()
        assert (answer.margin, answer.is_proven) == (int(row["margin"]), True)
        assert str(answer.line) in best
        assert sorted(map(str, engine.ask(game, "infinite lines best").values)) == sorted(best)


@THREADS
@pytest.mark.parametrize(("size", "margin"), [("3x3", 2), ("4x3", -2), ("4x4", -3), ("5x3", 2)])
def test_empty_boards_with_a_table_that_overflows(engine, threads, size, margin):
    engine.get_ready({"Level": 6, "Threads": threads, "Hash": 1}, new_game=True)
    answer = engine.ask(Game.new(size), "infinite")
    assert (answer.margin, answer.is_proven) == (margin, True)


@THREADS
def test_a_board_too_big_for_the_small_solver_has_its_published_margin(engine, threads):
    engine.get_ready({"Level": 6, "Threads": threads, "Hash": 64, "Book": 0}, new_game=True)
    answer = engine.ask(Game.new("5x4"), "infinite")
    engine.get_ready({"Book": 1})
    assert (answer.margin, answer.is_proven) == (0, True)


@THREADS
def test_midgames_that_are_deep_enough_for_threads_to_share(engine, threads):
    engine.get_ready({"Level": 6, "Threads": threads, "Hash": 64, "Book": 0}, new_game=True)
    rows = list(table(Path(__file__).with_name("midgames.tsv")))[threads - 1 :: 2]
    found = [engine.ask(game, "infinite").margin for game, _row in rows]
    engine.get_ready({"Book": 1})
    assert found == [int(row["margin"]) for _game, row in rows]


def test_a_start_position_keeps_its_score(engine):
    position = late_game(5, 9).position
    assert any(position.score)
    engine.get_ready({"Level": 6})
    assert engine.ask(Game.new(position), "infinite lines all").values == margins(position)

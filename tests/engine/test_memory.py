"""The table that grows and shrinks, and the tree that never fills up."""

import time
from random import Random

import psutil
import pytest

from dotsboxes.engine.budget import Budget
from dotsboxes.engine.client import EngineClient
from dotsboxes.engine.native import library
from dotsboxes.engine.search import proof_table
from dotsboxes.engine.search.analysis import analyse
from dotsboxes.engine.search.move_chooser import MoveChooser
from dotsboxes.engine.search.reduced import survey
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.rules import Game
from tests.games import with_safe_lines
from tests.oracle import late_game, margins


@pytest.fixture(autouse=True)
def loaded():
    library.load(lambda: None)


@pytest.fixture
def small_at_rest(monkeypatch):
    monkeypatch.setattr(proof_table, "_RESTING_MEGABYTES", 1)


def prove(searcher, game):
    return MoveChooser(searcher, game.position, Random(1)).choose(Budget(), is_playing=False)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_table_grows_only_for_a_long_proof_and_never_past_its_limit(small_at_rest, threads):
    searcher, hard = Searcher(threads, 2, 1 << 10), with_safe_lines("6x6", 27, 1)
    resting = len(searcher.table)
    prove(searcher, with_safe_lines("6x6", 10, 1))
    assert len(searcher.table) == resting
    assert prove(searcher, hard).margin == prove(Searcher(1, 256, 1 << 10), hard).margin
    assert len(searcher.table) == 2 * resting
    searcher.table.shrink()
    assert len(searcher.table) == resting


def test_a_proof_outlasts_growing_and_shrinking(small_at_rest):
    searcher, game = Searcher(1, 16, 1 << 10), with_safe_lines("6x6", 18, 2)
    first = prove(searcher, game)
    for change in (searcher.table.grow, searcher.table.grow, searcher.table.shrink):
        change()
        again = prove(searcher, game)
        assert again.margin == first.margin and again.nodes < first.nodes / 100


def test_a_table_that_is_full_of_finished_proofs_still_serves_the_next():
    searcher, fresh = Searcher(1, 1, 1 << 10), Searcher(1, 1, 1 << 10)
    games = [with_safe_lines("6x6", 19, seed) for seed in range(24)]
    nodes = [prove(searcher, game).nodes for game in games]
    alone = [fresh.forget() or prove(fresh, game).nodes for game in games[-6:]]
    assert sum(nodes[-6:]) < 1.3 * sum(alone)


def test_two_threads_that_spend_a_small_budget_leave_the_table_small(small_at_rest):
    searcher = Searcher(2, 16, 1 << 10)
    resting, hard = len(searcher.table), survey(with_safe_lines("6x6", 34, 1).position)[0]
    for _ in range(20):
        searcher.begin(0)
        with searcher.spending(Budget(nodes=20_000)):
            searcher.bound(hard, 1)
    assert len(searcher.table) == resting


def test_what_is_proven_in_the_grown_table_outlasts_its_older_copies(small_at_rest):
    for seed in range(4):
        searcher = Searcher(1, 4, 1 << 10)
        position = with_safe_lines("6x6", 18, seed).position
        first, later = survey(position)[0], survey(position)[0]
        with searcher.spending(Budget()):
            is_win = searcher.bound(first, 1) >= 1
            searcher.table.grow()
            goal = 3 if is_win else -1
            closer = searcher.bound(first, goal)
        searcher.table.shrink()
        searcher.recall(later)
        assert closer == (later.low if closer >= goal else later.high)


def test_entries_that_were_moved_still_agree_with_brute_force(small_at_rest, monkeypatch):
    monkeypatch.setattr(proof_table, "_WORTH_MOVING", 1)
    searcher = Searcher(1, 4, 1 << 10)
    for seed in range(30):
        position = late_game(seed, 10).position
        for change in (searcher.table.grow, searcher.table.shrink, lambda: None):
            assert analyse(searcher, position, Budget(), "all").values == margins(position)
            change()


def test_a_tiny_tree_goes_on_for_as_long_as_it_is_allowed():
    searcher, root = Searcher(1, 1, 1 << 9), survey(Game.new("6x6").position)[0]
    searcher.begin(1)
    searcher.explore(root, Budget(nodes=2_000_000))
    assert searcher.nodes >= 2_000_000 and searcher.node(root).visits > 1 << 10


def test_what_a_tiny_tree_proves_is_true():
    searcher, proven = Searcher(2, 1, 1 << 8), 0
    for seed in range(12):
        game = with_safe_lines("6x6", 12, seed)
        searcher.forget()
        searcher.begin(seed)
        searcher.explore(root := survey(game.position)[0], Budget(nodes=300_000))
        if (node := searcher.node(root)).chance == 1 and not node.edges:
            proven += 1
            assert prove(searcher, game).margin > 0
    assert proven > 3


def test_an_idle_engine_hands_its_memory_back():
    with EngineClient() as engine:
        engine.get_ready({"Threads": 2})
        launcher = psutil.Process(engine.pid)  # On Windows, a venv's Python starts the real one.
        process = max((launcher, *launcher.children()), key=lambda each: each.memory_info().rss)
        engine.ask(with_safe_lines("6x6", 34, 1), "nodes 14000000 lines best")
        busy, end = process.memory_info().rss, time.monotonic() + 20
        while process.memory_info().rss > busy - 30 * 2**20:
            assert time.monotonic() < end
            time.sleep(0.05)

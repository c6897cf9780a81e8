"""The tables that the engine is measured on, and the tool that makes them."""

from random import Random

import make_positions
import pytest
from benchmarks import proven

from dotsboxes.engine.native import library
from dotsboxes.engine.pacing import is_chance_checked, proof_nodes
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.rules import Game, Grid
from dotsboxes.rules.chains import safe_lines
from tests.games import shuffled_lines
from tests.oracle import margins


def test_the_tool_agrees_with_brute_force(tmp_path):
    library.load(lambda: None)
    searcher, file = Searcher(1, 1, 1 << 10), tmp_path / "table.tsv"
    games = [Game.new("4x4").play(*shuffled_lines(Grid(4, 4), seed)[:15]) for seed in range(80)]
    found = [make_positions.prove(searcher, game, with_best=True) for game in games]
    for game, least, most, best in found:
        values = margins(game.position)
        assert least <= max(values.values()) <= most and (least > 0 or most < 0 or least == most)
        assert not best or set(best) == {line for line, value in values.items() if value > 0}
        proven.append(file, proven.ProvenPosition(game, least, most, best))
    assert any(each.best for each in found)
    assert [each[1:] for each in proven.read(file)] == [each[1:] for each in found]


@pytest.mark.parametrize("file", sorted(proven.FOLDER.glob("*.tsv")), ids=lambda file: file.stem)
def test_every_row_names_a_winner(file):
    for game, least, most, best in proven.read(file):
        assert least > 0 or most < 0 or least == most
        assert set(best) <= set(game.position.open_lines)


def test_the_solver_proves_again_what_the_book_gave_a_table(engine):
    engine.get_ready({"Level": 6, "Threads": 2, "Book": 0}, new_game=True)
    rows = proven.read(proven.FOLDER / "5x5-39-to-32.tsv")
    for game, least, most, _best in sorted(rows, key=lambda row: -len(row.game.moves))[:3]:
        assert least <= engine.ask(game, "infinite").margin <= most
    engine.get_ready({"Book": 1})


@pytest.mark.parametrize("size", ["6x5", "6x6", "7x7", "9x9"])
def test_chances_count_as_checked_only_as_far_as_the_tables_reach(size):
    files = proven.FOLDER.glob(f"{size}-*.tsv")
    works = [proof_nodes(each.game.position) for file in files for each in proven.read(file)]
    game, dice = Game.new(size), Random(1)
    while not is_chance_checked(game.position):
        game = game.play(dice.choice(safe_lines(game.position)))
    assert game.moves and sum(work > proof_nodes(game.position) / 2 for work in works) >= 20

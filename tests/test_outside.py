"""Checks against other people's programs. `python tools/run.py test` installs them."""

import importlib
import os
import sys
from random import Random

import pytest

from dotsboxes.records.formats import ccgc, drawn, game_files
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Grid
from tests.games import shuffled_lines

IS_REQUIRED = bool(os.environ.get("CI")) and sys.platform == "linux"
their_module = importlib.import_module if IS_REQUIRED else pytest.importorskip


@pytest.mark.parametrize("seed", range(5))
def test_the_dotsandboxes_package_reads_our_records(seed, tmp_path):
    theirs = their_module("DotsAndBoxes.dots_and_boxes.dots_and_boxes").DotsAndBoxes()
    game = Game.new("6x6").play(*shuffled_lines(ccgc.GRID, seed))
    (path := tmp_path / "record.txt").write_text(ccgc.write(Record(game, comments={1: "好"})))
    theirs.load_from_file(path, mode=0)
    assert (
        theirs.current_game.is_end
        and (theirs.red_player.score, theirs.blue_player.score) == game.score
    )


@pytest.mark.parametrize("seed", range(100))
def test_openspiel_agrees_with_our_rules(seed):
    pyspiel = their_module("pyspiel")
    grid = Grid(*Random(seed).choices(range(3, 10), k=2))
    rows, columns = grid.rows - 1, grid.columns - 1

    def action(line):
        row, column = rows - line.end.row, line.start.column
        if line.start.row == line.end.row:
            return row * columns + column
        return (rows + 1) * columns + row * (columns + 1) + column

    options = {"num_rows": rows, "num_cols": columns, "utility_margin": True}
    game, state = Game.new(grid), pyspiel.load_game("dots_and_boxes", options).new_initial_state()
    for line in shuffled_lines(grid, seed):
        assert state.current_player() == game.turn
        assert state.legal_actions() == sorted(map(action, game.position.open_lines))
        state.apply_action(action(line))
        game = game.play(line)
    assert state.is_terminal() and state.returns()[0] == game.score[0] - game.score[1]


@pytest.mark.parametrize("seed", range(20))
def test_we_read_what_openspiel_writes(seed):
    pyspiel = their_module("pyspiel")
    dice = Random(seed)
    theirs = pyspiel.load_game("dots_and_boxes", {"num_rows": 2 + seed % 4, "num_cols": 3})
    state, names = theirs.new_initial_state(), []
    for _ in range(dice.randint(1, 16)):
        names.append(state.action_to_string(action := dice.choice(state.legal_actions())))
        state.apply_action(action)
    texts = pyspiel.serialize_game_and_state(theirs, state), f"{theirs} {names}", str(state)
    numbered, named, drawing = (game_files.read(text.encode()) for text in texts)
    assert numbered == named and named.game.turn == state.current_player()
    assert drawn.picture(drawing) == drawn.picture(named)

"""A teacher makes puzzles, and a child solves them."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dotsboxes.club import puzzle_sets
from dotsboxes.model.navigation import Page
from tests.club.test_puzzle_sets import SAMPLE
from tests.ui.driver import wait_until

TRICK = (
    "4x4 d3-d4 a1-a2 a4-b4 a3-b3 b4-c4 c3-c4 d1-d2 c2-d2 a1-b1 b2-b3 b1-c1 d2-d3 b2-c2 "
    "a2-a3 a2-b2 b1-b2"
)


def offer(app, game):
    QApplication.clipboard().setText(game)
    app.keys("Ctrl+V")
    app.menu("Game", "Make a puzzle")


def make(app, game, question):
    offer(app, game)
    app.wait_for("Proven")
    QTest.keyClicks(app.dialog.question, question)
    app.press("Keep the puzzle")


def open_sets(app):
    app.keys("Ctrl+3")
    app.press("From a teacher")


def test_a_position_becomes_a_puzzle_that_is_kept_and_handed_out(app, start, tmp_path):
    make(app, TRICK, "<b>Be kind & win")
    app = start(after=app)
    open_sets(app)
    assert "<b>Be kind & win" in app.text
    app.press("Hand out…")
    app.save_as(file := tmp_path / "set.dabpuzzles")
    (puzzle,) = puzzle_sets.read(file.read_bytes()).puzzles
    assert {str(line): margin for line, margin in puzzle.margins.items()} == {"c1-d1": 5}


def test_a_child_opens_a_set_and_is_checked_by_the_solver(app, tmp_path, hurried):
    (file := tmp_path / "set.dabpuzzles").write_bytes(SAMPLE)
    app.contents.commands.open_paths([file, file])
    assert len(app.model.puzzle_set_list.all) == 1
    app.press("Solve it")
    app.click("c1-c2")
    wait_until(lambda: app.buttons("Try again"))
    app.press("Try again")
    app.click("c1-d1")
    wait_until(lambda: app.scene.board.is_open and len(app.moves) > 1)
    while "Solved!" not in app.text:
        position = app.scene.board.game.position
        if app.scene.board.is_open:
            app.click(next(line for line in position.open_lines if position.closed_by(line)))
        wait_until(lambda: app.scene.board.is_open or "Solved!" in app.text)
    app.press("Tell me more")
    assert "it ends 7–2" in app.text
    app.press("Next puzzle")
    assert app.model.navigation.page is Page.SETS and app.page.list.item(0).text() == "✓ 1"


def test_a_set_from_a_file_hides_its_answers_until_its_teacher_asks(app, start, tmp_path):
    (file := tmp_path / "set.dabpuzzles").write_bytes(SAMPLE)
    app.contents.commands.open_paths([file])
    open_sets(app := start(after=app))
    assert not app.buttons("Change…") and not app.buttons("Print…")
    app.press("For teachers…")
    app.press("Yes")
    assert app.buttons("Change…")


def test_enter_keeps_the_puzzle(app):
    offer(app, TRICK)
    app.wait_for("Proven")
    QTest.keyClicks(app.dialog.question, "Why?\r")
    assert [each.question for each in app.model.puzzle_set_list.chosen.puzzles] == ["Why?"]


def test_a_position_with_nothing_to_find_is_refused(app):
    offer(app, "3x3 a1-b1 a1-a2 b1-c1 a2-a3 c1-c2 a3-b3 b3-c3 c2-c3")
    app.wait_for("nothing to find")
    assert not app.buttons("Keep the puzzle")[0].isEnabled()


@pytest.mark.parametrize("command", ["Remove", "Delete the set"])
def test_puzzles_are_reordered_changed_and_brought_back(app, command):
    make(app, TRICK, "one")
    make(app, TRICK.rpartition(" ")[0], "two")
    open_sets(app)
    app.page.list.setCurrentRow(1)
    app.press("Move earlier")
    app.press("Change…")
    app.wait_for("Proven")
    QTest.keyClicks(app.dialog.question, "second")
    app.press("Keep the puzzle")
    app.press(command)
    assert "second" not in app.text
    app.press("Undo delete")
    assert [each.question for each in app.model.puzzle_set_list.chosen.puzzles] == ["second", "one"]

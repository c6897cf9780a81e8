"""Setting up, starts, presenting and printing."""

import re

import pytest
from PySide6.QtWidgets import QApplication

from dotsboxes.records.record import Colour
from dotsboxes.rules.chains import captures, safe_lines
from tests.games import FIRST_GAME, TRICK
from tests.ui.driver import choose, wait_until


def test_a_position_is_drawn_owned_and_played(app):
    app.keys("Ctrl+U")
    app.click("a1-b1", "a1-a2", "b1-b2", "a2-b2", "c1-c2", "c2-c3", "c2-c3", "a1-b1")
    app.keys("Ctrl+Z")
    assert app.scene.board.record.score(Colour.ORANGE) == 1
    app.click("a1", off=(50, -50))
    choose(app.page.mover, "Green")
    app.press("Play it")
    record = app.board.record
    assert (len(record.game.start.drawn), record.score(Colour.GREEN)) == (5, 1)
    assert record.seat_to_move.colour is Colour.GREEN


def test_a_position_is_analysed(app):
    app.model.documents.paste(f"4x4 {' '.join(TRICK)}")
    app.menu("Game", "Set up")
    app.press("Analyse")
    app.wait_for("Orange can win 7–2")


@pytest.mark.parametrize(("name", "lines"), [("Swedish", 20), ("Icelandic", 10), ("Random", None)])
def test_a_start_is_played_against_the_computer_and_resumed(start, name, lines):
    app = start(first_time=True)
    app.model.preferences.change(pace="instant", coach="off")
    app.menu("Grid size", "New games start", name)
    app.menu("Grid size", "6×6")
    app.new_game()
    position = app.board.game.start
    assert len(position.drawn) == lines or 0 < len(safe_lines(position)) <= 24
    assert not captures(position) and len(app.model.store.games.recent(9)) == 1
    app.play_out()
    assert start(after=app).board.game.start == position


def test_presenting_shows_only_the_board_and_the_scores(app):
    before = app.text
    app.keys("F5")
    assert app.window.isFullScreen() and app.text in ("", "3 boxes win")
    assert not app.window.menuBar().isVisible() and not app.buttons("New game")
    app.new_game()
    app.click(*FIRST_GAME[:2])
    app.keys("Ctrl+Z", "Ctrl+Z", "Escape")
    assert app.text == before and not app.window.isFullScreen()


@pytest.mark.parametrize(
    ("what", "pages"),
    [("Blank dot paper", 1), ("Puzzle worksheets", 3), ("This game or position", 1)],
)
def test_printing_to_pdf(app, tmp_path, what, pages):
    app.click(*FIRST_GAME)
    app.keys("Ctrl+P")
    choose(app.dialog.choices["what"], what)
    app.press("Save as PDF…")
    app.save_as(tmp_path / "out.pdf")
    wait_until((tmp_path / "out.pdf").exists)
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "out.pdf").read_bytes())) == pages


def test_a_picture_is_copied(app):
    app.menu("Edit", "Copy picture")
    assert QApplication.clipboard().image().width() == 1600
    app.menu("Edit", "Copy as SVG")
    assert "<svg" in QApplication.clipboard().text()
    QApplication.clipboard().clear()

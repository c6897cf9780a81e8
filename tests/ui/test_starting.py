"""New games, who starts, and the settings."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtTest import QTest

from dotsboxes.records.record import Colour
from dotsboxes.ui.board.view import BoardPicture
from dotsboxes.ui.widgets import picture_tiles
from tests.games import FIRST_GAME
from tests.ui.driver import choose


def starter(app):
    return app.board.record.seats[0].colour


def test_rock_paper_scissors_hides_the_choice_and_replays_a_tie(app):
    app.new_game()
    app.press("1 Rock")
    assert "Rock" not in app.text and not app.buttons("1 Rock")
    app.press("Ready")
    app.press("1 Rock")
    assert "The same!" in app.text
    app.press("Again")
    app.keys("1", "Return", "2")
    assert "Green starts!" in app.text and starter(app) is Colour.GREEN
    app.type("a1b1")
    assert app.colour_at("a1-b1") == "#14703F"


@pytest.mark.parametrize("skip", [lambda app: app.press("Skip"), lambda app: app.type("a1b1")])
def test_the_toss_can_be_skipped(app, skip):
    app.new_game()
    assert "Who starts?" in app.text
    skip(app)
    assert "Who starts?" not in app.text and starter(app) is Colour.ORANGE


@pytest.mark.parametrize(
    ("setting", "starters"),
    [("Orange", ["orange"] * 2), ("Green", ["green"] * 2), ("Take turns", ["green", "orange"])],
)
def test_who_starts(app, setting, starters):
    app.menu("Game", "Settings")
    choose(app.dialog.choices["starter"], setting)
    app.press("OK")
    for expected in starters:
        app.click("a1-b1")
        app.new_game()
        assert starter(app) == expected


def test_a_rematch_adds_to_the_tally(app):
    app.click(*FIRST_GAME)
    app.press("Play again")
    app.click(*FIRST_GAME)
    assert "Orange: 2  ·  Green: 0" in app.text


def test_symbols_and_language_change_live_and_are_kept(start):
    app = start()
    app.click(*FIRST_GAME)
    app.menu("Game", "Settings")
    app.dialog.tabs.setCurrentIndex(2)
    app.press("Heart", 0)
    app.press("Fish", 1)
    choose(app.dialog.choices["language"], "简体中文")
    app.press("OK")
    for window in (lambda: app, lambda: start(after=app)):
        shown = window()
        assert shown.moves == FIRST_GAME and "橙方以3比1获胜！" in shown.text
        assert [seat.symbol for seat in shown.board.record.seats] == ["heart", "fish"]
        assert shown.window.menuBar().actions()[0].text() == "游戏(&G)" and shown.buttons("悔棋")


def test_a_rectangle_starts_a_new_game_and_cancel_changes_nothing(app):
    for button, size in [("Cancel", "3x3"), ("OK", "7x3")]:
        app.menu("Game", "Settings")
        choose(app.dialog.columns, "7 across")
        app.press(button)
        assert str(app.board.game.grid) == size


def test_sound_can_be_switched_off(app, sounds):
    app.menu("Game", "Settings")
    QTest.keyClick(app.dialog.switches["sound"], Qt.Key.Key_Space)
    app.press("OK")
    app.click("a1-b1")
    assert app.moves == ["a1-b1"] and sounds == []


@pytest.mark.parametrize("animation", [True, False])
def test_animation_can_be_switched_off(app, animation):
    app.model.preferences.change(animation=animation)
    app.click("a1-b1")
    (line,) = app.scene.lines.items.values()
    assert (line.line().length() < 100) == animation


def test_dark_colours(app):
    app.menu("View", "Colours", "Dark")
    assert app.colour_at("a1-b1") == "#27262E"


def test_help_has_the_rules_with_pictures(app):
    app.keys("F1")
    pictures = [each for each in app.dialog.findChildren(BoardPicture) if each.isVisible()]
    assert len(pictures) == 5 and "never diagonally" in app.text


def test_help_says_how_to_play_on_two_computers(app):
    app.menu("Help", "Two computers")
    assert "Open a room" in app.text


def test_add_to_applications(app, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("sys.executable", '/my "games"/100%/python')
    monkeypatch.setattr("PySide6.QtCore.QStandardPaths.writableLocation", lambda _: str(tmp_path))
    app.menu("Game", "Add to applications")
    entry = (tmp_path / "dotsboxes.desktop").read_text("utf-8")
    assert r'Exec="/my \\"games\\"/100%%/python" -m dotsboxes %f' in entry
    assert "Done!" in app.text


def test_a_double_click_does_not_press_the_button_that_comes_next(app):
    app.keys("Ctrl+N", "Return", "1")
    app.press("Ready")
    QTest.mouseDClick(app.buttons("Skip")[0], Qt.MouseButton.LeftButton)
    assert "Green, pick a hand" in app.text


def test_a_copied_game_keeps_its_winner_and_the_board_stays_put(app):
    app.keys("Ctrl+N", "Return", "1", "Return", "2")
    app.click(*FIRST_GAME)
    before = app.view.geometry().translated(app.view.mapTo(app.window, QPoint()))
    app.keys("Ctrl+C")
    app.wait_for("copied")
    QTest.qWait(10)
    assert app.view.geometry().translated(app.view.mapTo(app.window, QPoint())) == before
    app.keys("Ctrl+N", "Return", "Ctrl+V")
    assert "Green wins 3–1" in app.text


def test_new_game_draws_its_boards_again_only_when_they_look_different(app, monkeypatch):
    drawn, draw = [], picture_tiles.thumbnail
    monkeypatch.setattr(picture_tiles, "thumbnail", lambda *what: drawn.append(what) or draw(*what))
    app.keys("Ctrl+N")
    QTest.qWait(1)
    app.window.grab()
    QPixmapCache.clear()
    drawn.clear()
    QTest.qWait(1)
    app.window.grab()
    count = len(drawn)
    app.keys("Esc", "Ctrl+N")
    QTest.qWait(1)
    app.window.grab()
    assert len(drawn) == count > 0
    app.model.preferences.change(theme="dark")
    QTest.qWait(1)
    app.window.grab()
    assert len(drawn) >= 2 * count

"""Every way to draw a line, and what the board then shows."""

import pytest
from PySide6.QtTest import QTest

from dotsboxes.records.record import Colour
from dotsboxes.rules import Game, Grid
from tests.games import FIRST_GAME, shuffled_lines
from tests.ui.driver import LEFT


def test_clicks_play_the_first_game_of_the_article(app, sounds):
    assert "tap between two dots" in app.text and "3×3 dots, 4 boxes" in app.text
    app.click(*FIRST_GAME)
    assert "Orange wins 3–1!" in app.text
    assert sounds == ["line"] * 7 + ["box", "line", "box", "box-2", "cheer"]


def test_clicks_play_a_9x9_game_to_its_end(app):
    app.menu("Grid size", "9×9 dots, 64 boxes")
    lines = shuffled_lines(Grid(9, 9), seed=1)
    app.click(*lines)
    assert app.board.game == Game.new("9x9").play(*lines)
    assert (len(app.scene.lines.items), len(app.scene.boxes.items)) == (144, 64)
    assert "Game over" in app.text


def test_lines_and_boxes_have_their_owners_colours(app, qtbot):
    app.click(*FIRST_GAME[:8])
    qtbot.waitUntil(lambda: app.colour_at("b2", off=(38, -50)) == "#14703F")  # the leaf
    assert [app.colour_at(line) for line in FIRST_GAME[:2]] == ["#F08A1C", "#14703F"]
    assert app.colour_at("b2", off=(15, -50)) == "#D3EBDB"


def test_the_turn_and_the_whole_last_turn_are_shown(app):
    cards = app.page.scoreboard.cards
    app.click(*FIRST_GAME[:8])
    assert cards[Colour.GREEN].standing.status == "Box! Go again"
    app.click(FIRST_GAME[8])
    assert [cards[colour].standing.is_lit for colour in Colour] == [True, False]
    assert {str(line) for line, _ in app.scene.marks.items} == {"b3-c3", "a3-b3"}


def test_the_target_is_generous_but_the_middle_of_a_box_is_not_one(app):
    app.click("a1-b1", off=(0, -50))
    assert app.moves == []
    app.click("a1-b1", off=(8, -30))
    assert app.moves == ["a1-b1"]


def test_hovering_previews_a_line(app):
    paper = app.colour_at("a1-b1")
    QTest.mouseMove(app.view.viewport(), app.place("a1-b1", off=(0, -20)))
    assert app.colour_at("a1-b1") != paper and app.moves == []


def test_dragging_and_clicking_from_dot_to_dot(app):
    app.drag("a1", "b1")
    app.drag("b2", "b1", off=(22, 9))
    app.click("c3", "c3", "a3", "a2")
    assert app.moves == ["a1-b1", "b1-b2", "a2-a3"]


def test_a_finger_taps_and_drags(app):
    finger, viewport = QTest.createTouchDevice(), app.view.viewport()
    for down, up in [("a1-b1", "a1-b1"), ("c2", "c3")]:
        for step, name in [("press", down), ("move", up), ("release", up)]:
            touch = QTest.touchEvent(app.window.windowHandle(), finger, False)
            getattr(touch, step)(0, viewport.mapTo(app.window, app.place(name))).commit()
    assert app.moves == ["a1-b1", "c2-c3"]


def test_a_double_click_draws_one_line_and_scolds_nobody(app):
    place = app.view.viewport().mapTo(app.window, app.place("a1-b1"))
    QTest.mouseDClick(app.window.windowHandle(), LEFT, pos=place)
    assert app.moves == ["a1-b1"] and not app.view.toast.isVisible()


def test_arrows_and_enter(app, spoken):
    app.keys("Right", "Return", "Up", "Up", "Return", "Up", "Left", "Space")
    assert app.moves == ["a1-b1", "b2-b3", "a3-b3"]
    assert "b1-b2, free" in spoken and "b2-b3, drawn" in spoken


@pytest.mark.parametrize("typed", ["a1b1", "B1-A1", "a1 b1", "ca1b1", "7a1b1"])
def test_typing_a_line(app, typed):
    app.type(typed)
    assert app.moves == ["a1-b1"]


def test_backspace_and_escape_mend_typing(app):
    app.type("c3")
    app.keys("Esc")
    app.type("a2")
    app.keys("Backspace")
    app.type("1b1")
    assert app.moves == ["a1-b1"]


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda app: app.drag("a2", "b3"), "never diagonally"),
        (lambda app: app.click("a2", "c2"), "next to each other"),
        (lambda app: app.click("a1-b1"), "That line is already drawn"),
        (lambda app: app.type("c1d1"), "not on this 3x3 board"),
    ],
)
def test_a_bad_line_is_refused_with_the_reason(app, spoken, attempt, reason):
    app.click("a1-b1")
    attempt(app)
    assert app.moves == ["a1-b1"] and reason in app.text and reason in spoken[-1]


def test_a_screen_reader_hears_each_move(app, spoken):
    app.click(*FIRST_GAME)
    assert len(spoken) == 12
    assert spoken[7] == "Green drew b3-c3 and took 1 box. Orange 0, Green 1. Green to move."


def test_undo_and_redo_go_all_the_way(app):
    app.click(*FIRST_GAME)
    app.keys(*["Ctrl+Z"] * 13)
    assert app.moves == [] and not app.scene.lines.items and not app.scene.boxes.items
    app.keys(*["Ctrl+Shift+Z"] * 12)
    assert app.moves == FIRST_GAME


def test_a_line_is_saved_and_then_painted_before_the_card_is_described(app, monkeypatch):
    def note_saved_moves(_area):
        order.append(app.model.store.games.get(app.model.current_game.game_id).shown)

    order = []
    monkeypatch.setattr(app.page.view.viewport(), "repaint", note_saved_moves)
    app.page.changed.connect(lambda: order.append("card"))
    app.click("a1-b1")
    assert order[:2] == [1, "card"]

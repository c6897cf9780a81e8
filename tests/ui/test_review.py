"""The analysis board, and positions that come from elsewhere."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from dotsboxes.model.screens.marks import Worth
from dotsboxes.records import words
from dotsboxes.records.formats import game_files
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Game
from dotsboxes.teaching.review import review_plan
from tests.games import GREEDY, SAMPLES, TRICK, with_safe_lines
from tests.ui.driver import LEFT, wait_until

LOST = Record(Game.new("4x4").play(*GREEDY))


def finish(app):
    wait_until(lambda: not app.model.reviewer.work.is_working)
    QTest.qWait(100)  # for the news to be drawn


def values(app):
    return {str(line): (v.text, v.worth) for line, v in app.page.overlay.marks.values.items()}


def rows(moves):
    return [moves.item(row).text().strip() for row in range(moves.count())]


def click_row(moves, start):
    item = moves.item(next(n for n, text in enumerate(rows(moves)) if text.startswith(start)))
    moves.scrollToItem(item)
    QTest.mouseClick(moves.viewport(), LEFT, pos=moves.visualItemRect(item).center())


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.keys("Ctrl+V")


@pytest.fixture
def review(start, hurried):
    app = start()
    app.model.current_game.open(LOST)
    app.press("Review")
    app.press("Every move")
    app.wait_for("Turning point: too many taken")
    finish(app)
    return app


def test_it_opens_on_the_turning_point_and_points_to_the_boxes(review):
    assert review.moves == [*TRICK, "c1-c2"] and "17. c1-c2 ?? −3" in rows(review.page.moves.list)
    review.press("Count it out")
    assert "Here Green can get control" in review.text and "Long chains: 5" in review.text
    assert len(review.page.overlay.marks.place) == 5
    review.press("Show me")
    review.wait_for("Green wins 5–4")
    review.press("Show c1-d1")
    review.wait_for("Orange wins 7–2")
    review.press("Back")
    review.press("Try c1-d1")
    review.wait_for("Proven: Orange can win 7–2")


def test_the_few_values_that_matter_and_then_all(review):
    review.keys("Left")
    finish(review)
    assert values(review) == {"c1-d1": ("7", Worth.BEST), "c1-c2": ("4", Worth.LOSING)}
    review.press("All lines")
    assert len(values(review)) == 8


def test_every_way_to_a_move(review):
    graph = review.page.graph
    QTest.mouseClick(graph, LEFT, pos=QPoint(round(graph.x_of(13.5)), 20))
    assert len(review.moves) == 13
    review.click(TRICK[4])
    assert len(review.moves) == 5
    review.keys("Down", "Right", "Up")
    assert len(review.moves) == 6
    click_row(review.page.moves.list, "20.")
    assert len(review.moves) == 20
    review.type("b3c3")
    assert len(review.moves) == 21
    review.keys("End")
    assert "turning point was move 17" in review.text and "1 changed who wins." in review.text
    review.click(TRICK[-1])
    QTest.mouseClick(review.page.moves.summaries[0], LEFT)
    assert len(review.moves) == 17


def test_variations_are_tried_changed_and_kept_and_the_game_is_not(review, start):
    moves = review.page.moves.list
    review.keys("Left")
    review.click("c1-d1", "c1-c2")
    review.page.note.setFocus()
    review.type("<b>two")
    review.keys("Esc")
    assert review.view.hasFocus()
    review.click("b1-b2", "c3-d3")
    review.wait_for("Not quite the trick")
    assert rows(moves)[18:21] == ["↳17. c1-d1", "│18. c1-c2 ✎", "↳17. c3-d3 ?? −5"]
    review.press("Move up")
    assert rows(moves)[18].startswith("↳17. c3-d3")
    review.press("Delete")
    assert len(rows(moves)) == 27 and review.moves == TRICK
    review.press("Bring back")
    review.keys("Del", "Ctrl+Z")
    review.press("To the game")
    assert review.moves == [*TRICK, "c1-c2"]
    review.keys("Ctrl+C")
    copied = game_files.read(QApplication.clipboard().text().encode())
    assert copied.game == LOST.game and len(copied.variations) == 3

    app = start(after=review)
    assert app.board.record == copied and len(app.model.store.games.summaries()) == 1
    app.keys("Ctrl+R")
    click_row(app.page.moves.list, "│18. c1-c2")
    assert app.page.note.toPlainText() == "<b>two"


def test_best_play_is_listed_and_stepped_and_can_be_played_on(review):
    review.keys("Left")
    finish(review)
    assert rows(review.page.best_play.list)[:2] == ["c1-d1", "c1-c2"]
    review.keys("Space")
    click_row(review.page.best_play.list, rows(review.page.best_play.list)[-1])
    assert review.scene.board.game.score == (7, 2)
    review.click("c1-d1")
    review.press("Play from here")
    assert review.moves == [*TRICK, "c1-d1"] and not review.board.record.variations
    assert LOST.game in [saved.record.game for saved in review.model.store.games.recent(5)]


def test_the_switch_shows_the_regions(review):
    review.click(TRICK[10])
    review.press("Regions")
    review.wait_for("can get control")
    assert review.page.overlay.marks.regions
    review.wait_for("number of long chains gives")
    key = next(each for each in review.page.findChildren(QLabel) if "nimbers" in each.text())
    assert key.height() >= key.heightForWidth(key.width())


def test_an_early_position_has_no_figures_and_its_work_can_be_stopped(app):
    app.model.current_game.open(Record(Game.new("9x9").play("a1-b1", "c3-c4")))
    app.keys("Ctrl+R")
    app.wait_for("The game is still open.")
    app.press("Stop")
    app.wait_for("Stopped.")
    wait_until(lambda: app.page.best_play.lines)
    app.press("All lines")
    app.wait_for("No line has a figure yet.")
    assert not values(app)
    app.keys("L")
    app.wait_for("Lines proven: 0 of 142")
    app.keys("L")
    wait_until(lambda: "Lines proven" not in app.text)
    app.press("Stop")
    app.wait_for("Stopped.")
    app.press("Go on")
    app.press("Prove it")
    wait_until(lambda: re.search("2 moves to prove, [1-9]", app.text))
    app.press("Stop")
    app.wait_for("Stopped.")
    assert not app.model.reviewer.work.proving
    app.press("Close")
    assert not app.model.reviewer.work.is_working


def test_prove_it_goes_beyond_what_is_tried_unasked(app, monkeypatch):
    monkeypatch.setattr(review_plan, "_DEEP_HOPE", 0)
    for name, seconds in (("_ESTIMATE_SECONDS", 0.005), ("_VALUES_SECONDS", (0.005, 0.005))):
        monkeypatch.setattr(review_plan, name, seconds)
    app.model.current_game.open(Record(with_safe_lines("6x6", 20, 1)))
    app.keys("Ctrl+R")
    finish(app)
    assert "Proven" not in app.text
    app.press("Prove it")
    finish(app)
    app.press("All lines")
    assert "Proven:" in app.text and not app.buttons("Prove it")[0].isEnabled()
    assert [text.isdecimal() for text, _worth in values(app).values()] == [True] * len(
        app.board.game.position.open_lines
    )


def test_a_set_up_position_is_analysed_and_the_game_is_left_alone(app):
    app.click("a1-b1")
    app.keys("Ctrl+U")
    app.click("c1-c2")
    app.press("Analyse")
    app.click("c1-c2", "a2-a3")
    assert app.moves == ["a2-a3"]
    app.press("Close")
    app.press("Close")
    assert app.moves == ["a1-b1"]
    position, _game = app.model.store.games.summaries()
    assert position.describe()[1] == "A position"


def test_the_editor_fits_a_small_window(app):
    app.window.resize(800, 600)
    app.keys("Ctrl+U")
    QApplication.processEvents()
    assert app.page.card.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_the_moves_are_at_hand_during_play(app):
    assert not app.page.moves.isVisible()
    app.menu("View", "Moves")
    app.click("a1-b1", "b1-c1")
    assert app.page.moves.isVisible() and rows(app.page.moves) == ["1. a1-b1", "2. b1-c1"]
    assert not app.model.session.credit.helped


def test_text_that_is_no_game_leaves_the_board_and_a_drawing_asks_who_moves(app):
    app.click("a1-b1")
    paste(app, "Lunch is in room 4x4")
    assert app.moves == ["a1-b1"] and "No game was found" in app.text
    drawing = (SAMPLES / "inputs" / "drawn-forum.txt").read_text()
    paste(app, drawing)
    app.press("Cancel")
    assert app.moves == ["a1-b1"]
    paste(app, drawing)
    app.press("Green, with 1 box")
    assert app.board.record.seat_to_move.colour is Colour.GREEN
    app.menu("Edit", "Copy as a drawn board")
    assert game_files.read(QApplication.clipboard().text().encode()) == app.board.record


def test_a_pasted_empty_board_gets_a_main_line(app):
    paste(app, "3x3")
    app.press("Review")
    app.click("a1-b1", "a1-a2")
    app.press("Main line")
    app.wait_for("The old main line is a variation now.")
    assert rows(app.page.moves.list)[1].startswith("1. a1-b1") and not app.buttons("Main line")


def test_a_new_main_line_of_a_game_that_counts_is_in_a_copy(app):
    app.click("a1-b1")
    app.keys("Ctrl+R", "Home")
    app.click("b1-b2")
    app.press("Main line")
    app.wait_for("This is a copy, which counts for nobody.")
    app.press("Close")
    assert app.moves == ["a1-b1"]


def test_a_game_that_reached_the_position_on_its_side_is_found_and_opened(app):
    paste(app, "3x4 a1-a2 b3-b4 c1-c2")
    paste(app, "4x3 a1-b1 b1-c1")
    app.keys("Ctrl+G")
    assert not QApplication.activeModalWidget()
    app.keys("Ctrl+R", "Home", "Right")
    app.menu("Game", "Games with this position")
    click_row(app.dialog.moves, "c2-d2")
    assert "turned or mirrored" in rows(app.dialog.games)[0]
    app.press("Review")
    assert app.moves == ["a1-a2"]
    app.click("c3-c4")
    app.keys("Ctrl+G")
    app.wait_for("No stored game reached this position.")


def test_the_note_gives_up_the_keyboard_and_the_heading_follows_another_game(review):
    page, reviewer = review.page, review.model.reviewer
    for leave in (
        lambda: review.press("Regions"),
        lambda: reviewer.go_by(1),
        lambda: click_row(page.moves.list, "17."),
    ):
        page.note.setFocus()
        review.type("x")
        leave()
        assert review.view.hasFocus()
    review.keys("Left")
    review.type("c1d1")
    assert review.moves == [*TRICK, "c1-d1"]
    assert reviewer.tree.note(LOST.game.lines[:17]) == "xx"
    other = Record(Game.new("3x3").play("a1-b1"))
    review.model.analyse(other)
    assert words.size(other.game.grid) in review.text
    assert words.size(LOST.game.grid) not in review.text

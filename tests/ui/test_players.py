"""Choosing who plays, the New game page, ending a game early, and the Players page."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from dotsboxes.model.games import job
from dotsboxes.players.levels import Rung
from dotsboxes.players.progress import Kind
from dotsboxes.records.clock import CHAMPIONSHIP
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Game
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.teaching.puzzles.built_in import puzzles
from tests.games import FIRST_GAME, TRICK
from tests.ui.driver import wait_until
from tests.ui.test_library import drop


def texts(view):
    return [view.item(row).text() for row in range(view.count())]


def test_a_click_on_a_card_adds_someone_and_their_name_stays_text(start):
    app = start()
    app.add_player("<b>&x", Colour.GREEN, "Heart")
    app.click(*FIRST_GAME)
    app = start(after=app)
    assert (seat := app.board.record.seat(Colour.GREEN)).name == "<b>&x" and seat.symbol == "heart"
    labels = [each for each in app.window.findChildren(QLabel) if "<b>" in each.text()]
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    app.click_card(Colour.ORANGE)
    app.press("<b>&x")
    assert [each.label for each in app.board.record.seats] == ["<b>&x", "Green"] and not app.moves


def test_a_name_that_is_taken_is_refused_with_the_reason(app):
    app.add_player("Ann", Colour.GREEN)
    app.add_player("ann", Colour.ORANGE)
    assert "called ann already" in app.text


def test_the_learner_is_changed_from_the_lessons_and_their_game_waits(app):
    app.model.progress.tick(Kind.LESSON, "loops")
    app.click(*FIRST_GAME[:4])
    app.keys("Ctrl+2")
    loops = app.buttons("Loops: leave four")[0]
    assert loops.stars == 1
    app.press("Player 1")
    app.press("Guest")
    assert loops.stars == 0 and app.board.shown == 0
    app.press("Guest")
    app.press("Player 1")
    assert app.board.shown == 4 and loops.isVisible()


def test_starting_afresh_clears_only_the_grade_on_show(app):
    easy, hard = (next(each for each in puzzles() if each.grade == grade) for grade in (1, 2))
    for puzzle in (easy, hard):
        app.model.progress.tick(Kind.PUZZLE, puzzle.id)
    app.keys("Ctrl+3")
    app.press("All the puzzles")
    app.press("Start afresh")
    app.press("Yes")
    assert app.model.progress[Kind.PUZZLE] == {hard.id}


def test_new_game_is_chosen_by_pictures_and_then_one_click_repeats_it(start):
    app = start()
    app.press("New game")
    for tile in ("Fox", "6×6", "15 min", "2 boxes", "Start"):
        app.press(tile)
    app = start(after=app)
    app.click("c3-c4")
    app.new_game()
    record = app.model.session.record
    assert (str(record.game.grid), record.clock.control, app.moves) == ("6x6", CHAMPIONSHIP, [])
    assert (record.score(Colour.ORANGE), record.seat(Colour.GREEN).level) == (2, 3)
    assert app.page.scoreboard.cards[Colour.GREEN].standing.seconds == 900


def test_back_changes_nothing_and_a_small_board_offers_a_small_head_start(app):
    before = app.model.preferences.settings
    app.click("a1-b1")
    app.press("New game")
    assert app.buttons("1 box") and not app.buttons("2 boxes")
    app.press("Dragon")
    app.keys("Esc")
    assert (app.moves, app.model.preferences.settings) == (["a1-b1"], before)


def test_the_clock_stands_still_under_a_dialog_and_when_minimised(app):
    app.model.preferences.change(clock="300+0")
    app.new_game()
    app.click("a1-b1")
    running = []
    for step in (lambda: app.keys("F1"), lambda: app.press("Close"), app.window.showMinimized):
        step()
        QApplication.processEvents()
        running.append(app.model.session.clock.running is not None)
    assert running == [False, True, False]


def test_a_real_clock_runs_out_on_the_screen(app):
    app.model.preferences.change(clock="1+0")
    app.new_game()
    app.click("a1-b1")
    app.wait_for("Green ran out of time. Orange wins!")


def test_giving_up_asks_first(app):
    app.click(*FIRST_GAME[:3])
    app.press("Give up")
    app.keys("Return")
    assert not app.board.record.is_over
    app.reactivate()
    app.menu("Game", "Give up")
    app.press("Green gives up")
    assert "Green gave up. Orange wins!" in app.text
    app.click("c2-c3")
    assert "This game is over" in app.text and len(app.moves) == 3
    app.keys("Ctrl+4")
    assert "Orange won" in app.model.library.index(0).data()


@pytest.mark.parametrize("level", [None, 2])
def test_a_decided_game_ends_with_one_click_or_when_both_agree(app, level):
    app.menu("Grid size", "4×4")
    app.click(*TRICK, "c1-d1")
    while max(app.board.game.score) < 5:
        assert not app.buttons("Finish now")
        position = app.board.game.position
        app.click(max(position.open_lines, key=position.closed_by))
    app.model.current_game.choose_opponent(Rung(level))
    app.press("Finish now")
    if not level:
        assert not app.board.record.is_over
        app.press("We both agree")
    assert "Orange wins 5–2!" in app.text


def test_the_players_page_shows_a_record_and_hides_the_number_until_asked(app):
    app.add_player("Ben", Colour.GREEN)
    app.click(*FIRST_GAME)
    app.press("Play again")
    app.press("Hint")
    app.click(*FIRST_GAME)
    app.keys("Ctrl+5")
    assert texts(app.page.opponents) == ["Against Ben: 2 won, 0 lost  ·  1 won with help"]
    assert len(app.page.graph.history) == 1 and "Rating" not in app.text
    QTest.keyClick(app.buttons("Show the number")[0], Qt.Key.Key_Space)
    assert f"Rating: {app.page.graph.history[0].rating:.0f}" in app.text


def test_export_delete_undo_and_add_again_by_dropping_the_file(app, tmp_path):
    app.keys("Ctrl+5")
    app.press("Add someone")
    QTest.keyClicks(app.dialog.name, "Ben\r")
    app.reactivate()
    app.press("Export…")
    app.save_as(tmp_path / "ben")
    app.reactivate()
    for bring_back in (
        lambda: app.press("Bring back Ben"),
        lambda: drop(app, tmp_path / "ben.dabplayer"),
    ):
        app.press("Delete")
        app.press("Yes")
        assert "Ben" not in texts(app.page.list)
        bring_back()
        wait_until(lambda: app.page.chosen.name == "Ben")


def test_deleting_many_games_can_be_stopped_and_undone(app, monkeypatch):
    monkeypatch.setattr(job, "_SLICE_SECONDS", -1)
    app.model.store.games.add(
        SavedGame(Record(Game.new("3x3").play(*FIRST_GAME[:6])), 6) for _ in range(3000)
    )
    app.keys("Ctrl+4")
    app.page.list.selectAll()
    app.press("Delete")
    app.press("Stop")
    assert 0 < len(app.model.library.games) < 3000
    app.press("Undo delete")
    wait_until(lambda: len(app.model.library.games) == 3000)


def test_a_shorter_review_after_a_longer_and_close_goes_back(app):
    app.click(*FIRST_GAME[:9])
    app.keys("Ctrl+R", "End")
    app.press("Close")
    app.new_game()
    app.click("a1-b1", "b1-c1")
    app.keys("Ctrl+R")
    assert len(app.page.record.game.moves) == 2
    app.keys("Ctrl+4", "Down")
    app.press("Review")
    app.press("Close")
    assert app.buttons("Add a folder…") and app.board.shown == 2


def test_a_full_disk_is_told_each_time_and_untold_when_it_is_over(app, start):
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size.")
    limits, warned = resource.getrlimit(resource.RLIMIT_FSIZE), []
    for move, is_full in zip(FIRST_GAME, (True, False, True, False), strict=False):
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]) if is_full else limits)
        try:
            app.click(move)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        warned.append("Saving does not work" in app.text)
    assert warned == [True, False, True, False] and start(after=app).moves == FIRST_GAME[:4]

"""The heading, the grown-ups' door, and who is playing."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from dotsboxes.model.navigation import Page
from dotsboxes.model.play import greeting
from dotsboxes.players.profile import Profile
from dotsboxes.players.progress import Kind
from dotsboxes.records.record import Colour
from dotsboxes.teaching.course.lessons import course
from dotsboxes.ui.shell.heading import TABS
from tests.games import FIRST_GAME
from tests.ui.driver import wait_until

DOOR = "Parents and teachers"


@pytest.fixture
def child(start):
    return start(first_time=True)


def menus(app):
    return [each.text().replace("&", "") for each in app.window.menuBar().actions()]


def test_the_shut_door_hides_menus_but_not_their_keys_and_can_be_kept_open(child, start):
    assert menus(child) == ["Game", "Grid size", "Help"]
    game = next(each for each in child.window.findChildren(QMenu) if each.title() == "&Game")
    game_menu = [each.text() for each in game.actions()]
    assert "Se&ttings…" in game_menu and "Pr&int…" not in game_menu
    for keys, page in [("Ctrl+4", Page.GAMES), ("Ctrl+U", Page.SETUP), ("Ctrl+1", Page.PLAY)]:
        child.keys(keys)
        assert child.model.navigation.page is page
    child.press(DOOR)
    QTest.keyClick(child.buttons("Keep this door open")[0], Qt.Key.Key_Space)
    child.menu("Game", "Set up")
    assert menus(start(after=child)) == ["Game", "Edit", "Grid size", "View", "Help"]


def test_a_child_can_join_a_room_and_hosting_is_behind_the_door(child):
    child.menu("Game", "Join a room")
    assert child.buttons("Join") and not child.buttons("Open a room")
    child.press(DOOR)
    child.press("Host a room")
    assert child.buttons("Open a room")


def test_a_clock_is_chosen_and_taken_away_behind_the_shut_door(child):
    for place, has_clock in [(1, True), (0, False)]:
        child.press(DOOR)
        child.press("With a clock")
        menu = QApplication.activePopupWidget()
        spot = menu.actionGeometry(menu.actions()[place]).center()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=spot)
        assert child.model.navigation.page is Page.PLAY
        assert (child.model.session.record.clock is not None) == has_clock


def test_a_childs_settings_come_first_and_the_rest_on_request(child):
    child.menu("Game", "Settings")
    dialog = child.dialog
    assert dialog.switches["sound"].isVisible() and not dialog.tabs.isTabVisible(2)
    child.press("More, for grown-ups")
    assert dialog.seats[Colour.GREEN].isVisible()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_heading_fits_the_smallest_window_with_a_long_name(child, language):
    child.model.seating.choose_learner_called("Wilhelmina Maximiliana")
    child.model.preferences.change(language=language)
    child.window.resize(child.window.minimumSize())
    QApplication.processEvents()
    heading = child.contents.heading
    assert heading.gap.stop >= heading.gap.start - 5
    assert all(heading.pills[tab].shown_name for tab in TABS)


def test_uncle_asks_once_after_a_first_game_and_a_picture_is_enough(start, monkeypatch):
    start_slowly = start()
    monkeypatch.setattr(greeting, "AFTER_GAME_MILLISECONDS", 0)
    app = start(after=start_slowly)
    app.click(*FIRST_GAME)
    wait_until(lambda: app.buttons("Skip"))
    app.press("Fish")
    app.press("OK")
    seat = app.board.record.seat(Colour.ORANGE)
    assert (seat.label, seat.symbol, app.contents.heading.player.name) == ("Fish", "fish", "Fish")
    assert len(app.model.players.results(seat.profile_id)) == 1


def test_a_name_that_was_not_asked_for_is_asked_at_a_start_and_skip_is_for_good(app):
    app.model.greeting.greet()
    assert not app.buttons("Skip")
    app.click(*FIRST_GAME)
    app.model.greeting.greet()
    app.press("Skip")
    app.model.greeting.greet()
    assert not app.buttons("Skip") and app.model.seating.learner.name == ""


def test_a_start_asks_who_it_is_only_among_several_real_players(app):
    app.model.players.put(Profile("Ann", "heart"))
    app.model.greeting.greet()
    assert not app.buttons("Ann")
    app.model.players.put(Profile("Ben", "moon"))
    app.model.greeting.greet()
    app.press("Ben")
    assert app.board.record.seat(Colour.ORANGE).name == "Ben"


def test_a_player_who_is_added_has_the_path_and_sits_in_the_lessons(app):
    app.model.progress.tick(Kind.LESSON, course()[0].id)
    app.keys("Ctrl+5")
    app.press("Add someone")
    app.press("Leaf")
    QTest.keyClicks(app.dialog.name, "Mei\r")
    assert not app.model.progress[Kind.LESSON]
    for open_one in (app.model.activities.path.go_on, app.model.activities.puzzle.open_of_the_day):
        open_one()
        orange, green = app.page.activity.screen.scores.seats
        assert (orange.name, orange.symbol) == ("Mei", "leaf") and green.symbol != "leaf"

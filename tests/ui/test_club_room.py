"""A teacher and her class in a room."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from dotsboxes.club.tournament import Entrant, GameResult, System, Tournament
from dotsboxes.model.navigation import Page
from dotsboxes.network.host.fixtures import Fixtures
from dotsboxes.network.protocol.news import Results
from dotsboxes.rules import Grid
from tests.model.class_rooms import open_class
from tests.network.test_games import DECIDED
from tests.ui import friends
from tests.ui.driver import LEFT, choose, wait_until
from tests.ui.friends import play, press
from tests.ui.test_tournament import pick


@pytest.fixture
def room(start, monkeypatch, tmp_path):
    """The teacher's window, and those of two children, each with games and players of its own."""
    teacher = start()
    invitation, children = friends.open_room(teacher, "Teacher"), []
    with monkeypatch.context() as elsewhere:
        for name in ("Ann", "Ben"):
            file = tmp_path / f"{name}.db"
            elsewhere.setattr("dotsboxes.system.folders.games_file", lambda file=file: file)
            children.append(friends.join(start(), name, invitation))
    friends.pick(teacher, "Ben")
    return teacher, children


def pair_a_round(teacher):
    teacher.reactivate()
    teacher.keys("Ctrl+5")
    teacher.press("Tournaments")
    teacher.press("New tournament")
    choose(teacher.dialog.dots, "3×3 dots, 4 boxes")
    teacher.press("OK")
    teacher.press("Add those in the room")
    tick_the_room(teacher)
    teacher.press("Pair the next round")


def tick_the_room(teacher):
    switch = teacher.page.tab.in_room.switch
    QTest.mouseClick(switch, LEFT, pos=QPoint(8, switch.height() // 2))


def watch(teacher):
    teacher.wait_for("Playing…")
    teacher.reactivate()
    pick(teacher, 1, "Watch this game")


def results(teacher):
    return [each.result for each in teacher.model.tournaments.chosen.pairings]


def test_a_round_starts_by_itself_is_watched_and_survives_a_restart(room, start):
    teacher, children = room
    children[0].reactivate()
    children[0].keys("Ctrl+2")
    pair_a_round(teacher)
    friends.wait_for_game(*children)
    assert "A tournament game" in children[0].text
    watch(teacher)
    play(children, DECIDED[:3])
    wait_until(lambda: teacher.model.navigation.page is Page.WATCH and teacher.moves == DECIDED[:3])
    teacher = start(after=teacher)
    children[0].wait_for("The room does not answer.")
    teacher.model.room_loader.resume()
    play(children, [*DECIDED[3:], "c2-c3", "b3-c3"])
    wait_until(lambda: results(teacher) == [GameResult.FIRST])


def test_a_result_from_the_room_never_overwrites_the_teachers(room, monkeypatch):
    teacher, children = room
    pair_a_round(teacher)
    friends.wait_for_game(*children)
    monkeypatch.setattr(Fixtures, "arrange", lambda *_: [])  # Her word is slow to arrive.
    teacher.press("A draw")
    heard = []
    friends.connection(teacher).heard.connect(heard.append)
    play(children, DECIDED + friends.REST)
    wait_until(lambda: any(isinstance(news, Results) and news.winners for news in heard))
    assert results(teacher) == [GameResult.DRAW]


def test_what_the_teacher_does_outlasts_a_cut(room):
    teacher, children = room
    pair_a_round(teacher)
    friends.wait_for_game(*children)
    watch(teacher)
    wait_until(lambda: teacher.model.navigation.page is Page.WATCH)
    friends.cut(teacher)
    teacher.model.room_loader.rooms.rounds.play("", "")
    children[0].wait_for("Playing with Ben")
    play(children, DECIDED[:1])
    wait_until(lambda: teacher.moves == DECIDED[:1])


def test_a_waiting_child_is_told_why_and_a_mistyped_name_is_put_right(room):
    teacher, (ann, ben) = room
    tournaments = teacher.model.tournaments
    entrants = tuple(map(Entrant, ["Ann", "Benjamin"]))
    tournaments.begin(Tournament("Cup", System.SWISS, Grid(3, 3), entrants))
    teacher.model.room_loader.rooms.rounds.play(tournaments.chosen_id, "")
    press(teacher, "Back to the tournament")
    teacher.press("Pair the next round")
    assert [each.text() for each in teacher.dialog.ticks.values()] == ["Benjamin"]
    teacher.press("Pair the round")
    ann.wait_for("In the tournament, you play Benjamin next.")
    pick(teacher, 1, "Find the player", "“Ben” is Benjamin")
    friends.wait_for_game(ann, ben)
    teacher.wait_for("Playing…")
    teacher.press("Take the round back")
    teacher.press("Yes")
    ben.wait_for("The teacher has ended this tournament game.")


def test_a_room_that_is_opened_for_a_tournament_plays_it(app):
    app.model.tournaments.begin(Tournament("Cup", System.SWISS, Grid(3, 3)))
    app.keys("Ctrl+5")
    app.press("Tournaments")
    app.press("Play it on computers…")
    app.press("Open a room")
    press(app, "Back to the tournament")
    assert app.page.tab.in_room.switch.isChecked()


def test_a_class_starts_a_round_in_its_room_and_a_second_tournament_asks_for_it(app):
    app.model.classes.add("Friday club")
    app.model.classes.enrol(["Ann", "Ben"])
    app.contents.commands.club.start_round()
    app.press("OK")
    app.press("Pair the round")
    app.press("Play it on computers…")
    app.wait_for("Waiting for Ann, Ben…")
    rooms, first = app.model.room_loader.rooms, app.model.tournaments.chosen_id
    assert rooms.connection.class_id == app.model.classes.chosen_id
    app.press("New tournament")
    app.press("OK")
    tick_the_room(app)
    app.press("No")
    assert rooms.rounds.tournament_id == first and not app.page.tab.in_room.switch.isChecked()
    app.press("Today")
    app.press("Start a round")
    app.press("Play this one instead")
    assert rooms.rounds.tournament_id == app.model.tournaments.chosen_id != first
    assert app.buttons("Pair the round")


def test_a_round_is_played_in_the_open_room_even_if_its_players_come_later(app):
    open_class(app.model, "Ann")
    app.contents.commands.club.start_round()
    app.press("OK")
    assert app.page.tab.in_room.switch.isChecked()

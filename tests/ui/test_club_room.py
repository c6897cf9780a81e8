"""A teacher and her class in a room."""

import pytest
from PySide6.QtTest import QTest

from dotsboxes.club.tournament import Entrant, GameResult, System, Tournament
from dotsboxes.model.navigation import Page
from dotsboxes.network.host.fixtures import Fixtures
from dotsboxes.network.protocol.news import Results
from dotsboxes.rules import Grid
from tests.network.test_games import DECIDED
from tests.ui import friends
from tests.ui.driver import LEFT, choose, wait_until
from tests.ui.friends import play, press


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
    teacher.page.tabs.setCurrentWidget(teacher.page.rounds)
    switch = teacher.page.rounds.in_room.switch
    QTest.mouseClick(switch, LEFT, pos=switch.rect().center() - switch.rect().bottomRight() / 2.2)
    teacher.press("Pair the next round")


def results(teacher):
    return [each.result for each in teacher.model.tournaments.chosen.pairings]


def test_a_round_starts_by_itself_is_watched_and_survives_a_restart(room, start):
    teacher, children = room
    children[0].reactivate()
    children[0].keys("Ctrl+2")
    pair_a_round(teacher)
    friends.wait_for_game(*children)
    assert "A tournament game" in children[0].text
    press(teacher, "Watch this game")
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
    press(teacher, "Watch this game")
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
    teacher.page.tabs.setCurrentWidget(teacher.page.rounds)
    teacher.press("Pair the next round")
    ann.wait_for("In the tournament, you play Benjamin next.")
    teacher.press("Find the player…")
    menu = teacher.page.rounds.in_room.who
    action, host = menu.actions()
    assert (action.text(), host.text()) == ("“Ben” is Benjamin", "The host plays as Benjamin")
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    friends.wait_for_game(ann, ben)
    wait_until(lambda: any(e.isEnabled() for e in teacher.buttons("Watch this game")))
    teacher.press("Take back the last round")
    teacher.press("Yes")
    ben.wait_for("The teacher has ended this tournament game.")


def test_a_room_that_is_opened_for_a_tournament_plays_it(app):
    app.model.tournaments.begin(Tournament("Cup", System.SWISS, Grid(3, 3)))
    app.keys("Ctrl+5")
    app.press("Tournaments")
    app.page.tabs.setCurrentWidget(app.page.rounds)
    app.press("Play it on computers…")
    app.press("Open a room")
    press(app, "Back to the tournament")
    assert app.page.rounds.in_room.switch.isChecked()

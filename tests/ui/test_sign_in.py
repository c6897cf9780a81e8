from PySide6.QtTest import QTest

from dotsboxes.model.navigation import Page
from dotsboxes.model.room import signed_in
from dotsboxes.players.progress import Kind
from tests.model.class_rooms import host_class, open_class, pupil, settle, sign_in
from tests.model.rooms import connection, rooms
from tests.ui.driver import LEFT, wait_until


def test_a_child_signs_in_and_out_by_clicks_alone(start, monkeypatch, tmp_path):
    teacher = start().model
    invitation, ann = open_class(teacher, "Ann", "Ben"), pupil(teacher, "Ann")
    monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / "child"))
    child = start()
    child.model.navigation.go(Page.ROOM)
    assert child.window.focusWidget() is child.page.join_view.code
    QTest.keyClicks(child.page.join_view.code, f"{invitation}\r")
    child.wait_for("Who are you?")
    child.press("Ann")
    for pictures, answer in (
        (ann.pictures[::-1], "not your pictures"),
        (ann.pictures, "signed in"),
    ):
        for picture in pictures:
            QTest.mouseClick(child.page.sign_in_view.pictures[picture], LEFT)
        child.wait_for(answer)
    QTest.mouseClick(child.contents.heading.player, LEFT)
    child.press("Sign out")
    child.wait_for("Who are you?")
    assert child.contents.heading.player.name == "Player 1"


def test_a_start_that_finds_no_room_signs_out_and_keeps_the_work(start, monkeypatch, tmp_path):
    monkeypatch.setattr(signed_in, "SEARCH_MILLISECONDS", 10)
    open_class(teacher := start().model, "Ann", "Ben")
    monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / "child"))
    sign_in((child := start()).model, teacher, "Ann")
    connection(child.model).close(will_be_back=True)
    child.model.progress.tick(Kind.PUZZLE, "unsent")
    connection(teacher).close(will_be_back=False)
    (child := start(after=child)).model.room_loader.resume()
    child.wait_for("You are signed out.")
    assert child.contents.heading.player.name == "Player 1"
    assert child.page.join_view.code.isVisible() and not child.page.join_view.name.text()
    host_class(teacher)
    settle(sign_in(child.model, teacher, "Ben"))
    assert teacher.store.progress.ticks(pupil(teacher, "Ann").id)[Kind.PUZZLE] == {"unsent"}


def test_a_pupil_is_reminded_of_their_yes_and_can_take_it_back(start, monkeypatch, tmp_path):
    open_class((teacher := start()).model, "Ada")
    monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / "ada"))
    (ada := start()).model.seating.choose_learner_called("Ada")
    settle(sign_in(ada.model, teacher.model, "Ada"))
    ada.press("Yes, that is me")
    ada.wait_for("You said that the player Ada on this computer is you.")
    ada.press("That player is not me")
    wait_until(lambda: rooms(ada.model).sign_in.register)

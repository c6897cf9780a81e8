from PySide6.QtTest import QTest

from dotsboxes.model.navigation import Page
from tests.model.class_rooms import open_class, pupil
from tests.ui.driver import LEFT


def test_a_child_signs_in_and_out_by_clicks_alone(start, monkeypatch, tmp_path):
    teacher = start().model
    invitation, ann = open_class(teacher, "Ann", "Ben"), pupil(teacher, "Ann")
    monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / "child"))
    child = start()
    child.model.navigation.go(Page.ROOM)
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

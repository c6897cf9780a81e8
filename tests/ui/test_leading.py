"""The Today tab, the projector and eyes up, with clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dotsboxes.model.club.classes import Tab
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.marks import LineCount, Sign
from tests.model.class_rooms import open_class, sign_in
from tests.model.rooms import connection, rooms
from tests.model.test_leading import GAME, RIGHT
from tests.ui import friends
from tests.waiting import wait_until


@pytest.fixture
def lesson(start, monkeypatch, tmp_path):
    """The teacher's window at the Today tab, and that of Ada, who has signed in."""
    teacher = start()
    open_class(teacher.model, "Ada", "Ben")
    teacher.model.classes.open(Tab.TODAY)
    monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / "ada"))
    sign_in((ada := start()).model, teacher.model, "Ada")
    return teacher, ada


def words_on(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def test_the_game_on_the_board_is_asked_about_and_projected_without_names(lesson):
    teacher, ada = lesson
    teacher.model.current_game.new_game(GAME.grid)
    teacher.model.session.toss.end()
    teacher.reactivate()
    teacher.click(*GAME.lines)
    teacher.keys("Ctrl+K")
    QTest.keyClicks(teacher.dialog.words, "<b>Well?")
    teacher.press("Ask")
    ada.wait_for("<b>Well?")
    ada.click(RIGHT)
    tab = teacher.page.tab
    assert connection(teacher.model).invitations[0].short in words_on(tab)
    wait_until(lambda: tab.tiles.tiles[0].accessibleName() == "Ada: Right")
    tallies = {str(RIGHT): LineCount(1, Sign.RIGHT)}
    wait_until(lambda: tab.question.overlay.marks.tallies == tallies)

    teacher.keys("F5")
    projector = teacher.dialog
    assert "1 of 1 have answered" in words_on(projector)
    assert "Ada" not in words_on(projector)
    assert projector.panel.overlay.marks.tallies == {str(RIGHT): LineCount(1)}
    QTest.keyClick(projector.focusWidget(), Qt.Key.Key_PageDown)
    ada.wait_for("Right!")
    wait_until(lambda: "The ticked line" in words_on(projector))


def test_puzzles_are_sent_and_eyes_up_stops_keys_and_dialogs(lesson):
    teacher, ada = lesson
    teacher.press("Send puzzles")
    teacher.dialog.names.item(1).setCheckState(Qt.CheckState.Unchecked)
    teacher.press("Send")
    teacher.wait_for("0 of 1 have finished")
    wait_until(lambda: ada.model.navigation.page is Page.PUZZLE)
    before, line = ada.moves, ada.scene.board.game.position.open_lines[0]

    teacher.press("Eyes up")
    wait_until(lambda: rooms(ada.model).following.is_paused)
    ada.reactivate()
    ada.click(line)
    ada.keys("Ctrl+N")
    assert (ada.moves, ada.model.navigation.page) == (before, Page.PUZZLE)
    ada.contents.commands.about()
    QTest.keyClick(dialog := ada.dialog, Qt.Key.Key_Escape)
    for window in (ada.window, dialog):
        assert window.childAt(window.rect().center()).accessibleName() == "Eyes up!"
    assert dialog.isVisible()

    connection(teacher.model).leave()
    wait_until(lambda: not rooms(ada.model).following.is_paused)
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert not dialog.isVisible()
    assert ada.window.childAt(ada.window.rect().center()).accessibleName() != "Eyes up!"


def test_the_room_page_projects_its_code(app):
    friends.open_room(app, "Ann")
    app.keys("F5")
    assert connection(app.model).invitations[0].code in words_on(app.dialog)
    assert app.model.navigation.page is Page.ROOM


def test_a_notice_covers_nothing_on_the_room_page(app):
    friends.open_room(app, "Ann")
    app.model.notices.answer("The game was stopped before its end.")
    wait_until(lambda: app.contents._answer.y() > app.contents.pages.geometry().bottom())

"""The trash, backups, erasing and a full disk, by clicks."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from dotsboxes.players.profile import Profile
from dotsboxes.records.record import Colour
from tests.disks import full_disk
from tests.games import FIRST_GAME, SAMPLES
from tests.ui.test_leading import words_on
from tests.waiting import wait_until

MENU = ("Game", "Deleted things and backups")


def names(app):
    return [each.name for each in app.model.players.profiles]


def rows(view):
    return [view.item(number).text() for number in range(view.count())]


def test_a_deleted_game_is_brought_back_after_a_restart(app, start):
    app.click(*FIRST_GAME)
    app.keys("Ctrl+4", "Delete")
    app = start(after=app)
    app.keys("Ctrl+4")
    app.menu(*MENU, "Deleted things…")
    (listed,) = rows(app.dialog.list)
    assert listed.startswith("A game: Orange 3–1 Green") and listed.endswith("30 days left")
    app.press("Bring back")
    assert rows(app.dialog.list) == ["Nothing is here."]
    app.press("Close")
    assert "1 game" in app.text


def test_erasing_asks_twice_and_a_stray_key_erases_nobody(app):
    app.add_player("Zelda", Colour.GREEN)
    for answer in ("No", "Erase"):
        assert "Zelda" in names(app)
        app.menu(*MENU, "Erase a child")
        assert not app.buttons("Erase…")[0].isEnabled()
        view = app.dialog.list
        place = view.visualItemRect(view.item(0)).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
        app.press("Erase…")
        app.press(answer)
    assert "Erased." in app.text and "Zelda" not in app.text and names(app) == [""]


@pytest.mark.parametrize(
    ("answer", "title"), [("Erase", "The <b>… cup"), ("Erase, but keep these", "The <b>fish cup")]
)
def test_erasing_shows_the_words_that_would_change_and_can_keep_them(app, answer, title):
    app.add_player("Fish", Colour.GREEN)
    classes = app.model.store.classes
    classes.add("The <b>fish cup")
    app.menu(*MENU, "Erase a child")
    app.dialog.list.setCurrentRow(0)
    app.press("Erase…")
    assert "The <b>fish cup" in words_on(app.dialog)
    app.press(answer)
    assert [*classes.titles().values()] == [title] and names(app) == [""]
    assert ("none of this program's files" in app.text) == (answer == "Erase")


def test_everything_goes_to_another_computer(app, start, monkeypatch, tmp_path):
    app.add_player("Zelda", Colour.GREEN)
    app.menu(*MENU, "Save everything")
    app.save_as(tmp_path / "all")
    monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / "other"))
    app = start(after=app)
    app.model.preferences.change(door_open=True)
    app.menu(*MENU, "Restore from a file")
    app.save_as(tmp_path / "all.dabbackup")
    app.wait_for("That file has been restored.")
    assert names(app) == ["Zelda"]


@pytest.mark.parametrize(
    ("answer", "count"), [("Two children", 2), ("One child", 1), ("Cancel", 1)]
)
def test_two_files_of_one_id_are_asked_about(app, answer, count):
    app.contents.commands.open_paths(sorted((SAMPLES / "cases").glob("cloned-*.dabplayer")))
    app.wait_for("one child?")
    app.press(answer)
    wait_until(lambda: not QApplication.activeModalWidget())
    assert len(names(app)) == count and ("Ben" in app.text) == (answer != "Cancel")


def test_closing_asks_first_while_something_is_not_saved(app):
    with full_disk():
        app.model.players.put(Profile("Ann", "star"))
        app.keys("Ctrl+Q")
        app.press("Stay")
        assert app.window.isVisible()
    app.keys("Ctrl+Q")
    assert not app.window.isVisible() and not app.model.notices.disk.has_unsaved


def test_the_question_at_closing_can_save_everything_elsewhere(start, home, tmp_path):
    home.write_text("a file where the folder should be")
    app = start()
    app.keys("Ctrl+Q")
    app.press("Save everything…")
    app.save_as(tmp_path / "all")
    assert (tmp_path / "all.dabbackup").exists() and not app.window.isVisible()


def test_a_note_that_is_full_keeps_all_that_it_has(app):
    app.click(*FIRST_GAME)
    app.keys("Ctrl+R")
    app.model.reviewer.go_to_step(2)
    box = app.page.findChild(QPlainTextEdit)
    box.setFocus()
    app.type("ab")
    QApplication.clipboard().setText("😀" * 1497 + "cdef")
    app.keys("Left", "Ctrl+V")
    app.type("xyz")
    note = "a" + "😀" * 1497 + "cb"
    assert box.toPlainText() == note == app.model.store.games.recent(1)[0].whole.comments[2]

"""Other people's UGI programs, by clicks."""

import sys
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dotsboxes.records.record import Colour
from tests.ui.driver import LEFT, choose, wait_until

BOT = Path(__file__).parents[1] / "bot.py"


def add(app, name, habit):
    app.press("Add…")
    form = QApplication.activeModalWidget()
    app.press("OK")
    assert "not a file that this computer can run" in app.text
    form.name.setText(name)
    form.arguments.setText(f'-S "{BOT}" {habit}')
    form.options.setText("Skill Level=3")
    app.press("Choose…")
    app.save_as(sys.executable)
    app.press("OK")


def test_programs_are_added_tried_removed_played_watched_and_asked(app):
    app.model.preferences.change(pace="instant")
    app.menu("Game", "Other programs")
    add(app, "<b>Robo", "good")
    app.press("Try it")
    app.wait_for("<b>Robo works. It drew a1-a2.")
    add(app, "Wreck", "crash")
    app.press("Try it")
    app.wait_for("Wreck cannot go on.")
    programs = app.dialog.list
    for place, name in enumerate(["<b>Robo", "Wreck"]):
        middle = programs.visualItemRect(programs.item(place)).center()
        QTest.mouseClick(programs.viewport(), LEFT, pos=middle)
        assert app.dialog.seats[Colour.GREEN].currentText() == name
    app.press("Remove")
    assert programs.item(0).text().endswith("Skill Level=3")
    choose(app.dialog.clock, app.dialog.clock.itemText(1))
    app.press("Start a game")
    assert app.model.session.clock.reading.control == (180, 2)
    app.click("a1-b1")
    wait_until(lambda: app.moves == ["a1-b1", "a1-a2"])
    app.menu("Game", "Other programs")
    choose(app.dialog.seats[Colour.ORANGE], "<b>Robo")
    app.press("Use as analyst")
    app.press("Play from here")
    app.wait_for("Game over")
    assert app.moves[0] == "a1-b1"
    app.keys("Ctrl+R", "Home")
    app.wait_for("The opinion of <b>Robo, not checked:\nBest play: a1-a2")
    app.press("Turn off")
    assert "opinion" not in app.text and not app.buttons("Turn off")

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from dotsboxes.model.navigation import Page
from dotsboxes.ui.paper.sheet import to_pdf
from tests.games import SAMPLES
from tests.waiting import wait_until


def test_a_teacher_makes_a_class_pastes_her_list_and_prints_the_cards(app):
    app.model.navigation.go(Page.GROWN_UPS)
    app.press("My classes")
    assert app.contents.heading.isHidden()
    app.type("Oak & <b>")
    app.press("Make the class")
    QApplication.clipboard().setText("\n".join(f"{n}\tKim {chr(65 + n)}o\tF" for n in range(14)))
    app.keys("Ctrl+V")
    app.dialog.names.item(1, 0).setCheckState(Qt.CheckState.Unchecked)
    wait_until(lambda: app.buttons("Add 13 pupils"))
    app.press("Add 13 pupils")
    assert "13 pupils" in app.text and app.model.classes.chosen.title == "Oak & <b>"
    app.press("Print sign-in cards…")
    assert to_pdf(app.dialog.sheet()).count(b"/Type /Page\n") == 2
    app.press("Close")
    app.press("Back")  # Five tabs leave no room for more words in this window.
    assert app.contents.heading.isVisible()


def test_she_renames_archives_and_erases_a_pupil_and_deletes_the_class(app):
    classes = app.model.classes
    classes.add("Oak")
    classes.enrol(["Ada", "Ben"])
    classes.open()
    app.press("Pupils")
    view = app.page.tab.register
    place = view.visualItemRect(view.item(1)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
    app.press("Rename…")
    QTest.keyClicks(app.dialog.name, "Ben 12/03/2017")
    app.press("OK")
    assert "Only names are kept" in app.text
    app.dialog.name.setText("Ben Reed")
    app.press("OK")
    app.press("Add work from home…")
    app.save_as(SAMPLES / "player-2.dabplayer")
    app.press("Add")
    app.wait_for("Ben Reed is up to date.")
    assert [bool(app.model.store.results.of(each.id)) for each in classes.pupils] == [False, True]
    app.press("Archive")
    assert [each.name for each in classes.chosen.archived] == ["Ben Reed"]
    app.press("Erase…")
    app.press("Erase")
    wait_until(lambda: view.count() == 1)
    app.press("Oak")
    menu = next(each for each in app.window.findChildren(QMenu) if each.isVisible())
    delete = next(each for each in menu.actions() if each.text().startswith("Delete"))
    place = menu.actionGeometry(delete).center()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)
    app.press("Delete")
    assert "What is your class called?" in app.text
    app.menu("Edit", "Undo")
    assert "1 pupil" in app.text

"""The Progress tab, by clicks and keys."""

import openpyxl
import pytest
from PySide6.QtTest import QTest

from dotsboxes.model.club.classes import Tab
from dotsboxes.players.tries import TryEnding
from dotsboxes.storage.tries import new_try
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.ui.paper import drawing
from dotsboxes.ui.paper.sheet import to_pdf
from tests.games import SAMPLES
from tests.ui.driver import LEFT, wait_until


@pytest.fixture
def tab(app):
    classes, puzzle = app.model.classes, puzzles()[0]
    classes.add("Friday")
    classes.enrol(["Ann", "Omar"])
    wrong = next(e for e in puzzle.game.position.open_lines if str(e) not in puzzle.solutions)
    for _try in range(3):
        app.model.store.tries.add(classes.pupils[1].id, new_try(puzzle.id, TryEnding.WRONG, wrong))
    classes.open(Tab.PROGRESS)
    return app.page.tab


def printed(app, monkeypatch):
    """Returns the words of each page."""
    texts = []
    app.press("Print for parents…")
    with monkeypatch.context() as patch:
        patch.setattr(drawing.words, "printable", lambda text: texts.append(text) or text)
        to_pdf(app.dialog.sheet())
    app.press("Close")
    return " ".join(texts).split("How ")[1:]


def test_a_click_opens_a_pupil_and_each_printed_page_has_one_child(app, tab, monkeypatch):
    assert "Stuck: 1 of 2" in app.text
    ann, omar = printed(app, monkeypatch)
    assert "Ann" in ann and "Omar" not in ann and "Missed 3 times" in omar and "Ann" not in omar
    table = tab.whole.table
    QTest.mouseClick(
        table.viewport(), LEFT, pos=table.visualRect(table.model().index(0, 0)).center()
    )
    assert "Missed 3 times" in app.text and printed(app, monkeypatch) == [omar]
    app.press("All pupils")
    assert table.isVisible()


def test_a_childs_file_is_added_and_the_class_is_saved_for_excel(app, tab, tmp_path):
    app.buttons("Add work")[0].menu().actions()[0].trigger()
    app.save_as(SAMPLES / "player-3.dabplayer", "Players")
    app.wait_for("Whose work is this?")
    app.press("Add")
    wait_until(lambda: tab.whole.table.model().rowCount() == 3)
    app.press("Save for Excel…")
    app.save_as(path := tmp_path / "class.xlsx")
    wait_until(path.exists)
    assert [each.value for each in openpyxl.load_workbook(path).active["A"][1:]] == [
        *("Omar", "Ann", "朵朵")
    ]
    app.buttons("Add work")[0].menu().actions()[-1].trigger()
    app.wait_for("That work has been taken out.")
    assert not app.model.store.tries.of(app.model.classes.pupils[-1].id)


def test_the_hardest_exercise_can_be_put_to_the_class(app, tab, monkeypatch):
    asked = []
    monkeypatch.setattr(app.model.today, "ask_in_turn", asked.extend)
    tab.whole.views.setCurrentIndex(1)
    app.press("Ask the class")
    assert [(each.item, each.game) for each in asked] == [(puzzles()[0].id, puzzles()[0].game)]


def test_work_that_arrives_from_the_room_is_shown(app, tab):
    tab._progress._news.setInterval(0)
    omar = app.model.classes.pupils[1].id
    app.model.store.tries.add(omar, new_try(puzzles()[0].id, TryEnding.RIGHT))
    app.model.room_loader.rooms.work_arrived.emit(omar)
    app.wait_for("Nobody is stuck")


def test_namesakes_pages_for_parents_have_their_numbers(app, tab, monkeypatch):
    classes = app.model.classes
    classes.rename_pupil(classes.pupils[1], "Ann")
    first, second = printed(app, monkeypatch)
    assert first.startswith("Ann (1) is") and second.startswith("Ann (2) is")


def test_a_notice_covers_nothing_and_goes_with_its_tab(app, tab):
    app.model.notices.answer("Saved.")
    wait_until(lambda: app.contents.pages.geometry().bottom() < app.contents._answer.y())
    app.press("Pupils")
    assert "Saved." not in app.text and not app.contents.contentsMargins().bottom()

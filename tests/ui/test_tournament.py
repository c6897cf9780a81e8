"""A tournament on paper, from its names to its standings."""

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dotsboxes.ui.paper.table_sheet import TableSheet
from tests.ui.driver import LEFT, choose, wait_until


def open_tab(app, name):
    bar = app.page.tabs.tabBar()
    index = [bar.tabText(n).split()[0] for n in range(bar.count())].index(name)
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())


def cells(table, column):
    return [table.item(row, column).text() for row in range(table.rowCount())]


@pytest.fixture
def app(start):
    app = start()
    app.keys("Ctrl+5")
    app.press("Tournaments")
    app.press("New tournament")
    QTest.keyClicks(app.dialog.name, "<b>Cup")
    app.press("OK")
    QTest.keyClicks(app.page.entrants.names, "Ann, Ben, =Cy, ann, Di, Ed\r")
    open_tab(app, "Rounds")
    return app


def test_rounds_are_paired_and_results_typed_and_corrected_and_it_survives_a_restart(app, start):
    assert app.page.entrants.names.text() == "ann" and "is in this tournament already" in app.text
    app.press("Pair the next round")
    app.press("Pair the next round")
    assert "Put in every result first" in app.text
    app.keys("2", "0")
    assert cells(app.page.rounds.table, 3) == ["Ben won", "A draw", "Rests, for 1 point"]
    app.press("Pair the next round")
    assert {cells(app.page.rounds.table, n)[0] for n in (1, 2)} == {"Di", "Ed"}

    app = start(after=app)
    app.keys("Ctrl+5")
    app.press("Tournaments")
    open_tab(app, "Rounds")
    app.press("Take back the last round")
    choose(app.page.rounds.rounds, "Round 1")
    app.press("Ann won")
    assert cells(app.page.standings, 1)[-1] == "Ben"
    app.press("Delete the tournament")
    assert "no tournament yet" in app.text
    app.keys("Ctrl+Z")
    assert app.page.choice.currentText() == "<b>Cup"


def test_whoever_is_away_is_not_paired(app):
    open_tab(app, "Players")
    app.page.entrants.list.setCurrentRow(0)
    QTest.keyClick(app.page.entrants.list, " ")
    wait_until(lambda: not app.model.tournaments.chosen.entrants[0].is_here)
    open_tab(app, "Rounds")
    app.press("Pair the next round")
    assert cells(app.page.rounds.table, 1) + cells(app.page.rounds.table, 2) == [
        "Ben",
        "Di",
        "=Cy",
        "Ed",
    ]


def test_a_round_is_projected_printed_and_saved(app, tmp_path):
    app.press("Pair the next round")
    app.press("On the whole screen")
    assert app.dialog.isFullScreen() and app.dialog.rows[1][:3] == ["1", "Ann", "Ben"]
    QTest.mouseClick(app.dialog, LEFT)
    app.press("Print…")
    app.press("Save as PDF…")
    app.save_as(tmp_path / "round.pdf")
    wait_until((tmp_path / "round.pdf").exists)
    open_tab(app, "Standings")
    app.press("Save for Excel…")
    app.save_as(tmp_path / "cup.xlsx")
    rows = list(openpyxl.load_workbook(tmp_path / "cup.xlsx").active.values)
    assert any(row[1] == "=Cy" and isinstance(row[3], int | float) for row in rows)


def test_a_namesake_is_added_renamed_removed_and_brought_back(app):
    open_tab(app, "Players")
    app.press("Add")
    entrants = app.page.entrants.list
    assert entrants.item(5).text() == "ann (2)"
    entrants.setCurrentRow(5)
    entrants.setFocus()
    QTest.keyClick(entrants, Qt.Key.Key_F2)
    QTest.keyClicks(entrants.focusWidget(), "Ann B\r")
    wait_until(lambda: app.model.tournaments.chosen.entrants[5].name == "Ann B")
    entrants.setCurrentRow(0)
    app.press("Remove")
    assert cells(app.page.standings, 1) == ["Ben", "=Cy", "Di", "Ed", "Ann B"]
    app.press("Undo delete")
    assert [entrants.item(row).text() for row in (0, 1, 5)] == ["Ann", "Ben", "Ann B"]


def test_a_pasted_class_list_has_a_name_in_each_row(app):
    open_tab(app, "Players")
    app.page.entrants.names.clear()
    app.page.entrants.names.setFocus()
    QApplication.clipboard().setText("小美\r\nMary Jo\n\n")
    app.keys("Ctrl+V", "Return")
    assert [each.name for each in app.model.tournaments.chosen.entrants][5:] == ["小美", "Mary Jo"]


def test_a_latecomer_plays_whoever_rests_and_the_keys_stop_at_the_last_table(app):
    app.press("Pair the next round")
    assert not app.buttons("Pair the latecomers")
    app.model.tournaments.add_names("Flo")
    app.press("Pair the latecomers")
    assert cells(app.page.rounds.table, 2) == ["Ben", "Di", "Flo"]
    app.keys("1", "1", "1", "2")
    assert cells(app.page.rounds.table, 3) == ["Ann won", "=Cy won", "Ed won"]


def test_the_projectors_key_and_the_printers_are_for_the_tournament(app):
    open_tab(app, "Standings")
    app.keys("F5")
    assert app.dialog.rows[0][-1] == "Opponents' points"
    QTest.keySequence(app.dialog, QKeySequence("F5"))
    app.reactivate()
    app.keys("Ctrl+P")
    assert isinstance(app.dialog.sheet(), TableSheet)

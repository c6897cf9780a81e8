"""A tournament on paper, from its names to its standings."""

import openpyxl
import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from dotsboxes.club.tournament import GameResult, System
from dotsboxes.ui.paper.sheet import to_pdf
from dotsboxes.ui.paper.table_sheet import TableSheet
from tests.model.test_tournaments import begin, games, put
from tests.ui.driver import LEFT, wait_until


def open_tab(app, name):
    bar = app.page.tab.tabs.tabBar()
    index = [bar.tabText(n).split()[0] for n in range(bar.count())].index(name)
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())


def cells(app, column):
    table = app.page.tab.tabs.currentWidget().table
    return [table.item(row, column % table.columnCount()).text() for row in range(table.rowCount())]


def tiles(app):
    return list(app.page.tab.rounds.tiles.values())


def said(app):
    return [each.status.text().strip() for each in tiles(app)]


def pick(app, table, *path):
    """Clicks through the menu of the game at that table."""
    QTest.mouseClick(tiles(app)[table - 1].findChildren(QAbstractButton)[-1], LEFT)
    for text in path:
        menu = QApplication.activePopupWidget()
        action = next(each for each in menu.actions() if each.text() == text)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        if text != path[-1]:
            wait_until(lambda menu=menu: QApplication.activePopupWidget() is not menu)
    app.reactivate()


@pytest.fixture
def app(start):
    app = start()
    app.keys("Ctrl+5")
    app.press("Tournaments")
    app.press("New tournament")
    QTest.keyClicks(app.dialog.name, "<b>Cup")
    app.press("OK")
    QTest.keyClicks(app.page.tab.entrants.names, "Ann, Ben, =Cy, ann, Di, Ed\r")
    return app


def test_rounds_are_paired_and_results_typed_and_corrected_and_it_survives_a_restart(app, start):
    assert app.page.tab.entrants.names.text() == "ann" and "in this tournament already" in app.text
    app.press("Pair the next round")
    app.press("Pair the next round")
    assert "Put in every result first" in app.text
    app.keys("2", "Return", "0")
    assert said(app) == ["Ben won", "A draw", "Rests, for 1 point"]
    app.press("Pair the next round")

    app = start(after=app)
    app.keys("Ctrl+5")
    app.press("Tournaments")
    app.press("Take the round back")
    app.press("Ann won")
    open_tab(app, "Standings")
    assert cells(app, 1)[-1] == "Ben" and "Above Ben: more points" in cells(app, -1)[-2]
    app.press("Delete")
    assert "no tournament yet" in app.text
    app.keys("Ctrl+Z")
    assert app.page.tab.choice.currentText() == "<b>Cup"


def test_a_repeated_key_or_click_stays_with_its_game_and_each_entry_is_undone(app):
    app.press("Pair the next round")
    app.keys("1", "1")
    assert said(app)[:2] == ["Ann won", ""]
    for second_half_of_a_double_click in (QTest.mouseDClick, QTest.mouseRelease):
        second_half_of_a_double_click(app.buttons("Di won")[0], LEFT)
    assert said(app)[1] == ""
    ben = app.buttons("Ben won")[0]
    QTest.mouseDClick(
        app.window.windowHandle(), LEFT, pos=ben.mapTo(app.window, ben.rect().center())
    )
    assert said(app)[:2] == ["Ben won", ""]
    pick(app, 2, "Swap Di with", "Ed")
    pick(app, 2, "Ed won by forfeit")
    assert games(app.model.tournaments)[0][:2] == ["Ann Ben Ben won", "=Cy Ed Ed won by forfeit"]
    for entry in ("result", "swap", "result"):
        app.press(f"Undo the {entry}")
    assert games(app.model.tournaments)[0][:2] == ["Ann Ben Ann won", "=Cy Di"]
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert not tiles(app)


def test_whoever_is_away_is_named_and_not_paired(app):
    app.page.tab.entrants.list.setCurrentRow(0)
    QTest.keyClick(app.page.tab.entrants.list, " ")
    wait_until(lambda: not app.model.tournaments.chosen.entrants[0].is_here)
    app.press("Pair the next round")
    assert [each.text() for each in app.dialog.ticks.values()] == ["Ann"]
    app.press("Pair the round")
    assert games(app.model.tournaments) == [["Ben =Cy", "Di Ed"]]


def test_a_rematch_says_so_on_its_tile_and_on_the_wall(start):
    tournaments = begin((app := start()).model, "Ann, Ben")
    tournaments.pair()
    put(tournaments, GameResult.DRAW)
    app.contents.commands.club.start_round()
    app.press("Pair the round")
    pick(app, 1, "Keep these two apart")
    assert "met before" in said(app)[0] and "kept apart" in said(app)[0]
    app.keys("Ctrl+P")
    assert app.dialog.sheet().note == "Table 1: These two have met before."


def test_a_round_is_projected_printed_and_saved(app, tmp_path):
    app.press("Pair the next round")
    app.press("On the whole screen")
    assert app.dialog.isFullScreen() and app.dialog.rows[1][:3] == ["1", "Ann", "Ben"]
    QTest.mouseClick(app.dialog, LEFT)
    app.press("Print…")
    app.press("Save as PDF…")
    app.save_as(tmp_path / "round.pdf")
    wait_until((tmp_path / "round.pdf").exists)
    app.model.tournaments.put_result(list(app.page.tab.rounds.tiles)[1], GameResult.DRAW)
    app.press("Save for Excel…")
    app.save_as(tmp_path / "cup.xlsx")
    book = openpyxl.load_workbook(tmp_path / "cup.xlsx")
    assert list(book["Standings"].values)[1][:4] == (1, "=Cy", 1, 0.5)
    assert list(book["Cross-table"].values)[1] == (1, "=Cy", 2, 0.5, 0.5, 1, None)


def test_a_knock_outs_bracket_is_projected_and_a_large_one_takes_several_pages(start):
    names = ", ".join(f"Child {n}" for n in range(33))
    begin((app := start()).model, names, System.KNOCK_OUT).pair()
    app.contents.commands.club.show_tournaments()
    open_tab(app, "Bracket")
    app.press("On the whole screen")
    assert [len(each) for each in app.dialog.rows[:3]] == [33, 31, 0] and app.dialog.grab()
    QTest.mouseClick(app.dialog, LEFT)
    app.press("Print…")
    assert b"/Count 3" in to_pdf(app.dialog.sheet())


def test_a_namesake_is_added_renamed_removed_and_brought_back(app):
    open_tab(app, "Players")
    app.press("Add")
    entrants = app.page.tab.entrants.list
    assert entrants.item(5).text() == "ann (2)"
    entrants.setCurrentRow(5)
    entrants.setFocus()
    QTest.keyClick(entrants, Qt.Key.Key_F2)
    QTest.keyClicks(entrants.focusWidget(), "Ann B\r")
    wait_until(lambda: app.model.tournaments.chosen.entrants[5].name == "Ann B")
    entrants.setCurrentRow(0)
    app.press("Remove")
    assert entrants.item(0).text() == "Ben"
    app.press("Undo delete")
    assert [entrants.item(row).text() for row in (0, 1, 5)] == ["Ann", "Ben", "Ann B"]


def test_a_pasted_class_list_has_a_name_in_each_row(app):
    open_tab(app, "Players")
    app.page.tab.entrants.names.clear()
    app.page.tab.entrants.names.setFocus()
    QApplication.clipboard().setText("小美\r\nMary Jo\n\n")
    app.keys("Ctrl+V", "Return")
    assert [each.name for each in app.model.tournaments.chosen.entrants][5:] == ["小美", "Mary Jo"]


def test_a_latecomer_plays_whoever_rests_and_the_keys_stop_at_the_last_table(app):
    app.press("Pair the next round")
    assert not app.buttons("Pair the latecomers")
    app.model.tournaments.add_names("Flo")
    app.press("Pair the latecomers")
    app.press("Ann won")
    app.keys("Return", "1", "Return", "1", "Return", "2")
    assert games(app.model.tournaments) == [["Ann Ben Ann won", "=Cy Di =Cy won", "Ed Flo Ed won"]]


def test_the_projectors_key_and_the_printers_are_for_the_tournament(app):
    open_tab(app, "Standings")
    app.keys("F5")
    assert app.dialog.rows[0][-1] == "Opponents' points"
    QTest.keySequence(app.dialog, QKeySequence("F5"))
    app.reactivate()
    app.keys("Ctrl+P")
    assert isinstance(app.dialog.sheet(), TableSheet)


def click_at(target, place, time):
    for kind, held in (
        (QEvent.Type.MouseButtonPress, LEFT),
        (QEvent.Type.MouseButtonRelease, None),
    ):
        local, keys = QPointF(target.mapFromGlobal(place)), Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(
            kind, local, QPointF(place), LEFT, held or Qt.MouseButton.NoButton, keys
        )
        event.setTimestamp(time)
        QApplication.sendEvent(target, event)


def test_a_double_click_in_a_games_menu_does_not_reach_the_table_beneath(app):
    app.press("Pair the next round")
    beneath = app.buttons("Di won")[0]
    place = beneath.mapToGlobal(beneath.rect().center())
    tiles(app)[0].open_menu()
    menu = QApplication.activePopupWidget()
    forfeit = next(each for each in menu.actions() if each.text() == "Ben won by forfeit")
    menu.move(place - menu.actionGeometry(forfeit).center())
    click_at(menu, place, 1000)
    click_at(app.window.windowHandle(), place, 1100)
    assert said(app)[:2] == ["Ben won by forfeit", ""]
    click_at(app.window.windowHandle(), place, 9000)
    assert said(app)[1] == "Di won"


def test_a_corrected_knock_out_is_told_and_untitled_tournaments_differ(app):
    tournaments = begin(app.model, system=System.KNOCK_OUT)
    tournaments.pair()
    put(tournaments, GameResult.FIRST, GameResult.FIRST)
    tournaments.pair()
    tournaments.put_result(next(tournaments.chosen.pairings).id, GameResult.SECOND)
    assert "At table 1, Di now plays Ben." in app.text
    tournaments.undo()
    assert "At table 1, Ann now plays Ben." in app.text
    for _each in range(2):
        app.press("New tournament")
        app.press("OK")
    first, second = (each.title for each in list(tournaments.all.values())[-2:])
    assert second != first

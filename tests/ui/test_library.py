"""The Games page, and bringing games in."""

import shutil
import sqlite3
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dotsboxes.records.formats import ccgc, game_files
from dotsboxes.records.record import GREEN, ORANGE, Record
from dotsboxes.rules import Game
from dotsboxes.storage.saved_game import SavedGame
from tests.games import FIRST_GAME, SAMPLES
from tests.model.playing import earn_wins
from tests.ui.driver import LEFT, choose, wait_until

WON = Record(Game.new("3x3").play(*FIRST_GAME))


@pytest.fixture
def app(start):
    app = start()
    for name, level in (("Mei", 2), ("小明", 2), ("<b>&x", None)):
        seats = (replace(ORANGE, name=name), replace(GREEN, level=level))
        app.model.store.games.put(SavedGame(replace(WON, seats=seats), 12, id=f"id{len(name)}"))
    earn_wins(app.model, 2, 2)
    app.keys("Ctrl+4")
    return app


def rows(app):
    library = app.model.library
    return [library.index(row).data() for row in range(library.rowCount())]


def drop(app, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    for kind, point in ((QDragEnterEvent, QPoint), (QDropEvent, QPointF)):
        event = kind(
            point(200, 200), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(app.window.windowHandle(), event)


def test_it_lists_searches_and_resumes(app):
    assert len(rows(app)) == 3 and rows(app)[0].startswith("<b>&x  3–1  Green. <b>&x won. 3×3 dots")
    assert "2. Rabbit\n2 won, 0 lost" in app.text
    wait_until(lambda: len(app.page.list.itemDelegate().thumbnails) == 3)
    QTest.mouseClick(app.page.search, LEFT)
    app.type("MEI 3x3 rab")
    assert len(rows(app)) == 1
    app.keys("Return", "Return")
    assert "Mei wins 3–1" in app.text


def test_delete_and_its_undo_keep_the_order(app):
    before = rows(app)
    app.keys("Down", "Delete")
    wait_until(lambda: rows(app) == [before[0], before[2]])
    app.reactivate()
    assert "2 won" in app.text
    app.keys("Ctrl+A", "Delete")
    app.wait_for("No games yet")
    app.reactivate()
    app.press("Undo delete")
    app.keys("Ctrl+Z")
    assert rows(app) == before


def test_deleting_the_game_in_play_does_not_bring_it_back(app):
    app.keys("Ctrl+1")
    app.click("a1-b1")
    app.keys("Ctrl+4", "Delete")
    wait_until(lambda: len(rows(app)) == 3 and not QApplication.activeModalWidget())
    app.reactivate()
    app.keys("Ctrl+1")
    assert app.moves == []


def test_a_damaged_game_hides_no_other(app, home):
    with sqlite3.connect(home / "games.db") as database:
        database.execute("UPDATE games SET size = x'ff00', updated = 'y' WHERE game = 'id3'")
        database.execute("UPDATE seats SET score = 'x' WHERE game = 'id3'")
    database.close()
    app.keys("Ctrl+1", "Ctrl+4")
    app.wait_for("is damaged")
    assert len(rows(app)) == 3 and len(app.model.store.games.recent(9)) == 3


def test_games_of_the_first_format_appear(start, home):
    home.mkdir()
    shutil.copy(SAMPLES / "games-1.db", home / "games.db")
    app = start()
    app.keys("Ctrl+4")
    assert len(rows(app)) == len(app.model.store.games.recent(99)) > 0


def test_a_dropped_folder_lists_what_failed(app, tmp_path):
    (folder := tmp_path / "games" / "inner").mkdir(parents=True)
    for name, text in {
        "a.txt": "4x4 a1-b1",
        "again.txt": "4x4 a1-b1",
        "bad.txt": "4x4 a1-c3",
        ".hidden": "",
    }.items():
        (folder / name).write_text(text)
    drop(app, folder.parent, tmp_path / "gone.dab")
    app.wait_for("Added: 1. Already here: 1. Could not be opened: 2.")
    wait_until(lambda: app.buttons("Close"))
    assert "bad.txt. Move 1" in app.dialog.trouble.toPlainText() and len(rows(app)) == 4


def test_a_comment_written_in_review_is_kept_and_exported(start, tmp_path):
    app = start()
    (source := tmp_path / "in.txt").write_text(
        '{"game": [{"piece": "r(a1,h)", "annotation": "old"}], "RScore": 5}'
    )
    drop(app, source)
    assert "score in the file is wrong" in app.text
    app.keys("Ctrl+R")
    assert app.page.note.toPlainText() == "old"
    app.page.note.setFocus()
    app.keys("Ctrl+A")
    app.type("<new>")
    app = start(after=app)
    app.keys("Ctrl+4")
    app.press("Export…")
    app.save_as(tmp_path / "out.txt", "Competition")
    assert ccgc.recognises(text := (tmp_path / "out.txt").read_text())
    assert game_files.read(text.encode()).comments == {1: "<new>"}


def test_adding_games_leaves_the_one_in_play_for_the_next_start(start, tmp_path):
    app = start()
    app.click("a1-b1")
    for size in (4, 5):
        (tmp_path / f"{size}.txt").write_text(f"{size}x{size} c1-d1")
    drop(app, *tmp_path.glob("*.txt"))
    app.wait_for("Added: 2")
    assert start(after=app).moves == ["a1-b1"]


def test_a_game_with_a_new_note_is_still_the_same_game(start):
    app = start()
    app.model.current_game.open(WON)
    app.model.store.games.annotate(app.model.current_game.saved, WON.with_comment(3, "mine"))
    app.model.current_game.open(WON)
    assert app.board.record.comments == {3: "mine"} and len(app.model.store.games.recent(9)) == 1


@pytest.mark.parametrize(
    ("name", "kind", "start_of_file"), [("a.txt", "The whole", b"dab"), ("a.jpg", "Picture", None)]
)
def test_a_name_never_quietly_changes_what_is_saved(app, tmp_path, name, kind, start_of_file):
    app.press("Export…")
    app.save_as(path := tmp_path / name, kind)
    assert (path.read_bytes()[:3] if path.exists() else None) == start_of_file


def test_several_games_are_exported_to_a_folder_and_nothing_is_written_over(app, tmp_path):
    (folder := tmp_path / "out").mkdir()
    for count in (3, 6):
        app.page.list.selectAll()
        app.press("Export…")
        app.dialog.setDirectory(str(folder))
        app.dialog.accept()
        wait_until(lambda count=count: len(list(folder.glob("*.dab"))) == count)
    assert {game_files.read(file.read_bytes()).seats[0].name for file in folder.iterdir()} == {
        "Mei",
        "小明",
        "<b>&x",
    }


def test_the_list_is_sorted_and_games_that_had_hardly_begun_are_folded_away(app):
    choose(app.page.order, "By name")
    assert [row.split()[0] for row in rows(app)] == ["<b>&x", "Mei", "小明"]
    app.keys("Ctrl+1")
    for moves in (["a1-b1"], FIRST_GAME[:6], ["a1-a2"], ["b1-c1"]):
        app.model.current_game.plain_game(WON.game.grid)
        app.click(*moves)
    app.keys("Ctrl+4")
    assert len(rows(app)) == 5
    app.press("Show the games that had hardly begun (2)")
    assert len(rows(app)) == 7

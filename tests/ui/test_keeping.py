"""Nothing is lost: autosave, Recent, files and the clipboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from dotsboxes.records.formats import game_files
from dotsboxes.records.record import Record
from dotsboxes.rules import Game
from tests.games import FIRST_GAME, SAMPLES, TRICK


def give_file(app, path):
    field = app.dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
    app.reactivate()


def stored(app):
    return sorted(
        [str(line) for line in s.record.game.lines] for s in app.model.store.games.recent(20)
    )


def test_a_restart_resumes_on_the_same_move_with_redo_and_focus(start):
    app = start()
    app.click(*FIRST_GAME[:5])
    app.press("Undo")
    app = start(after=app)
    assert app.moves == FIRST_GAME[:4]
    app.press("Redo")
    app.type("b2b3")
    assert app.moves == FIRST_GAME[:6]


def test_recent_brings_back_a_replaced_game_and_lists_no_empty_board(app):
    app.click(*FIRST_GAME[:3])
    app.menu("Grid size", "5×5")
    app.menu("Grid size", "6×6")
    app.menu("Game", "Recent", "Orange 0–0 Green · 3×3 · move 3")
    assert app.moves == FIRST_GAME[:3] and stored(app) == [FIRST_GAME[:3]]


def test_two_windows_never_overwrite_each_other(start):
    one = start()
    one.click("a1-b1", "b1-c1")
    other = start()
    other.press("Undo")
    other.click("a2-a3")
    assert stored(one) == [["a1-b1", "a2-a3"], ["a1-b1", "b1-c1"]]
    one.click("c2-c3")
    assert stored(other) == [["a1-b1", "a2-a3"], ["a1-b1", "b1-c1", "c2-c3"]]


def test_damaged_files_are_reported_and_the_program_starts(start, home):
    home.mkdir()
    for name in ("games.db", "settings.json"):
        (home / name).write_text("rubbish" * 50)
    app = start()
    app.click("a1-b1")
    assert "games.db was damaged" in app.text and "settings.json was damaged" in app.text
    app = start(after=app)
    assert app.moves == ["a1-b1"] and "damaged" not in app.text


def test_a_disk_that_takes_nothing_is_told_each_time_and_play_goes_on(start, home):
    home.write_text("a file where the folder should be")
    app = start()
    app.press("Friend")
    app.press("OK")
    assert "keep playing" not in app.text
    app.click(*FIRST_GAME)
    assert app.text.count("keep playing") == 1 and "Your first win" in app.text


def test_save_save_again_and_open(app, tmp_path):
    app.click("a1-b1")
    app.keys("Ctrl+S")
    give_file(app, tmp_path / "ours")
    app.click("b1-c1")
    app.keys("Ctrl+S", "Ctrl+N", "Return", "Ctrl+O")
    give_file(app, tmp_path / "ours.dab")
    assert app.moves == ["a1-b1", "b1-c1"] and stored(app) == [app.moves]


def test_save_goes_back_to_a_file_in_dab_1_without_asking(app, tmp_path):
    text = "dab 1\nsize: 3x3\nfirst: orange\norange symbol: star\ngreen symbol: leaf\nmoves:\n"
    (path := tmp_path / "old.dab").write_bytes(text.encode())
    app.model.documents.open(path)
    assert app.model.documents.save() and path.read_text() == text.replace("dab 1", "dab 2")


def test_save_asks_before_replacing_a_file_that_someone_else_changed(app, tmp_path):
    app.keys("Ctrl+S")
    give_file(app, path := tmp_path / "ours.dab")
    path.write_text("dab 2")
    app.keys("Ctrl+S")
    assert app.dialog.windowTitle() == "Save the game" and path.read_text() == "dab 2"


def test_a_bad_file_names_its_first_bad_move_and_leaves_the_game_alone(app, tmp_path):
    (tmp_path / "bad.txt").write_text("4x4 a1-b1 a1-b1 a1-b2")
    app.click("c2-c3")
    app.keys("Ctrl+O")
    give_file(app, tmp_path / "bad.txt")
    assert "Move 2 (a1-b1)" in app.text and app.moves == ["c2-c3"]


def test_copy_and_paste(app):
    app.click("a1-b1", "b1-c1")
    app.keys("Ctrl+C")
    assert QApplication.clipboard().text() == "3x3 a1-b1 b1-c1"
    QApplication.clipboard().setText("Look!\n4×4 D3D4")
    app.keys("Ctrl+V")
    assert app.moves == ["d3-d4"] and stored(app) == [["a1-b1", "b1-c1"], ["d3-d4"]]


def test_a_start_position_is_drawn_in_grey_and_survives_the_clipboard(app):
    sample = (SAMPLES / "dab-1.dab").read_text("utf-8").replace("green level: 3\n", "")
    QApplication.clipboard().setText(sample)
    app.keys("Ctrl+V", "Ctrl+C")
    assert app.colour_at("a1-b1") == "#686672"
    assert game_files.read(QApplication.clipboard().text().encode()) == game_files.read(
        sample.encode()
    )


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (
            "dab 1\nsize: 3x3\nfirst: orange\norange symbol: star\ngreen symbol: leaf\n"
            "moves:\n1. a1-b1\n",
            ["Ctrl+Z"],
        ),
        ("My title\n3x3 a1-b1", []),
    ],
)
def test_save_asks_before_it_would_drop_anything_from_a_file(app, tmp_path, text, keys):
    (path := tmp_path / "ours.dab").write_bytes(text.encode())
    app.keys("Ctrl+O")
    give_file(app, path)
    app.keys(*keys, "Ctrl+S")
    assert app.dialog.windowTitle() == "Save the game" and path.read_text() == text


def test_a_finished_game_outlives_being_replayed(app):
    app.click(*FIRST_GAME)
    app.keys("Ctrl+Z", "Ctrl+Z")
    app.click("c1-c2")
    assert stored(app) == [FIRST_GAME, [*FIRST_GAME[:10], "c1-c2"]]


def test_a_game_that_arrives_finished_is_not_in_the_tally(app):
    QApplication.clipboard().setText("3x3 " + " ".join(FIRST_GAME))
    app.keys("Ctrl+V")
    assert "Orange wins" in app.text and "Games won" not in app.text


def test_recent_reaches_every_game(app):
    for count in range(1, 16):
        app.model.current_game.open(Record(Game.new("4x4").play(*TRICK[:count])))
    app.menu("Game", "Recent", "Older", "Orange 0–0 Green · 4×4 · move 1 ")
    assert app.moves == TRICK[:1]

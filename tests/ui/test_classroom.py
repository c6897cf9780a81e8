"""Setting up, starts, presenting and printing."""

import re

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageRanges, QPdfWriter
from PySide6.QtPrintSupport import QPrintPreviewWidget
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dotsboxes.records.record import Colour
from dotsboxes.rules.chains import captures, safe_lines
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.ui.paper import sheet, worksheet
from tests.games import FIRST_GAME, TRICK
from tests.ui.driver import choose, wait_until


def test_a_position_is_drawn_owned_and_played(app):
    app.keys("Ctrl+U")
    app.click("a1-b1", "a1-a2", "b1-b2", "a2-b2", "c1-c2", "c2-c3", "c2-c3", "a1-b1")
    app.keys("Ctrl+Z")
    assert app.scene.board.record.score(Colour.ORANGE) == 1
    app.click("a1", off=(50, -50))
    choose(app.page.mover, "Green")
    app.press("Play it")
    record = app.board.record
    assert (len(record.game.start.drawn), record.score(Colour.GREEN)) == (5, 1)
    assert record.seat_to_move.colour is Colour.GREEN


def test_a_position_is_analysed(app):
    app.model.documents.paste(f"4x4 {' '.join(TRICK)}")
    app.menu("Game", "Set up")
    app.press("Analyse")
    app.wait_for("Orange can win 7–2")


@pytest.mark.parametrize(("name", "lines"), [("Swedish", 20), ("Icelandic", 10), ("Random", None)])
def test_a_start_is_played_against_the_computer_and_resumed(start, name, lines):
    app = start(first_time=True)
    app.model.preferences.change(door_open=True)
    app.model.preferences.change(pace="instant", coach="off")
    app.menu("Grid size", "New games start", name)
    app.menu("Grid size", "6×6")
    app.new_game()
    position = app.board.game.start
    assert len(position.drawn) == lines or 0 < len(safe_lines(position)) <= 24
    assert not captures(position) and len(app.model.store.games.recent(9)) == 1
    app.play_out()
    assert start(after=app).board.game.start == position


def test_presenting_shows_only_the_board_and_the_scores(app):
    before = app.text
    app.keys("F5")
    assert app.window.isFullScreen() and app.text in ("", "3 boxes win")
    assert not app.window.menuBar().isVisible() and not app.buttons("New game")
    app.new_game()
    app.click(*FIRST_GAME[:2])
    app.keys("Ctrl+Z", "Ctrl+Z", "Escape")
    assert app.text == before and not app.window.isFullScreen()


@pytest.mark.parametrize(
    ("what", "pages"),
    [
        ("Blank dot paper", 1),
        ("Puzzle worksheets", 4),
        ("This game, with its moves", 1),
        ("This position, with a question", 1),
    ],
)
def test_printing_to_pdf(app, tmp_path, what, pages):
    app.click(*FIRST_GAME)
    app.keys("Ctrl+P")
    choose(app.dialog.choices["what"], what)
    app.press("Save as PDF…")
    app.save_as(tmp_path / "out.pdf")
    wait_until((tmp_path / "out.pdf").exists)
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "out.pdf").read_bytes())) == pages


def test_a_picture_is_copied(app):
    app.menu("Edit", "Copy picture")
    assert QApplication.clipboard().image().width() == 1600
    app.menu("Edit", "Copy as SVG")
    assert "<svg" in QApplication.clipboard().text()
    QApplication.clipboard().clear()


def test_presenting_shows_a_hint_with_its_words_and_controls(app):
    app.model.documents.paste(f"4x4 {' '.join(TRICK)}")
    app.keys("F5")
    app.press("Hint")
    app.wait_for("Do you really want every box?")
    app.press("Where?")
    app.press("Which line?")
    app.press("Show me")
    assert app.window.isFullScreen() and "What happens after c1-d1" in app.text
    app.keys("Escape")
    app.press("Let me try")
    assert app.window.isFullScreen() and not app.page.card.isVisible()
    app.press("End the presentation")
    assert not app.window.isFullScreen() and app.buttons("New game")


def test_presenting_keeps_a_lesson_and_a_review_whole(app):
    app.click(*FIRST_GAME[:9])
    for open_it in (
        lambda: app.keys("Ctrl+R"),
        lambda: app.model.activities.lesson.open(course()[0]),
    ):
        open_it()
        page = app.page
        app.keys("F5")
        assert app.page is page and app.window.isFullScreen() and page.card.isVisible()
        assert not app.window.menuBar().isVisible()
        app.keys("F5")


@pytest.mark.parametrize(("wanted", "pages"), [("1-2", 2), ("2,4", 2), ("3-9", 2), ("", 4)])
def test_only_the_pages_asked_for_are_printed(app, tmp_path, wanted, pages):
    writer = QPdfWriter(str(tmp_path / "out.pdf"))
    writer.setPageRanges(QPageRanges.fromString(wanted))
    assert sheet.print_on(writer, worksheet.Worksheet(puzzles()[:12]))
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "out.pdf").read_bytes())) == pages


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("fr_CA", "letter"), ("es_MX", "letter"), ("en_GB", "a4"), ("zh_CN", "a4")],
)
def test_the_usual_paper_is_the_countrys(monkeypatch, locale, paper):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert sheet.usual_paper() == paper


def test_no_choice_of_theme_and_grade_is_empty(app):
    app.keys("Ctrl+3", "Ctrl+P")
    choices = app.dialog.choices
    choose(choices["theme"], "Take boxes")
    offered = [choices["grade"].itemData(row) for row in range(1, choices["grade"].count())]
    assert (
        offered
        == sorted({each.grade for each in puzzles() if each.theme == "take"})
        != [1, 2, 3, 4, 5]
    )


def test_a_set_up_position_is_printed_with_a_question(app):
    app.keys("Ctrl+U")
    app.click("a1-b1")
    app.press("Print…")
    QTest.keyClicks(app.dialog.texts["question"], " <Why>?")
    assert app.dialog.sheet().question == "Which line would you draw? <Why>?"


def test_help_lists_the_menus_shortcuts(app):
    app.menu("Help", "Mouse and keys")
    assert "Ctrl+T\nHint" in app.text and "F5\nPresentation" in app.text


def test_the_preview_has_the_boards_in_it(app):
    app.click(*FIRST_GAME)
    app.keys("Ctrl+P")
    preview = app.dialog.findChild(QPrintPreviewWidget)

    def ink():
        image = preview.grab().toImage()
        x = image.width() // 2  # The board's middle lines run down there.
        return sum(image.pixelColor(x, y).lightness() < 30 for y in range(image.height()))

    wait_until(lambda: ink() > 50)

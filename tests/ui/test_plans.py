"""The Puzzles and paper tab: ready lessons, worksheets and the guide."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dotsboxes import i18n
from dotsboxes.club.plans import plans
from dotsboxes.model.club.classes import Tab
from dotsboxes.model.navigation import Page
from dotsboxes.ui.paper.plan_sheet import PlanSheet
from dotsboxes.ui.paper.sheet import to_pdf
from tests.model.class_rooms import host_class
from tests.ui.driver import choose
from tests.waiting import wait_until


@pytest.fixture
def teacher(app):
    app.model.classes.add("Friday club")
    app.model.classes.enrol(["Ada", "Ben"])
    app.model.classes.open(Tab.PAPER)
    return app


def test_a_part_is_shown_on_the_projector_and_the_clicker_comes_back(teacher):
    teacher.press("Show on the projector", 1)
    assert teacher.page.is_presented and "Watch out!" in teacher.text
    before = teacher.moves
    teacher.keys("PgDown")
    assert len(teacher.moves) == len(before) + 1
    teacher.keys("PgUp")
    assert teacher.moves == before
    teacher.buttons("Back to the plan")[0].setFocus()
    for _press in range(9):
        if teacher.model.navigation.page is Page.SLIDES:
            teacher.keys("PgDown")
    assert teacher.model.navigation.page is Page.CLASS and not teacher.window.isFullScreen()
    assert [each.objectName() for each in teacher.buttons("Ask the class")] == ["offer", "primary"]


def test_she_goes_through_the_plan_from_today(teacher):
    today = teacher.model.today
    teacher.press("Ask the class")
    wait_until(lambda: today.lead.question)
    problem = today.lead.question.problems[0]
    assert (problem.question, list(problem.margins)) == ("Which line closes a box?", ["c2-d2"])
    assert teacher.model.classes.tab is Tab.TODAY and "8–11 min · Find the box" in teacher.text
    teacher.press(
        f"Next: Send the lesson “{teacher.model.plan_place.next_part.doing.lesson.title}”"
    )
    wait_until(lambda: today.lead.work and today.lead.work.lesson == "lines-and-boxes")
    teacher.press("Next: Show on the projector")
    wait_until(lambda: today.lead.is_eyes_up)
    teacher.keys("Esc")
    wait_until(lambda: not today.lead.is_eyes_up)
    teacher.press("Back to the plan")
    assert teacher.model.classes.tab is Tab.PAPER and not teacher.buttons("Next: Ask the class")


def test_each_class_keeps_its_place_and_its_marks_over_a_restart(teacher, start):
    first, second = plans()[:2]
    teacher.model.plan_place.go_to(first, first.parts[-1])
    (teacher := start(after=teacher)).model.classes.open(Tab.PAPER)
    titles = teacher.page.tab.list
    assert titles.currentRow() == 1 and titles.item(0).text().endswith("(taught)")
    teacher.model.plan_place.go_to(second, second.parts[1])
    assert titles.item(1).text().endswith("(begun)")
    (teacher := start(after=teacher)).model.classes.open(Tab.TODAY)
    teacher.wait_for(second.parts[1].title)
    teacher.model.classes.add("Monday club")
    assert not (teacher.model.plan_place.part or teacher.model.plan_place.taught)


def test_f5_on_another_tab_shows_the_code_and_comes_back(teacher):
    teacher.keys("F5")
    assert "no code to show" in teacher.model.notices.last_answer
    code = host_class(teacher.model).code
    teacher.keys("F5")
    assert code in [each.text() for each in teacher.dialog.findChildren(QLabel)]
    QTest.keyClick(teacher.dialog, Qt.Key.Key_Escape)
    assert (teacher.model.navigation.page, teacher.model.classes.tab) == (Page.CLASS, Tab.PAPER)


def test_a_worksheet_printed_again_has_other_puzzles_unless_she_wants_the_same(start, tmp_path):
    def open_dialog(app):
        app.keys("Ctrl+3", "Ctrl+P")
        choose(app.dialog.choices["theme"], "Take boxes")
        return app.dialog.sheet()

    first = open_dialog(app := start())
    app.press("Save as PDF…")
    app.save_as(tmp_path / "out.pdf")
    wait_until((tmp_path / "out.pdf").exists)
    second = open_dialog(app := start(after=app))
    assert first.title == second.title == "Take boxes" and len(second.puzzles) == 12
    assert not {each.id for each in first.puzzles} & {each.id for each in second.puzzles}
    choose(app.dialog.choices["repeat"], "The same as last time")
    assert app.dialog.sheet() == first


def test_a_plan_prints_its_own_paper_and_itself(teacher):
    teacher.press("Print dot paper")
    assert (str(teacher.dialog.sheet().grid), teacher.dialog.sheet().boards) == ("3x3", 12)
    teacher.dialog.reject()
    teacher.press("Print a worksheet")
    sheet = teacher.dialog.sheet()
    assert sheet.title == "Take boxes" and {e.theme for e in sheet.puzzles} == {"take", "safe"}
    teacher.dialog.reject()
    assert teacher.model.plan_place.part is None
    teacher.press("Print the plan…")
    assert teacher.dialog.sheet() == PlanSheet(plans()[0])
    assert len(re.findall(rb"/Type /Page\b", to_pdf(teacher.dialog.sheet()))) == 2


def test_the_guide_is_there_before_a_class_is_and_in_the_windows_language(app):
    app.model.classes.open()
    for language, word in {"en": "tournament", "zh": "比赛", "zh_TW": "比賽"}.items():
        with i18n.speaking(language):
            app.press("Teacher's guide")
        assert word in app.dialog.text.toPlainText()
        app.dialog.reject()

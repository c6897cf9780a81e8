"""The course and the puzzles."""

import pytest

from dotsboxes.engine import client
from dotsboxes.model.learn.exercise import Phase
from dotsboxes.teaching.analysis import BruteForce
from dotsboxes.teaching.lessons import course
from dotsboxes.teaching.puzzles import puzzles
from tests.ui.driver import wait_until


@pytest.fixture
def app(start):
    app = start(first_time=True)
    app.model.preferences.change(pace="instant", animation=False)
    return app


def solve(app, exercise, analyse):
    """Clicks the step's own line, and then best ones."""
    while exercise.phase is not Phase.DONE:
        line = exercise.step.line if exercise.is_untouched else None
        app.click(line or analyse(exercise.board.game.position, "one", 0).line)
        wait_until(lambda: exercise.board.is_open or exercise.phase is Phase.DONE)
        assert not exercise.verdict


def take_lessons(app, lessons, analyse):
    for lesson in lessons:
        for step in lesson.steps:
            assert step.say in app.text
            solve(app, app.model.course.exercise, analyse)
            assert step.done in app.text
            app.keys("Return")
    assert app.model.progress.lessons == {lesson.id for lesson in lessons}


def test_the_first_five_lessons_need_no_engine(app, monkeypatch):
    monkeypatch.setattr(client, "OUR_ENGINE", ["no-such-engine"])
    app.press("New here? Learn to play")
    take_lessons(app, course()[:5], BruteForce())
    assert not app.model.notices.trouble


def test_the_other_five(app, analyse):
    app.model.course.open(course()[5])
    take_lessons(app, course()[5:], analyse)
    assert "0 of 32 done" in app.text


def test_a_wrong_move_is_played_out_and_taken_back_and_an_equal_one_accepted(app):
    app.model.course.open(course()[3])
    before = app.moves
    app.click("a2-a3")
    wait_until(lambda: app.scene.board.game.is_over)
    assert "you lose 1–3" in app.text
    wait_until(lambda: app.moves == before)
    app.click("a1-a2")
    app.wait_for("Well done!")


def test_a_lesson_keeps_the_game_in_play_and_its_own_place(start):
    app = start()
    app.click("a1-b1")
    app.menu("Help", "Learn to play")
    app.model.preferences.change(pace="instant")
    app.click("c2-c3")
    app.wait_for("Well done!")
    app.keys("Ctrl+1")
    assert app.moves == ["a1-b1"]
    app = start(after=app)
    app.keys("Ctrl+2", "Return")
    assert "Lesson 1, step 2" in app.text


def test_a_puzzle_gives_nothing_away_and_is_won_against_the_best_defence(start, analyse):
    app = start()
    app.model.preferences.change(pace="instant", chains=True)
    puzzle = next(each for each in puzzles() if each.theme == "leave_two")
    app.model.puzzle_book.open(puzzle)
    before = app.moves
    assert not app.page.overlay.chains.items and "safe line" not in app.text
    solve(app, app.model.puzzle_book.exercise, analyse)
    assert "Solved!" in app.text
    app.keys("Ctrl+Z", "Ctrl+Shift+Z")
    assert app.moves == before and not app.page.overlay.chains.items

    app = start(after=app)
    app.keys("Ctrl+3")
    app.page.grades.setCurrentIndex(puzzle.grade - 1)
    assert "1 of 32 done" in app.text
    app.press("Start afresh")
    app.press("Yes")
    assert "0 of 32 done" in app.text


def test_lesson_3_speaks_only_of_safe_lines(app):
    app.model.course.open(course()[2])
    app.model.course.open_step(1)
    app.press("Hint")
    app.wait_for("Count the ones")
    app.click("a1-a2")
    app.wait_for("left a safe line for Green")


def test_a_step_that_shows_how_to_lose_wants_its_own_line(app):
    app.model.course.open(course()[9])
    assert not app.buttons("Hint")[0].isEnabled()
    app.click("a1-b1")
    app.wait_for("This gives Green 3 boxes")

"""Lessons and puzzles, through the window."""

import datetime

import pytest

from dotsboxes.engine import client
from dotsboxes.model.analysis import replay
from dotsboxes.model.learn.attempt import Phase
from dotsboxes.model.screens.card import Tone
from dotsboxes.model.screens.marks import Sign
from dotsboxes.players.progress import Kind
from dotsboxes.teaching.course.lessons import course, lesson_called
from dotsboxes.teaching.judging.analysis import BruteForce
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.teaching.puzzles.practice import of_the_day
from dotsboxes.ui.board import keyboard
from tests.ui.driver import wait_until
from tests.ui.learner import do_step, settle

pytestmark = pytest.mark.usefixtures("hurried")


@pytest.fixture
def app(start):
    app = start(first_time=True)
    app.model.preferences.change(pace="instant", animation=False)
    return app


def open_step(app, step_id):
    lesson = lesson_called(step_id.split("/")[0])
    app.model.activities.lesson.open(lesson)
    app.press(f"Step {[e.id for e in lesson.steps].index(step_id) + 1} of {len(lesson.steps)}")
    settle(app)
    return app.page.activity.exercise


@pytest.mark.parametrize("lesson", course()[:4], ids=lambda lesson: lesson.id)
def test_a_lesson_can_be_clicked_through_to_three_stars(app, lesson, analyse):
    app.keys("Ctrl+2")
    app.press(lesson.title)
    for step in lesson.steps:
        settle(app)
        assert step.say in app.text
        do_step(app, analyse)
        assert step.done.split("{")[0] in app.text
        if step is not lesson.steps[-1]:
            app.press("Next")
    assert "All by yourself" in app.text and app.page.celebration.isVisible()
    assert app.model.progress[Kind.LESSON] == {lesson.id}


def test_what_is_only_watched_has_captions_and_can_be_stepped(app, monkeypatch):
    monkeypatch.setitem(replay.PACES, "normal", 60_000)
    exercise = open_step(app, "third-side/4")
    app.press("Show me")
    app.keys("Space")
    assert "Orange gives away 1 box." in app.text and exercise.phase is Phase.SHOWING
    app.keys("Right")
    assert exercise.step.done in app.text and exercise.phase is Phase.DONE
    app.press("◀")
    assert "Orange gives away 1 box." in app.text


def test_the_first_lesson_needs_no_engine(app, monkeypatch):
    monkeypatch.setattr(client, "OUR_ENGINE", ["no-such-engine"])
    app.press("New here? Learn to play")
    for _ in course()[0].steps:
        do_step(app, BruteForce())
        app.keys("Return")
    assert "2. Avoid the third side" in app.text and not app.model.notices.trouble


def test_a_wrong_move_is_crossed_and_shown_and_waits_for_the_child(app, qtbot, sounds):
    exercise = open_step(app, "give-least/1")
    before = app.moves
    app.click("a2-a3")
    wait_until(lambda: exercise.board.game.score == (0, 3))
    assert "This gives Green 3 boxes" in app.text and app.page.card.message.tone is Tone.WRONG
    assert app.page.overlay.marks.signs == {"a2-a3": Sign.WRONG}
    qtbot.wait(100)
    assert exercise.phase is Phase.WRONG and "wrong" in sounds
    app.press("Try again")
    assert app.moves == before
    app.click("a1-a2")  # as good as the dashed one
    app.wait_for("Now collect!")
    do_step(app, BruteForce())
    assert app.page.card.message.tone is Tone.RIGHT and sounds[-1] == "right"
    assert "give-least/1" in app.model.progress[Kind.STEP] - app.model.progress[Kind.CLEAN]


def test_a_box_is_picked_by_a_click_anywhere_in_it_or_by_its_name(app):
    exercise = open_step(app, "lines-and-boxes/8")
    first, second, third = sorted(exercise.attempt.targets)
    app.click_box(first, off=(40, 0))
    app.type(str(second))
    app.keys("Return")
    assert exercise.attempt.found == {first, second} and exercise.is_untouched
    app.click_box(
        next(b for b in exercise.board.game.grid.boxes if b not in exercise.attempt.targets)
    )
    assert "That box has" in app.text
    app.press("Try again")
    app.click(next(side for side in third.sides if side not in exercise.board.game.position.drawn))
    assert exercise.phase is Phase.DONE


def test_continue_goes_back_to_the_very_step_and_the_game_in_play_stays(start, analyse):
    app = start()
    app.click("a1-b1")
    open_step(app, "the-trick/4")
    app.keys("Ctrl+1")
    assert app.moves == ["a1-b1"]
    app = start(after=app)
    app.keys("Ctrl+2")
    app.press("Continue")
    assert app.page.activity.exercise.step.id == "the-trick/4"
    do_step(app, analyse)
    app = start(after=app)
    app.keys("Ctrl+2", "Return")
    assert app.page.activity.exercise.step.id == "the-trick/5"


def test_a_hard_puzzle_gives_nothing_away_and_is_won_against_the_best_defence(start, analyse):
    app = start()
    app.model.preferences.change(pace="instant", chains=True)
    puzzle = next(each for each in puzzles() if each.theme == "sacrifice" and not each.is_plain)
    app.model.activities.puzzle.open(puzzle)
    before = app.moves
    assert not app.page.overlay.chains.items and "Find a line that wins" in app.text
    do_step(app, analyse)
    assert app.scene.board.game.is_over and "on purpose" in app.text
    app.keys("Ctrl+Z", "Ctrl+Shift+Z")
    assert app.moves == before and not app.page.overlay.chains.items
    app = start(after=app)
    app.keys("Ctrl+3")
    app.press("All the puzzles")
    app.page.all.grades.setCurrentIndex(puzzle.grade - 1)
    assert "\n1 of " in f"\n{app.text}"
    app.press("Start afresh")
    app.press("Yes")
    assert "\n0 of " in f"\n{app.text}"


def test_an_easy_puzzle_names_its_task_and_explains_its_answer(app, analyse):
    app.keys("Ctrl+3")
    app.press("Puzzle of the day")
    assert app.model.activities.puzzle.puzzle == of_the_day(datetime.date.today(), frozenset())
    assert "Take the boxes that you can." in app.text
    do_step(app, analyse)
    assert "closes a box" in app.text
    app.press("Show me")
    app.wait_for("Orange takes")
    app.press("Back")
    app.press("Next puzzle")
    assert app.buttons("Pick one for me")


def test_three_practice_puzzles_earn_a_star_and_lead_on(app, analyse):
    app.keys("Ctrl+2")
    app.press("Practice")
    for solved in range(3):
        assert f"Practice: puzzle {solved + 1} of 3" in app.text
        do_step(app, analyse)
        assert app.page.celebration.isVisible() == (solved == 2)
        app.keys("Return")
    assert app.board.record.seats[1].level == 1 and app.page.board is app.board


def test_nothing_plays_on_once_the_window_has_closed(start, app):
    app.model.preferences.change(pace="slow")
    exercise = open_step(app, "lines-and-boxes/7")
    app.keys("Return")
    player = exercise.board.player
    assert player.is_playing
    start(after=app)
    assert not player.is_playing


def test_an_enter_after_a_typed_line_leaves_the_warning_to_be_read(app, monkeypatch):
    monkeypatch.setattr(keyboard, "monotonic", lambda: 1.0)
    exercise = open_step(app, "third-side/1")
    app.type("b3c3")
    wait_until(lambda: exercise.phase is Phase.WRONG)
    app.keys("Return")
    assert exercise.phase is Phase.WRONG
    app.keys("Return")
    assert exercise.phase is Phase.ASKING
    app.type("b3c3")
    wait_until(lambda: exercise.phase is Phase.WRONG)
    monkeypatch.setattr(keyboard, "monotonic", lambda: 60.0)
    app.keys("Return")
    assert exercise.phase is Phase.ASKING

"""Playing the computer."""

import contextlib
import os
import sys
import threading
import time

import psutil
import pytest
from PySide6.QtTest import QTest

from dotsboxes.engine import client
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.play.controller import ControllerState
from dotsboxes.players.levels import Rung
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from tests.games import ROOT, TRICK
from tests.model.playing import results
from tests.ui.driver import choose, wait_until


@pytest.fixture
def app(start):
    app = start(first_time=True)
    app.model.preferences.change(pace="instant")
    return app


def levels(app):
    return [app.board.record.seat(colour).level for colour in Colour]


def status(app, colour):
    return app.page.scoreboard.cards[colour].standing.status


def work_done_by(pid):
    """Seconds, with its children's: on Windows the Python in `.venv` is only a launcher."""
    seconds = 0
    with contextlib.suppress(psutil.NoSuchProcess):
        for each in (parent := psutil.Process(pid), *parent.children(recursive=True)):
            seconds += sum(each.cpu_times()[:2])
    return seconds


def think_for_long(app):
    app.model.preferences.change(thinking_seconds=600)
    app.model.current_game.plain_game(Grid(9, 9))
    app.model.current_game.choose_opponent(Rung(6))
    app.click("a1-b1")
    engine = app.model.engines.strong
    wait_until(
        lambda: engine.pid and not engine.is_getting_ready and work_done_by(engine.pid) > 0.7
    )
    wait_until(lambda: app.model.session.activity is ControllerState.THINKING)


def test_a_first_start_is_a_whole_game_against_level_1(app):
    assert levels(app) == [None, 1]
    app.play_out()
    assert "Game over" in app.text and "Your first whole game!" in app.text


def test_an_opponent_is_one_click_from_new_game_and_is_remembered(start):
    app = start(first_time=True)
    app.model.current_game.plain_game(Grid(5, 5))
    app.new_game()
    app.press("Fox")
    assert levels(app) == [None, 3] and "Fox has picked" in app.text
    app = start(after=app)
    app.new_game()
    assert levels(app) == [None, 3]
    app.press("Friend")
    assert levels(app) == [None, None] and "look away" in app.text


def test_rock_paper_scissors_against_the_computer(app):
    app.model.current_game.plain_game(Grid(5, 5))
    for _ in range(200):
        app.keys("Ctrl+N", "Return", "1")
        if "Chick starts!" in app.text:
            break
    assert "Orange: Rock · Chick: Paper" in app.text
    wait_until(lambda: app.moves)
    assert app.board.record.seats[0].level == 1


def test_a_click_in_the_computers_turn_draws_nothing(app):
    app.click("a1-b1", "b1-c1")
    assert app.moves == ["a1-b1"] and "computer's turn" in app.text
    assert status(app, Colour.GREEN) == "Thinking…"


def test_undo_and_redo_go_from_decision_to_decision(app):
    app.click("a1-b1")
    wait_until(lambda: app.board.is_open)
    both = app.moves
    app.press("Undo")
    QTest.qWait(50)
    assert app.moves == []
    app.press("Redo")
    assert app.moves == both and len(both) == 2


def test_an_answer_that_is_already_on_its_way_is_dropped_too(app):
    answers, is_sent = [], threading.Event()
    task = app.model.engines.simple.start(Task(lambda _ask: "late", answers.append))
    app.model.engines.simple.start(Task(lambda _ask: is_sent.set(), answers.append))
    assert is_sent.wait(60)
    task.drop()
    wait_until(lambda: answers)
    assert "late" not in answers


@pytest.mark.parametrize("keys", [["Ctrl+Z"], ["Ctrl+N", "Return"]])
def test_a_stale_answer_never_lands(app, keys):
    think_for_long(app)
    app.keys(*keys)
    app.model.documents.paste(f"4x4 {' '.join(TRICK)}")
    app.model.current_game.choose_opponent(Rung(6), Colour.ORANGE)
    wait_until(lambda: app.board.is_open)  # The same process has answered both by now.
    assert app.moves == [*TRICK, "c1-d1"]


def test_the_computer_plays_both_sides_and_can_be_paused(app):
    app.menu("Game", "Settings")
    choose(app.dialog.seats[Colour.ORANGE].who, "2. Rabbit: avoids the third side")
    app.press("OK")
    wait_until(lambda: app.board.game.is_over)
    app.press("Undo")
    QTest.qWait(100)
    assert len(app.moves) == 11
    app.press("Go on")
    wait_until(lambda: app.board.game.is_over)


def test_a_game_that_changed_hands_is_in_no_tally(app):
    app.click("a1-b1")
    wait_until(lambda: app.board.is_open)
    app.menu("Game", "Play with", "3.")
    assert len(app.moves) == 2 and levels(app) == [None, 3]
    app.play_out()
    assert not results(app.model)


@pytest.mark.parametrize("harm", [psutil.Process.kill, psutil.Process.suspend])
def test_an_engine_that_dies_or_hangs_is_restarted(app, monkeypatch, harm):
    app.click("a1-b1")
    wait_until(lambda: app.board.is_open)
    monkeypatch.setattr(client, "_PING_SECONDS", 0.5)
    old = psutil.Process(app.model.engines.simple.pid)
    for process in (*old.children(), old):
        with contextlib.suppress(psutil.NoSuchProcess):
            harm(process)
    app.play_out()
    assert not old.is_running() and not app.model.notices.trouble


def test_with_no_engine_at_all_the_game_goes_on(app, monkeypatch):
    monkeypatch.setattr(client, "OUR_ENGINE", ["no-such-engine"])
    app.play_out()
    assert "plays simple moves" in app.text


@pytest.mark.parametrize("is_broken", [False, True])
def test_a_game_against_a_stand_in_is_in_no_tally(app, monkeypatch, is_broken):
    if is_broken:
        monkeypatch.setattr(client, "OUR_ENGINE", ["no-such-engine"])
    app.model.current_game.choose_opponent(Rung(6))
    app.play_out()
    assert ("will not count" in app.text) == is_broken != bool(results(app.model))


def test_play_hints_and_review_share_one_process(app):
    before = set(psutil.Process().children())
    app.model.current_game.choose_opponent(Rung(6))
    app.model.preferences.change(starter="orange")
    app.model.current_game.plain_game(Grid(4, 4))
    app.press("Hint")
    wait_until(lambda: app.model.game.hinter.advice)
    app.play_out()
    app.press("Review")
    wait_until(lambda: not app.model.reviewer.work.is_working)
    started = {each.pid for each in set(psutil.Process().children()) - before}
    assert started - {app.model.engines.simple.pid} == {app.model.engines.strong.pid}


def test_the_first_levels_process_runs_only_while_they_are_played(app):
    for level, is_running in ((2, True), (5, False), (1, True)):
        app.model.current_game.choose_opponent(Rung(level))
        app.model.current_game.plain_game(Grid(3, 3))
        app.play_out()
        wait_until(lambda wanted=is_running: bool(app.model.engines.simple.pid) == wanted, 10)


@pytest.mark.parametrize("way", ["keys", "dots"])
def test_a_half_made_line_outlives_the_computers_move(app, way):
    app.model.preferences.change(starter="orange")
    app.model.current_game.plain_game(Grid(4, 4))
    app.click("a1-b1")
    app.type("c3") if way == "keys" else app.click("c3")
    wait_until(lambda: app.board.is_open)
    other = "c4" if "c3-c4" not in app.moves else "d3"
    app.type(other) if way == "keys" else app.click(other)
    assert app.moves[2] == f"c3-{other}"


def test_a_first_compile_says_getting_ready_and_holds_up_no_simple_level(
    app, monkeypatch, tmp_path
):
    monkeypatch.setenv("DOTSBOXES_CACHE", str(tmp_path / "cold"))
    app.model.current_game.choose_opponent(Rung(6))
    app.click("a1-b1")
    wait_until(lambda: "is getting ready" in app.text)
    app.menu("Game", "Play with", "2.")
    wait_until(lambda: app.board.is_open)
    assert app.model.engines.strong.is_getting_ready and "getting ready" not in app.text


@pytest.mark.parametrize("is_compiling", [False, True])
def test_the_engine_does_not_outlive_a_killed_window(home, tmp_path, is_compiling):
    (game := tmp_path / "game.txt").write_text("9x9 a1-b1")
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "thinking_seconds": 600, "sound": false}')
    cache = {"DOTSBOXES_CACHE": str(tmp_path / "cold")} if is_compiling else {}
    program = "import os; print(os.getpid(), flush=True); import dotsboxes.__main__"
    command = [sys.executable, "-c", program, str(game), "--vs", "6"]
    with psutil.Popen(command, cwd=ROOT, env=os.environ | cache, stdout=-1) as launcher:
        window = psutil.Process(int(launcher.stdout.readline()))
        time.sleep(2.5)  # None can be at work sooner, and a look at every process is dear.
        wait_until(lambda: any(map(is_hard_at_work, window.children())))
        engines = window.children(recursive=True)
        window.kill()
    wait_until(lambda: not any(map(is_alive, engines)), seconds=10)


def is_hard_at_work(process):
    """Its age counts too, because Wine gives the asker's own times for every process."""
    with contextlib.suppress(psutil.NoSuchProcess):
        return work_done_by(process.pid) > 2.5 and time.time() - process.create_time() > 2.5
    return False


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False

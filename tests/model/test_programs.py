"""Other people's UGI programs in a game."""

import shutil
import sys
import threading
from pathlib import Path

import pytest

from dotsboxes.engine import client
from dotsboxes.model.engines import program_thread
from dotsboxes.model.play.program_games import ProgramGames
from dotsboxes.players.occupant import Occupant
from dotsboxes.records.clock import TimeControl
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.rules.ending import Ending
from dotsboxes.storage.programs import Program, ProgramError, ProgramsFile
from dotsboxes.system import programs
from tests.model.playing import play, results
from tests.waiting import wait_until

TESTS = Path(__file__).parents[1]


def bot(habit, *log, options=()):
    command = (sys.executable, "-S", str(TESTS / "bot.py"), habit, *map(str, log))
    return Program("Robo", command, options)


def sides(green, orange=None):
    return {Colour.ORANGE: orange, Colour.GREEN: green}


def start(model, green, orange=None, control=None):
    ProgramGames(model.current_game, model.engines).start(sides(green, orange), Grid(3, 3), control)


@pytest.fixture
def started(monkeypatch):
    """The processes of the tests' program."""
    processes, really_start = [], programs.start

    def start(command, **options):
        process = really_start(command, **options)
        processes.extend([process] * any("bot.py" in word for word in command))
        return process

    monkeypatch.setattr(programs, "start", start)
    return processes


def test_a_game_against_a_program_is_not_rated_and_it_starts_the_rematch(model, started):
    start(model, bot("good"))
    board = model.session.board
    while not board.game.is_over:
        play(model, str(board.game.position.open_lines[0]))
        wait_until(lambda: board.is_open or board.game.is_over)
    assert not results(model)
    model.game.take("play-again")
    wait_until(lambda: board.shown == 1)
    assert board.record.seats[0].name == "Robo" and not model.session.credit.counts
    model.current_game.new_game()
    wait_until(lambda: [process.poll() is None for process in started] == [False, False])


def test_two_programs_are_watched_and_end_with_the_window(model, open_model, started):
    start(model, bot("good"), bot("good"))
    assert model.game.screen.card.secondary.id == "pause"
    wait_until(lambda: model.session.board.game.is_over)
    assert open_model(after=model).session.board.game.is_over
    assert [process.poll() is None for process in started] == [False, False]


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        (bot("crash"), "stopped running.\nIts last words: Out of cheese"),
        (bot("hang"), "did not answer in time"),
        (bot("flood"), "wrote far too much"),
        (bot("cheat"), "“bestmove a1-b1”, which is not a line it can draw"),
        (bot("nonsense"), "“bestmove <b>fish”"),
        (bot("good", options=(("Skill", "3"),)), "no option called “Skill”"),
        (Program("Robo", (str(TESTS / "gone"),)), "could not be started"),
    ],
)
def test_a_program_that_fails_is_named_and_the_game_waits(
    model, monkeypatch, started, program, cause
):
    if "hang" in program.command:
        monkeypatch.setattr(program_thread, "LATE_SECONDS", -2)
    start(model, program)
    play(model, "a1-b1")
    wait_until(lambda: model.session.trouble)
    card = model.game.screen.card
    assert card.title == "Robo cannot go on." and cause in card.body
    assert all(process.poll() is not None for process in started)
    assert model.store.games.get(model.current_game.game_id).shown == 1
    assert model.game.take("ask-again") and not model.session.trouble
    wait_until(lambda: model.session.trouble)
    model.current_game.seat({Colour.GREEN: Occupant()})
    play(model, "a1-a2")
    assert model.session.board.shown == 2


def test_a_program_is_told_its_options_once_and_the_clock_for_each_line(model, tmp_path):
    log = tmp_path / "heard"
    program = bot("good", log, options=(("skill level", "3"),))
    start(model, program, control=TimeControl(180, 2))
    for line, shown in (("a1-b1", 2), ("b3-c3", 4)):
        play(model, line)
        wait_until(lambda shown=shown: model.session.board.shown == shown)
    heard = log.read_text().splitlines()
    assert [row for row in heard if "setoption" in row] == ["setoption name skill level value 3"]
    go = next(row for row in heard if row.startswith("go")).split()
    assert go[:6] + go[7:] == ["go", "p1time", "182000", "p1inc", "2000", "p2time", "p2inc", "2000"]
    assert 120_000 < int(go[6]) < 180_000

    clock = model.session.clock.reading
    ProgramGames(model.current_game, model.engines).play_on(sides(program, bot("hang")))
    assert model.session.clock.reading.left[1] == clock.left[1]
    model.current_game.rematch()
    assert model.session.clock.reading.left == (180, 180)


def test_a_program_loses_on_time_and_one_that_will_not_stop_is_ended(model, monkeypatch, started):
    monkeypatch.setattr(program_thread, "LATE_SECONDS", 1000)
    monkeypatch.setattr(client, "_STOP_SECONDS", 0)
    start(model, bot("hang"), control=TimeControl(0.3))
    play(model, "a1-b1")
    wait_until(lambda: model.session.record.outcome == (Ending.TIME, 0))
    wait_until(lambda: started and started[0].poll() is not None)


def test_the_window_does_not_wait_while_a_hung_program_is_killed(model, monkeypatch, started):
    has_gone_on, really_kill, waits = threading.Event(), programs.kill, []

    def kill(process):
        waits.append(has_gone_on.wait(10))
        really_kill(process)

    monkeypatch.setattr(programs, "kill", kill)
    start(model, bot("hang"))
    play(model, "a1-b1")
    wait_until(lambda: started)
    model.current_game.new_game()
    has_gone_on.set()
    wait_until(lambda: started[0].poll() is not None)
    assert all(waits)


def test_a_bad_entry_in_the_file_costs_only_itself(model, home):
    text = (TESTS / "samples" / "programs-1.json").read_text("utf-8")
    text = text.replace('"programs": {', '"programs": {"Bad": "bot",').replace('"64"', "64")
    (home / "programs.json").write_text(text, "utf-8")
    (kept,) = ProgramsFile(model.notices.disk).all()
    assert (kept.name, kept.options) == ("小机器", (("Hash", "64"),))
    assert len(list(home.glob("programs.json.damaged-*"))) == 1


def test_a_stored_game_starts_no_program_until_it_is_seated(model, open_model, started):
    ProgramsFile(model.notices.disk).add("Robo", sys.executable, "")
    start(model, bot("hang"))
    play(model, "a1-b1")
    wait_until(lambda: started)
    game_id, model = model.current_game.game_id, open_model(after=model)
    assert model.session.board.record.seat_to_move.name == "Robo" and model.session.board.is_open
    ProgramGames(model.current_game, model.engines).play_on(sides(bot("good")))
    wait_until(lambda: model.session.board.shown == 2)
    assert model.current_game.game_id == game_id and len(started) == 2


def test_a_program_takes_over_only_a_copy_of_a_game_between_people(model):
    play(model, "a1-b1")
    before = model.current_game.saved
    ProgramGames(model.current_game, model.engines).play_on(sides(bot("good")))
    wait_until(lambda: model.session.board.shown == 2)
    assert model.store.games.get(before.id) == before


def test_an_analyst_gives_only_an_opinion_and_only_in_a_review(model, started):
    analyst, reviewer = model.outside_analyst, model.reviewer
    play(model, "a1-a2", "b2-c2")
    analyst.choose(bot("good"))
    assert "Asking" not in analyst.text
    model.review()
    reviewer.go_to_step(1)
    wait_until(lambda: "opinion" in analyst.text and not reviewer.work.is_working)
    assert analyst.text == (
        "The opinion of Robo, not checked:\nBest play: a2-a3 b3-c3. Final margin for Green: +3."
    )
    reviewer.go_to_step(0)
    assert analyst.text == "Asking Robo…"
    wait_until(lambda: "Best play: a1-a2" in analyst.text)
    analyst.choose(bot("crash"))
    wait_until(lambda: "Robo cannot go on. The engine stopped running." in analyst.text)
    reviewer.go_to_step(1)
    assert "cannot go on" in analyst.text
    wait_until(lambda: [process.poll() is None for process in started] == [False, False])


def test_a_command_is_kept_word_for_word_and_only_in_its_own_file(model, home, tmp_path):
    shutil.copy(TESTS / "samples" / "programs-1.json", home / "programs.json")
    file = ProgramsFile(model.notices.disk)
    added = file.add("Robo", sys.executable, '"my secret" $HOME >x', " Skill  Level = 3; Book=a=b;")
    assert added.options == (("Skill Level", "3"), ("Book", "a=b"))
    assert added.command[1:] == ("my secret", "$HOME", ">x")
    old = Program(
        "小机器", ("/usr/bin/python3", "/home/ann/my bot.py", "--fast"), (("Hash", "64"),)
    )
    assert file.all() == [old, added]
    start(model, added)
    assert model.file_saver.save_everything(tmp_path / "all.dabbackup")
    files = [tmp_path / "all.dabbackup", *home.glob("*.json"), *home.glob("games.db*")]
    readable = (each for each in files if not each.name.endswith("-shm"))
    assert [each.name for each in readable if b"$HOME" in each.read_bytes()] == ["programs.json"]
    file.remove(old)
    assert file.all() == [added]


def test_what_cannot_be_run_as_it_is_written_is_not_added(model, tmp_path):
    file, batch = ProgramsFile(model.notices.disk), tmp_path / "run.bat"
    batch.touch(0o700)
    file.add("Robo", sys.executable, "")
    for *fields, why in [
        ("", str(tmp_path), "", "not a file that"),
        ("", str(batch), "", "batch file"),
        ("", sys.executable, '"open', "quotation mark"),
        ("", sys.executable, "\0", "not a file that"),
        ("", sys.executable, "", "Hash 64", "Write options like"),
        ("", sys.executable, "", "Hash=1\nquit", "Write options like"),
        (" Robo", sys.executable, "", "Another program"),
    ]:
        with pytest.raises(ProgramError, match=why):
            file.add(*fields)
    assert len(file.all()) == 1

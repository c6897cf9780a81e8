"""`solve` and `match`."""

import argparse
import errno
import json
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import psutil
import pytest

from dotsboxes.cli import solve
from dotsboxes.cli.common import CommandError
from dotsboxes.cli.proving import proving
from dotsboxes.engine import proof_file
from dotsboxes.engine.match import Score, elo
from dotsboxes.engine.player import Options
from dotsboxes.engine.search import analysis
from dotsboxes.records.formats import game_files
from tests.games import FIRST_GAME, TRICK
from tests.waiting import wait_until

BOT = """
import sys, time
for row in sys.stdin:
    word = row.split()[0]
    if word == "go":
        {}
    print({{"ugi": "ugiok", "isready": "readyok"}}.get(word, ""), flush=True)
"""


def test_solve(dotsboxes):
    trick = f"4x4 {' '.join(TRICK)}"
    facts = json.loads(dotsboxes("solve", "-", "--json", given=trick).stdout)
    assert (facts["margin"], facts["best"]) == (5, ["c1-d1"])
    assert "7–2" in dotsboxes("solve", "-", given=trick).stdout


def test_solve_a_finished_game(dotsboxes):
    facts = json.loads(
        dotsboxes("solve", "-", "--json", given=f"3x3 {' '.join(FIRST_GAME)}").stdout
    )
    assert (facts["margin"], facts["best"]) == (2, [])


def test_solve_says_when_it_gives_up(dotsboxes):
    done = dotsboxes("solve", "-", "--time", 1, given="9x9")
    assert (done.returncode, done.stdout) == (1, "") and "not solved" in done.stderr


def test_solve_searches_where_the_opening_book_only_guesses(dotsboxes, tmp_path):
    dotsboxes("solve", "-", "--one", "--time", 1, "--save", tmp_path / "proof", given="6x6")
    assert proof_file.read(tmp_path / "proof").nodes > 0


def test_solve_goes_on_from_where_it_gave_up(dotsboxes, tmp_path):
    late = dotsboxes("solve", "-", "--time", 1, "--save", tmp_path / "proof", given="6x5")
    assert "Margin -20 to 20" in late.stderr and "The same command goes on" in late.stderr
    so_far = proof_file.read(tmp_path / "proof").nodes
    trick = f"4x4 {' '.join(TRICK)}"
    done = dotsboxes("solve", "-", "--json", "--one", "--save", tmp_path / "proof", given=trick)
    facts = json.loads(done.stdout)
    assert facts["nodes"] >= so_far > 0 and (facts["margin"], facts["best"]) == (5, ["c1-d1"])


def test_the_example_begins_with_the_one_best_line(dotsboxes):
    facts = json.loads(dotsboxes("solve", "-", "--json", "--one", given="4x4").stdout)
    assert facts["line"][:1] == facts["best"] and len(facts["line"]) == 24


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process with no signal.")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_solve_saves_when_it_is_ended(tmp_path, name):
    (tmp_path / "game").write_text("6x5")
    file = tmp_path / "proof"
    command = [sys.executable, "-m", "dotsboxes", "solve", tmp_path / "game", "--save", file]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as solving:
        process = psutil.Process(solving.pid)
        wait_until(file.exists)
        before = process.cpu_times().user
        wait_until(lambda: process.cpu_times().user > before + 0.3)
        solving.send_signal(signal.Signals[name])
    assert solving.returncode == 130 and proof_file.read(file).nodes > 0


def test_solve_still_answers_when_the_disk_fills_up(tmp_path, monkeypatch, capsys):
    def write_once(_file, _proof):
        monkeypatch.setattr(proof_file, "write", Mock(side_effect=OSError(errno.ENOSPC, "Full")))

    monkeypatch.setattr(proof_file, "write", write_once)
    (tmp_path / "game").write_text("4x4")
    solve.configure(parser := argparse.ArgumentParser())
    solve.run(parser.parse_args([str(tmp_path / "game"), "--save", str(tmp_path / "proof")]))
    said = capsys.readouterr()
    assert "3–6" in said.out and "proof: " in said.err


def test_solve_refuses_a_file_that_another_proof_is_using(dotsboxes, tmp_path):
    with proving(Options(threads=1, hash=1), tmp_path / "proof"):
        done = dotsboxes("solve", "-", "--save", tmp_path / "proof", given="3x3")
    assert done.returncode == 1 and "Another proof is using it." in done.stderr


def test_solve_tells_the_margin_if_time_runs_out_on_the_other_best_lines(tmp_path, monkeypatch):
    monkeypatch.setattr(analysis, "_all_best", lambda *_: [])
    (tmp_path / "game").write_text(f"4x4 {' '.join(TRICK)}")
    solve.configure(parser := argparse.ArgumentParser())
    with pytest.raises(CommandError, match="The margin is 5, and c1-d1 is a best line"):
        solve.run(parser.parse_args([str(tmp_path / "game"), "--time", "9"]))


def test_solve_never_saves_over_another_kind_of_file(dotsboxes, tmp_path):
    (tmp_path / "game.dab").write_text("my game")
    done = dotsboxes("solve", "-", "--save", tmp_path / "game.dab", given="3x3")
    assert done.returncode == 1 and "game.dab: It is not a saved proof" in done.stderr
    assert (tmp_path / "game.dab").read_text() == "my game"


def test_a_match_plays_each_opening_from_both_sides(dotsboxes):
    facts = json.loads(dotsboxes("match", 3, 1, "--games", 4, "--jobs", 2, "--json").stdout)
    one, two, three, _ = facts["games"]
    assert one["moves"][:2] == two["moves"][:2] != three["moves"][:2]
    assert (one["first"], two["first"], len(one["moves"])) == ("a", "b", 60)
    assert facts["wins"] == 4 and facts["elo"] is None


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("sys.exit(3)", "stopped running"),
        ("time.sleep(60)", "in time"),
        ("print('bestmove z9-z8')", "z9-z8"),
        ("print('bestmove a1-b1')", "a1-b1"),
        ("print('bestmove')", "not a line"),
    ],
)
def test_a_faulty_engine_loses_each_game(dotsboxes, tmp_path, fault, cause):
    (bot := tmp_path / "my bot.py").write_text(BOT.format(fault))
    command = shlex.join([sys.executable, str(bot)])
    done = dotsboxes("match", 1, command, "--games", 2, "--timeout", 1000, "--save", tmp_path)
    assert done.returncode == 0 and "2 won" in done.stdout
    assert done.stderr.count(cause) == 2
    for side, record in enumerate(saved(tmp_path)):
        assert record.outcome == ("resignation", side) and cause in record.event
    assert record.seats[0].name == command and record.seats[1].level == 1


def test_each_side_has_a_clock_and_no_file_is_written_over(dotsboxes, tmp_path):
    (old := tmp_path / "game-0001.dab").write_text("3x3")
    terms = ("--size", 3, "--games", 2, "--clock", "900+100", "--opening", 0, "--save", tmp_path)
    assert dotsboxes("match", 1, 2, *terms).returncode == 0
    _old, *records = saved(tmp_path)
    assert old.read_text() == "3x3" and [each.seats[0].level for each in records] == [1, 2]
    for record in records:
        for side, left in enumerate(record.clock.left):
            turns = sum(move.player == side and not move.boxes for move in record.game.moves)
            assert record.game.is_over and -100 < left - 900 - 100 * turns <= 0


def test_a_program_whose_clock_runs_out_loses(dotsboxes, tmp_path):
    (bot := tmp_path / "bot.py").write_text(BOT.format("print(row, file=sys.stderr); continue"))
    command = shlex.join([sys.executable, str(bot)])
    done = dotsboxes("match", command, 1, "--games", 1, "--clock", 1, "--save", tmp_path / "a/b")
    assert "go p1time 1000 p1inc 0 p2time 1000 p2inc 0" in done.stderr
    (record,) = saved(tmp_path / "a/b")
    assert "out of time" in done.stderr and record.outcome == ("time", 1)


@pytest.mark.parametrize(("option", "cause"), [("--clock", "900+0"), ("--save", "be saved")])
def test_a_bad_clock_or_folder_is_refused_before_any_game(dotsboxes, option, cause):
    done = dotsboxes("match", 1, 1, option, __file__)
    assert done.returncode and not done.stdout
    assert cause in done.stderr and done.stderr.count("\n") == 1


def saved(folder):
    return [game_files.read(path.read_bytes()) for path in sorted(folder.glob("*.dab"))]


@pytest.mark.parametrize(("name", "cause"), [("7", "no level 7"), ("no-such-bot", "no-such-bot")])
def test_a_match_refuses_what_cannot_play(dotsboxes, name, cause):
    done = dotsboxes("match", 1, name)
    assert done.returncode == 1 and cause in done.stderr and done.stderr.count("\n") == 1


def test_elo_and_its_interval():
    assert round(elo(0.75)) == 191 == -round(elo(0.25))
    assert Score(81, 0, 182).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Score(20, 0, 0).interval == pytest.approx((0.8389, 1), abs=1e-4)


def test_what_another_engine_complains_of_is_shown(dotsboxes, tmp_path):
    (bot := tmp_path / "bot.py").write_text(BOT.format("sys.exit('my own last words')"))
    done = dotsboxes("match", 1, f'"{sys.executable}" "{bot}"', "--games", 1)
    assert "my own last words" in done.stderr

"""`solve` and `match`."""

import json
import shlex
import sys

import pytest

from dotsboxes.engine.match import Score, elo
from tests.games import FIRST_GAME, TRICK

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
    done = dotsboxes(
        "match", 1, shlex.join([sys.executable, str(bot)]), "--games", 2, "--timeout", 1000
    )
    assert done.returncode == 0 and "2 won" in done.stdout
    assert done.stderr.count(cause) == 2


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

"""`review` and `puzzles`."""

import json

from dotsboxes.rules import Game
from tests.games import FIRST_GAME, TRICK

GREEDY = f"4x4 {' '.join(TRICK)} c1-c2 c1-d1"


def test_every_line_of_the_first_game_is_best(dotsboxes):
    moves = json.loads(
        dotsboxes("review", "-", "--json", given=f"3x3 {' '.join(FIRST_GAME)}").stdout
    )["moves"]
    assert [(move["move"], move["lost"], move["proven"]) for move in moves] == [
        (m, 0, True) for m in FIRST_GAME
    ]
    assert all(move["move"] in move["best"] for move in moves)


def test_a_review_finds_the_missed_trick(dotsboxes):
    facts = json.loads(dotsboxes("review", "-", "--json", given=GREEDY).stdout)
    missed = facts["moves"][16]
    assert (missed["lost"], missed["best"], facts["turning_point"]) == (6, ["c1-d1"], 17)
    assert "Green can win 5–4" in missed["why"]
    assert all(bool(move["why"]) == bool(move["lost"]) for move in facts["moves"])
    assert "turning point was move 17" in dotsboxes("review", "-", given=GREEDY).stdout


def test_what_is_not_proven_is_not_judged(dotsboxes):
    (move,) = json.loads(dotsboxes("review", "-", "--json", given="9x9 a1-b1").stdout)["moves"]
    assert (move["lost"], move["proven"], move["best"], move["why"]) == (None, False, [], None)


def test_puzzles(dotsboxes):
    listed = json.loads(dotsboxes("puzzles", "--json").stdout)
    assert len(listed) == len(dotsboxes("puzzles").stdout.splitlines()) >= 150
    assert (
        not Game.new(listed[0]["size"]).play(*listed[0]["moves"], listed[0]["solutions"][0]).is_over
    )

"""The tournaments and puzzle sets that 51e377e kept in files."""

import json
import shutil
from contextlib import closing

import pytest

from dotsboxes.club.standings import standings
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store
from tests.games import SAMPLES

EXPECTED = json.loads((SAMPLES / "homes/51e377e.json").read_text("utf-8"))
CUP = (SAMPLES / "tournament-1.json").read_text("utf-8")
SET = (SAMPLES / "homes/51e377e/puzzle sets/t18f64337199bf4cfbd7c.json").read_text("utf-8")


def opened(home, files):
    """Returns the tournaments, the sets and the notices of a home with these files."""
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, "utf-8")
    with closing(Store(Disk((said := []).append))) as store:
        parts = (store.tournaments, store.puzzle_sets)
        return *({key: part.get(key) for key in part.ids()} for part in parts), said


def games(cup):
    return [
        [(cup.labels[e.first], cup.labels.get(e.second), e.result) for e in each.pairings]
        for each in cup.rounds
    ]


def test_the_sample_home_opens_whole(home):
    shutil.copytree(SAMPLES / "homes/51e377e", home)
    cups, sets, said = opened(home, {})
    assert not said and not (home / "tournaments").exists() and not (home / "puzzle sets").exists()
    players = {each["name"]: each["id"] for each in EXPECTED["players"] if not each["deleted"]}
    for (key, cup), old in zip(cups.items(), EXPECTED["tournaments"], strict=True):
        assert [key, cup.title, cup.system, str(cup.grid)] == list(old.values())[:4]
        assert [(each.name, each.is_here, each.player) for each in cup.entrants] == [
            (each["name"], each["is_here"], players.get(each["name"])) for each in old["entrants"]
        ]
        assert games(cup) == [[tuple(game.values()) for game in each] for each in old["rounds"]]
        # That release's tie-breaks left out byes and missed rounds, so only these can agree.
        # It also gave a bye's point before the round was over.
        waits = cup.system == "swiss" and cup.rounds_over < len(cup.rounds)
        owed = {each.first for each in cup.last_pairings if waits and not each.second}
        assert sorted(
            [cup.labels[e.entrant], e.games, e.points + (e.entrant in owed)] for e in standings(cup)
        ) == sorted(list(each.values())[1:4] for each in old["standings"])
    (fixture,) = EXPECTED["rooms"][0]["charter"]["fixtures"]
    assert [each.id for each in cup.pairings if each.is_open] == [fixture["label"]]
    for (key, found), old in zip(sets.items(), EXPECTED["puzzle_sets"], strict=True):
        assert [key, found.title, found.is_received] == list(old.values())[:3]
        assert [
            (e.id, e.question, {str(k): v for k, v in e.margins.items()}) for e in found.puzzles
        ] == [(each["id"], each["question"], each["answers"]) for each in old["puzzles"]]


def test_one_bad_result_costs_only_itself(home):
    text = (SAMPLES / "tournament-one-bad-result.json").read_text("utf-8")
    cups, _sets, said = opened(home, {"tournaments/t1.json": text})
    old = [game["result"] for each in json.loads(text)["tournament"]["rounds"] for game in each]
    assert [each.result for each in cups["t1"].pairings] == [*old[:-1], None]
    assert len(said) == 1 and "round 3 of the tournament “T”" in said[0]


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [
        ('"first": 2', '"first": 3', 1),
        ('"5x5"', "5", 2),
        ('"Jo"', '"\\ud800"', 2),
        ('"swiss"', "[]", 2),
    ],
)
def test_any_other_bad_value_costs_only_itself(home, old, new, count):
    cups, _sets, said = opened(home, {"tournaments/t1.json": CUP.replace(old, new)})
    (found,) = games(cups["t1"])
    assert (found[0], len(found)) == (("小美", "<b>&x", "draw"), count) and "damaged" in said[0]


def test_a_bad_puzzle_costs_only_itself(home):
    _cups, sets, said = opened(home, {"puzzle sets/t1.json": SET.replace('"win"', "1", 1)})
    assert len(sets["t1"].puzzles) == 2 and "Week 1" in said[0]


def test_a_file_that_is_cut_short_is_reported_and_kept(home):
    cups, _sets, said = opened(home, {"tournaments/t1.json": CUP[:90], "tournaments/t2.json": CUP})
    assert list(cups) == ["t2"] and "t1.json could not be read" in said[0]
    assert [each.read_text("utf-8") for each in home.rglob("t1.json")] == [CUP[:90]]


def test_a_tournament_that_was_set_aside_for_one_bad_value_is_found_again(home):
    files = {
        "tournaments/t1.json": '{"version": 1}',
        "tournaments/t1.json.damaged-20261225-120000-abcd": CUP.replace('"draw"', '"tie"'),
    }
    assert games(opened(home, files)[0]["t1"]) == [[("小美", "<b>&x", None), ("Jo", None, None)]]


def test_files_that_are_met_again_after_a_kill_undo_nothing(home):
    files = {"tournaments/t1.json": CUP, "puzzle sets/t1.json": SET}
    cups, sets, _said = opened(home, files)
    with closing(Store(Disk(pytest.fail))) as store:
        store.tournaments.put_result("t1", next(cups["t1"].pairings).id, None)
        store.puzzle_sets.remove_puzzle("t1", sets["t1"].puzzles[0].id)
    cups, sets, _said = opened(home, files)
    assert not next(cups["t1"].pairings).result and len(sets["t1"].puzzles) == 2

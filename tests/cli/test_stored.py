"""`games`, `players`, and the keys of `show` that say how a game ended."""

import json
import shutil

from tests.games import FIRST_GAME, SAMPLES


def test_with_nothing_stored_the_lists_are_empty_and_no_file_is_made(dotsboxes, home):
    assert [dotsboxes(name, "--json").stdout for name in ("games", "players")] == ["[]\n"] * 2
    assert not home.exists()


def test_they_list_what_the_first_release_stored(dotsboxes, home):
    shutil.copytree(SAMPLES / "home-1", home)
    games, players = (json.loads(dotsboxes(name, "--json").stdout) for name in ("games", "players"))
    assert [(game["size"], game["winner"], game["ending"]) for game in games[:3]] == [
        ("3x3", 0, "board"),
        ("4x4", 1, "board"),
        ("9x9", None, None),
    ]
    assert len(games) == 6 and games[2]["players"] == ["朵朵", "乐乐"]
    assert [(each["name"], each["wins"], len(each["lessons"])) for each in players] == [
        ("朵朵", 3, 10),
        ("乐乐", 0, 0),
    ]
    assert (
        "朵朵  15–10  乐乐" in dotsboxes("games").stdout
        and "3 won, 2 lost" in dotsboxes("players").stdout
    )


def test_notes_are_listed_by_move_number(dotsboxes, home):
    home.mkdir()
    shutil.copy(SAMPLES / "games-2.db", home / "games.db")
    game = json.loads(dotsboxes("games", "--json").stdout)[0]
    assert (game["notes"], game["ending"]) == ({"2": "Too soon to give up."}, "resignation")


def test_show_says_who_won_and_how(dotsboxes):
    keys = ("winner", "ending", "finished", "turn")
    resigned = json.loads(dotsboxes("show", SAMPLES / "dab-2.dab", "--json").stdout)
    going_on = json.loads(dotsboxes("show", "-", "--json", given=f"3x3 {FIRST_GAME[0]}").stdout)
    assert [resigned[key] for key in keys] == [0, "resignation", True, None]
    assert [going_on[key] for key in keys] == [None, None, False, 1]
    assert "小美 gave up" in dotsboxes("show", SAMPLES / "dab-2.dab").stdout


def test_tournaments_are_listed_with_their_standings(dotsboxes, home):
    assert dotsboxes("tournaments", "--json").stdout == "[]\n" and not home.exists()
    shutil.copytree(SAMPLES / "homes/51e377e", home)
    cups = json.loads(dotsboxes("tournaments", "--json").stdout)
    assert [each["name"] for each in cups] == ["Spring <b>Cup 春季赛", "All play all", "Room cup"]
    best = [(e["name"], e["points"], e["tiebreaks"]) for e in cups[0]["standings"][:2]]
    assert best == [("Ann", 3, [3.5, 3.5]), ("=Cy", 1.5, [3.5, 0.25])]
    assert cups[0]["tiebreak_names"] == ["buchholz", "sonneborn_berger"]
    assert [e["above_next_by"] for e in cups[0]["standings"][1:3]] == ["points", "buchholz"]
    assert "1  ·  小明  ·  4  ·  3.5  ·  0  ·  5\n" in dotsboxes("tournaments").stdout

"""Players: their ticks, deleting, the file that carries one, and what the first release left."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import Profile, may_be_one_name
from dotsboxes.players.progress import Kind
from dotsboxes.records.record import Colour
from tests.games import FIRST_GAME, ROOT, SAMPLES
from tests.model.playing import add_files, export, play, results, seat, tally


def names(model):
    return [each.name for each in model.players.profiles]


def everything(model, profile):
    games = map(model.store.games.get, model.store.games.ids_played_by(profile.id))
    return (
        model.players.find(profile.id),
        model.players.ticks(profile),
        results(model, profile),
        list(games),
    )


def test_each_has_their_own_ticks(model):
    model.progress.tick(Kind.LESSON, "loops")
    seat(model, "Ben", Colour.ORANGE)
    assert not model.progress[Kind.LESSON]
    model.progress.tick(Kind.PUZZLE, "a")
    model.current_game.seat({Colour.ORANGE: Occupant(profile_id=model.players.profiles[0].id)})
    assert (model.progress[Kind.LESSON], model.progress[Kind.PUZZLE]) == ({"loops"}, set())


def test_nobody_plays_themselves_and_symbols_never_clash(model):
    ann, ben = seat(model, "Ann", Colour.ORANGE), seat(model, "Ben")
    assert len({each.symbol for each in model.session.record.seats}) == 2
    model.current_game.seat({Colour.ORANGE: Occupant(profile_id=ben.id)})
    assert [each.profile_id for each in model.session.record.seats] == [ben.id, ann.id]


def test_a_name_is_nobody_elses(model):
    seat(model, "Mei Li")
    assert "already" in model.players.objection_to(Profile("ＭＥＩ  li", "star"))
    assert not model.players.objection_to(replace(model.players.profiles[0], symbol="fish"))


def test_deleting_can_be_undone_even_after_a_restart(model, open_model):
    ben = seat(model, "Ben", Colour.ORANGE)
    model.progress.tick(Kind.LESSON, "loops")
    play(model, *FIRST_GAME)
    before = everything(model, ben)
    for each in model.players.profiles:
        model.players.delete(each)
    model = open_model(after=model)
    assert names(model) == [""] and not model.progress[Kind.LESSON]
    model.players.undo()
    assert names(model) == ["Ben"] and everything(model, ben) == before


def test_a_player_travels_and_any_order_of_files_loses_nothing(model, elsewhere, tmp_path):
    old, new = tmp_path / "old.dabplayer", tmp_path / "new.dabplayer"
    ben = seat(model, "Ben", Colour.ORANGE)
    model.progress.tick(Kind.LESSON, "loops")
    play(model, *FIRST_GAME[:5])
    export(model, ben, old)
    play(model, *FIRST_GAME[5:])
    model.progress.tick(Kind.PUZZLE, "a")
    model.players.put(ben := replace(ben, name="Benjamin"))
    export(model, ben, new)
    for number, files in enumerate(([new, new, old], [old, new, old, new])):
        other = elsewhere(f"other {number}")
        add_files(other, *files, one_child=True)
        assert everything(other, ben) == everything(model, ben)
        assert names(other) == ["Benjamin"] and other.progress[Kind.LESSON] == {"loops"}


def test_a_game_played_on_in_both_places_is_kept_both_ways_and_counts_once(
    model, elsewhere, tmp_path
):
    ben, path = seat(model, "Ben", Colour.ORANGE), tmp_path / "ben.dabplayer"
    play(model, *FIRST_GAME[:10])
    export(model, ben, path)
    game_id = model.current_game.game_id
    play(model, *FIRST_GAME[10:])
    other = elsewhere()
    add_files(other, path)
    other.current_game.resume(game_id)
    play(other, *FIRST_GAME[:9:-1])
    export(other, ben, path)
    add_files(model, path, path)
    assert len(model.store.games.summaries()) == 2 and tally(model, ben).wins == 1


def test_another_child_of_the_same_name_stays_another_child(model):
    seat(model, "朵朵")
    add_files(model, *[SAMPLES / "player-1.dabplayer"] * 2, one_child=True)
    assert names(model)[-2:] == ["朵朵", "朵朵 2"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_the_sample_player_file_opens_whole(model, tmp_path, encoding):
    text = (SAMPLES / "player-1.dabplayer").read_text("utf-8")
    (path := tmp_path / "a.dabplayer").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    add_files(model, path)
    export(model, model.players.profiles[0], path)
    today = text.replace("dab 1", "dab 2").replace(
        r"star\ngreen symbol: leaf\nmoves", r"fish\ngreen symbol: leaf\nmoves"
    )
    written, sample = json.loads(path.read_bytes()), json.loads(today)
    assert written.pop("stars") and not written.pop("land")
    sample |= {"dotsboxes player": 3, "tries": []}
    assert sorted(written.pop("mistakes")) == sample.pop("mistakes") and written == sample


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("]}", "", "part of it is missing"),
        ('"dotsboxes player": 1', '"dotsboxes player": 9', "newer"),
        ('"symbol": "heart"', '"symbol": 7', "“symbol”"),
        ('"points": 1.0', '"points": 5', "“results[0].points”"),
        ("12. c2-c3", "12. a3-b3", "“games["),
        ('{"id": "t', '{"id": "../t', "“games[0].id”"),
    ],
)
def test_a_bad_player_file_names_its_fault_and_adds_nothing(model, tmp_path, old, new, cause):
    text = (SAMPLES / "player-1.dabplayer").read_text("utf-8")
    (path := tmp_path / "a.dabplayer").write_text(text.replace(old, new), "utf-8")
    add_files(model, path)
    assert cause in model.notices.last_answer
    assert names(model) == [""] and not model.store.games.summaries()


def old_rows(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(
            "SELECT id, record, shown, updated FROM games ORDER BY id"
        ).fetchall()


@pytest.fixture
def old_home(home, tmp_path):
    shutil.copytree(SAMPLES / "home-1", home)
    return old_rows(shutil.copy(home / "games.db", tmp_path / "before.db"))


def assert_migrated(model, home, rows):
    first, second = model.players.profiles
    assert [(each.name, each.symbol) for each in (first, second)] == [
        ("朵朵", "heart"),
        ("乐乐", "fish"),
    ]
    assert (len(model.progress[Kind.LESSON]), len(model.progress[Kind.STEP])) == (10, 33)
    assert model.progress[Kind.PUZZLE] == {"834cc728", "f51bf9d2"}
    assert (tally(model, first), tally(model, second)) == ((3, 2, 0, 0), (0, 1, 0, 0))
    assert old_rows(home / "backups" / "before upgrade" / "games.db.version-1") == rows
    assert all(model.store.games.get(row[0]).shown == row[2] for row in rows)
    assert not model.notices.trouble


def test_the_first_releases_home_opens_whole_and_old_games_keep_their_names(
    old_home, open_model, home
):
    model = open_model()
    assert_migrated(model, home, old_home)
    model.current_game.choose_opponent(None)
    assert [each.name for each in model.session.record.seats] == ["朵朵", "乐乐"]
    model.players.put(replace(model.players.profiles[0], name="Duoduo"))
    listed = [(game.seats[0].name, game.is_finished) for game in model.store.games.summaries()]
    assert sorted(listed) == [("", True)] * 2 + [("Duoduo", False)] + [("朵朵", True)] * 3


def test_three_windows_lose_none_of_each_others_ticks_or_settings(model, home):
    program = """
import sys
from dotsboxes.players.progress import Kind
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.settings import SettingsFile
from dotsboxes.storage.store import Store
from dotsboxes.system import folders
store, settings = Store(Disk(print)), SettingsFile(Disk(print))
input()
for number in range(33):
    store.progress.tick(store.players.profiles()[0].id, Kind.STEP, f"{sys.argv[1]}/{number}")
    settings.update({f"{sys.argv[1]}/{number}": 1})
"""
    windows = [
        subprocess.Popen([sys.executable, "-c", program, n], cwd=ROOT, stdin=-1, bufsize=0)
        for n in "abc"
    ]
    for window in windows:
        window.stdin.write(b"\n")
    for window in windows:
        window.communicate()
    model.progress.reload()
    assert len(model.progress[Kind.STEP]) == 99
    assert model.progress[Kind.STEP] <= json.loads((home / "settings.json").read_bytes()).keys()


def test_a_migrated_player_keeps_their_seat_under_a_new_name(old_home, open_model):
    model = open_model()
    model.players.put(renamed := replace(model.players.profiles[1], name="Lele"))
    assert model.seating.person(Colour.GREEN) == renamed


def test_a_number_after_a_name_does_not_travel_home(model, elsewhere, tmp_path):
    mei, path = seat(model, "Mei"), tmp_path / "mei.dabplayer"
    export(model, mei, path)
    seat(other := elsewhere(), "Mei")
    add_files(other, path)
    export(other, other.players.find(mei.id), path)
    add_files(model, path, one_child=True)
    assert (names(other)[-1], names(model)[-1]) == ("Mei 2", "Mei")


def test_a_head_start_follows_its_child_to_the_other_seat(model):
    ben = seat(model, "Ben")
    model.preferences.change(handicap=1, handicap_for="green")
    model.seating.choose(Colour.ORANGE, Occupant(profile_id=ben.id))
    model.current_game.new_game()
    assert model.session.record.score(Colour.ORANGE) == 1


def test_a_name_is_taken_for_a_pupil_s_only_by_whole_words_or_a_given_name():
    for name in ("mei", "Lin Mei", "Mei Lin"):
        assert may_be_one_name(name, "Mei Lin (2)")
    assert may_be_one_name("小明", "王小明")
    for name, pupil in (("", "Mei"), ("Me", "Mei"), ("Mei Wu", "Mei Lin"), ("明", "王小明")):
        assert not may_be_one_name(name, pupil)

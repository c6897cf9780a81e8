"""Homes that the releases made, beside what those releases themselves read from them."""

import json
import shutil
import subprocess
import sys
from dataclasses import asdict

import pytest

from dotsboxes.players.progress import Bookmark, Kind
from dotsboxes.players.rating import rating
from dotsboxes.players.result import Tally
from dotsboxes.players.stars import first_win
from dotsboxes.records.formats import dab
from dotsboxes.storage import backup_file, plan_places, pupil_codes, schema
from dotsboxes.storage.deletions import Deleted
from dotsboxes.storage.merging import Merge
from dotsboxes.storage.position_search import games_at
from dotsboxes.storage.settings import SettingsFile
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.course.path import stops
from dotsboxes.teaching.course.stars import kept_at, stars_of
from dotsboxes.teaching.course.steps import LessonStage
from tests.disks import full_disk, run_sql
from tests.games import ROOT, SAMPLES

HOMES = ("ec79f33", "51e377e", "ec79f33-then-51e377e")


def copy_home(name, home):
    shutil.copytree(SAMPLES / "homes" / name, home, copy_function=shutil.copyfile)
    return json.loads((SAMPLES / "homes" / f"{name}.json").read_bytes())


def assert_games(store, wanted):
    for game in wanted["games"]:
        saved = store.games.get(game["id"])
        assert dab.write(saved.whole) == game["text"].replace("dab 1", "dab 2", 1)
        assert (saved.shown, saved.credit.counts, saved.updated, sorted(saved.credit.helped)) == (
            game["shown"],
            game["counts"],
            game["updated"],
            sorted(game.get("helped", [])),
        )
        found = games_at(store.database, saved.record.game.position, 99)
        assert (saved.id in [each.summary.id for each in found]) == (
            saved.id in wanted["listed_games"]
        )
        for seat, theirs in zip(saved.whole.seats, game["seats"], strict=True):
            assert seat.profile_id == theirs.get("player", seat.profile_id)
    assert [each.id for each in store.games.summaries()] == wanted["listed_games"]
    assert store.games.recent(1)[0].id == wanted["last_game"]


def assert_players(store, wanted):
    for item in store.trash.items(Deleted.PLAYER):
        assert [item.deletion.name] == [p["name"] for p in wanted["players"] if p["deleted"]]
        store.trash.bring_back(item.deletion.id)
    found = {each.id: (each.name, each.symbol) for each in store.players.profiles()}
    assert found == {each["id"]: (each["name"], each["symbol"]) for each in wanted["players"]}
    for player in wanted["players"]:
        results = store.results.of(player["id"])
        assert (rating(results), Tally.of(results)._asdict()) == (
            pytest.approx(player["rating"]),
            player["tally"],
        )
        assert [(each.game_id, each.opponent_name) for each in results] == [
            (each["game_id"], each["opponent_name"]) for each in wanted["results"][player["id"]]
        ]
        assert store.games.ids_played_by(player["id"]) == player["games"]


def assert_progress(store, wanted):
    for player, done in wanted["progress"].items():
        ticks = store.progress.ticks(player)
        assert ticks == {kind: set(done["ticks"].get(kind, [])) for kind in Kind}
        assert store.progress.bookmark(player) == Bookmark(**done["bookmark"] or {})
        assert store.progress.match_game(player) == "".join(done["ticks"].get("match_games", []))
        assert {
            each.id: (
                each.goal,
                each.needs,
                list(map(str, each.game.lines)),
                sorted(map(str, days)),
            )
            for each, days in store.mistakes.of(player).items()
        } == {
            each["id"]: (each["goal"], each["needs"], each["moves"], each["solved_on"])
            for each in done["mistakes"]
        }


def assert_whole(store, wanted):
    assert_games(store, wanted)
    settings = asdict(SettingsFile(store.database.disk).load())
    if wanted["settings"].get("orange_symbol") == "star":  # It was not chosen, but the default.
        wanted["settings"]["orange_symbol"] = "fish"
    assert wanted["settings"].items() <= settings.items()
    if "players" in wanted:
        assert_players(store, wanted)
        assert_progress(store, wanted)
        assert all(
            store.analyses.load(store.games.get(each["game"]).whole.game)
            for each in wanted["analyses"]
        )
    else:
        first = store.players.profiles()[0]
        ticks = {
            kind: sorted(done) for kind, done in store.progress.ticks(first.id).items() if done
        }
        assert (first.name, ticks) == ("小明", wanted["progress"]["ticks"])


@pytest.mark.parametrize("name", HOMES)
def test_it_opens_whole_and_its_old_files_go_to_the_backups(name, home, open_store, reports):
    wanted = copy_home(name, home)
    (store := open_store()).players.profiles()
    assert_whole(open_store(after=store), wanted)
    assert not reports and list(home.glob("backups/before upgrade/games.db.version-*"))
    assert not [*home.glob("progress.json"), *home.glob("games.db.version-*")]


@pytest.mark.parametrize("name", HOMES)
def test_it_opens_whole_on_a_full_disk_and_what_is_done_meanwhile_is_kept(name, home, open_store):
    wanted = copy_home(name, home)
    with full_disk():
        assert_games(store := open_store(), wanted)
        store.progress.tick(store.players.profiles()[0].id, Kind.PUZZLE, "meanwhile")
    assert_games(store := open_store(after=store), wanted)
    assert "meanwhile" in store.progress.ticks(store.players.profiles()[0].id)[Kind.PUZZLE]


KILLED = """
import os, sys
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store
steps = []
def step(*_what):
    steps.append(1)
    if len(steps) == int(sys.argv[1]):
        os._exit(9)
def watch(event, arguments):
    if event in ("os.rename", "os.remove", "shutil.copyfile"):
        step()
store = Store(Disk(print))
if sys.argv[2] == "files":
    sys.addaudithook(watch)
else:
    import sqlite3
    connect = sqlite3.connect
    sqlite3.connect = lambda *a, **k: (db := connect(*a, **k), db.set_trace_callback(step))[0]
store.players.profiles()
print(len(steps))
"""


def rows_of(store):
    """All but the times at which the upgrade stored things."""
    columns = {t: sorted(c.keys() - {"deleted", "saved"}) for t, c in schema.tables().items()}
    queries = (f"SELECT {', '.join(columns[table])} FROM {table}" for table in columns)
    return [list(map(tuple, store.database.query(sql))) for sql in queries]


@pytest.mark.parametrize("among", ["statements", "files"])
@pytest.mark.parametrize("name", HOMES[:2])
def test_a_kill_during_the_upgrade_loses_nothing(name, among, open_store, monkeypatch, tmp_path):
    def killed_at(step):
        monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / str(step)))
        copy_home(name, tmp_path / str(step))
        return subprocess.run([sys.executable, "-c", KILLED, str(step), among], cwd=ROOT, stdout=-1)

    steps, whole = int(killed_at(0).stdout), rows_of(open_store())
    for step in {steps * quarter // 4 for quarter in range(1, 5)}:
        assert killed_at(step).returncode == 9
        assert rows_of(open_store()) == whole


@pytest.mark.parametrize(
    "sample", ["games-3.db", "everything-3.dabbackup", "games-4.db", "games-5.db", "games-6.db"]
)
def test_the_samples_of_later_versions_open_whole(sample, path, open_store, reports):
    """They are the last release's home, upgraded, and with its deleted player brought back."""
    wanted, store = json.loads((SAMPLES / "homes" / "51e377e.json").read_bytes()), open_store()
    if sample.endswith(".db"):
        shutil.copyfile(SAMPLES / sample, path)
    else:
        db, settings = backup_file.read(SAMPLES / sample)
        assert list(Merge(store.database, db).steps()) and settings == wanted["settings"]
    for check in (assert_games, assert_players, assert_progress):
        check(store, wanted)
    assert_stars(store)
    assert len(store.tournaments.ids()) == 3 and len(store.puzzle_sets.ids()) == 2 and not reports


def assert_stars(store):
    """Release 0.2.0 stored none, so each must follow from its ticks and results."""
    for profile in store.players.profiles():
        stars, ticks = store.progress.stars(profile.id), store.progress.ticks(profile.id)
        assert [kept_at(e, stars) for e in stops()] == [stars_of(e, ticks) for e in stops()]
        wins = (each for each in store.results.of(profile.id) if each.points == 1)
        assert {first_win(each.opponent.level) for each in wins} <= stars
    assert any(store.progress.stars(each.id) for each in store.players.profiles())


def test_the_sample_of_version_4_has_its_land(path, open_store):
    shutil.copyfile(SAMPLES / "games-4.db", path)
    store = open_store()
    lands = [store.land.of(each.id) for each in store.players.profiles()]
    assert {"house", "tree"} <= {piece.thing for land in lands for piece in land.values()}


def test_the_sample_of_version_5_has_its_class_and_is_restored_like_a_backup(open_store):
    store = open_store()
    list(Merge(store.database, backup_file.read(SAMPLES / "games-5.db").db).steps())
    (club,) = map(store.classes.get, store.classes.titles())
    assert [each.label for each in club.pupils] == ["Ada Stone", "王小明 (1)", "王小明 (2)"]
    assert [each.name for each in club.archived] == ["Ben Reed"]
    assert store.database.query("SELECT 1 FROM tries WHERE player = ?", club.pupils[0].id)


def test_the_sample_of_version_6_has_a_code_that_no_restoring_brings_back(open_store):
    store = open_store()

    def restore_and_spend():
        list(Merge(store.database, backup_file.read(SAMPLES / "games-6.db").db).steps())
        ada = store.classes.get(*store.classes.titles()).pupils[0].id
        return store.database.change(lambda db: pupil_codes.spend(db, ada, "12345678", 1.8e9))

    assert [restore_and_spend(), restore_and_spend()] == [True, False]


def test_the_sample_of_version_7_has_its_place_in_the_ready_lessons(path, open_store):
    shutil.copyfile(SAMPLES / "games-7.db", path)
    (club,) = (store := open_store()).classes.titles()
    assert store.database.read(lambda db: plan_places.read(db, club)) == (2, 3, {1, 2}, {1})


def test_a_damaged_file_of_version_3_still_has_its_backup_and_its_stars(home, path, open_store):
    (home / "backups").mkdir()
    shutil.copyfile(SAMPLES / "games-3.db", path)
    shutil.copyfile(path, home / "backups" / "2026-12-25 09-00-00 #1.dabbackup")
    ((page,),) = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'progress'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"x" * 4096)
    assert_stars(store := open_store())
    assert any(store.progress.ticks(each.id)[Kind.LESSON] for each in store.players.profiles())


def test_a_third_star_that_an_earlier_release_gave_in_spite_of_a_slip_is_kept(path, open_store):
    shutil.copyfile(SAMPLES / "games-3.db", path)
    lesson = course()[-1]
    unaided = [step for step in lesson.steps if step.stage is LessonStage.ALONE]
    for kind, item in [(Kind.LESSON, lesson.id), *((Kind.CLEAN, e.id) for e in unaided[1:])]:
        sql = f"INSERT INTO progress (player, kind, item) VALUES ('guest', '{kind}', '{item}')"
        run_sql(path, sql)
    progress = open_store().progress
    assert stars_of(lesson, progress.ticks("guest")) == 2
    assert kept_at(lesson, progress.stars("guest")) == 3

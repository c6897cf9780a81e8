import contextlib
import shutil
import sqlite3
import sys
from dataclasses import replace

import pytest
from hypothesis import given

from dotsboxes.players.progress import Kind
from dotsboxes.players.result import Tally
from dotsboxes.records.formats import dab, game_files
from dotsboxes.records.record import Record
from dotsboxes.rules import Game
from dotsboxes.storage import game_rows, upgrade
from dotsboxes.storage.database import Database
from dotsboxes.storage.database_file import DatabaseFile
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.system import drives
from tests.disks import full_disk, run_sql
from tests.games import FIRST_GAME, SAMPLES, records

WON = Record(Game.new("3x3").play(*FIRST_GAME))


def test_the_samples_of_version_1_open_whole(path, open_store, reports):
    shutil.copy(SAMPLES / "games-1.db", path)
    shutil.copy(SAMPLES / "progress-1.json", path.with_name("progress.json"))
    store = open_store()
    latest, earlier = store.games.recent(5)
    assert (dab.write(latest.whole), latest.shown) == (
        (SAMPLES / "dab-1.dab").read_text("utf-8").replace("dab 1", "dab 2"),
        2,
    )
    ticks = store.progress.ticks(store.players.profiles()[0].id)
    assert {kind: items for kind, items in ticks.items() if items} == {
        Kind.LESSON: {"lines-and-boxes"},
        Kind.STEP: {"third-side/1"},
        Kind.PUZZLE: {"0badf00d"},
    }
    seats = (replace(WON.seats[0], symbol="star"), WON.seats[1])
    assert (earlier.record, reports) == (replace(WON, seats=seats), [])


def test_the_sample_of_version_2_opens_whole(path, open_store, reports):
    shutil.copy(SAMPLES / "games-2.db", path)
    store = open_store()
    first, _second = store.players.profiles()
    assert store.games.recent(1)[0].whole == game_files.read((SAMPLES / "dab-2.dab").read_bytes())
    assert (first.name, len(store.progress.ticks(first.id)[Kind.LESSON])) == ("朵朵", 10)
    assert (Tally.of(store.results.of(first.id)), len(store.games.summaries()), reports) == (
        (3, 2, 0, 0),
        7,
        [],
    )


def test_a_file_that_is_no_database_is_set_aside(path, open_store, reports):
    path.write_bytes(b"rubbish" * 100)
    open_store().games.put(saved := SavedGame(WON, 12))
    assert open_store().games.recent(5) == [saved]
    (kept,) = path.parent.glob("games.db.damaged-*")
    assert kept.read_bytes() == b"rubbish" * 100 and len(reports) == 1


def test_a_newer_store_is_left_untouched_and_says_that_nothing_is_saved(path, open_store, reports):
    run_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    games = open_store().games
    games.put(saved := SavedGame(WON, 12))
    assert games.recent(1) == [saved] and path.read_bytes() == before
    assert "newer" in reports[0] and "nothing is saved" in reports[0]


def test_games_wait_in_memory_while_the_disk_is_full(open_store, reports):
    games = open_store().games
    games.put(before := SavedGame(WON, 1))
    with full_disk():
        games.put(during := SavedGame(WON, 2))
        games.put(during := replace(during, shown=3))
        meanwhile = games.recent(5)
    assert meanwhile == [during, before] and len(reports) == 2
    games.put(after := SavedGame(WON, 4))
    assert open_store().games.recent(5) == [after, during, before]


@given(records())
def test_any_game_comes_back_as_it_was_stored(record):
    saved, db = SavedGame(record, len(record.game.moves) // 2), upgrade.empty()
    game_rows.write(db, SavedGame(WON, 12, id=saved.id))
    game_rows.write(db, saved)
    assert game_rows.read(db, saved.id) == saved


def test_of_two_windows_that_play_on_in_one_game_neither_loses_a_move(open_store):
    one, other = open_store().games, open_store().games
    one.put(start := SavedGame(WON.until(2), 2))
    ours, theirs = (
        replace(start, whole=Record(start.whole.game.play(line)), shown=3)
        for line in FIRST_GAME[2:4]
    )
    assert one.put(ours, start) == ours
    copy = other.put(theirs, start)
    assert one.recent(9) == [copy, ours] and (copy.whole, copy.origin) == (theirs.whole, start.id)


@pytest.mark.skipif(sys.platform == "win32", reason="Its accounts' folders are private already.")
@pytest.mark.parametrize("is_old", [False, True])
def test_no_other_account_can_read_the_home(home, open_store, is_old):
    if is_old:
        shutil.copytree(SAMPLES / "homes" / "51e377e", home)
        home.chmod(0o755)
    open_store().players.make_sure_of_one()
    assert home.stat().st_mode & 0o777 == 0o700


@pytest.mark.skipif(sys.platform == "win32", reason="It cannot rename a file that is open.")
def test_a_store_follows_when_another_window_sets_the_file_aside(path, open_store):
    store = open_store()
    for file in path.parent.glob("games.db*"):
        file.rename(file.with_name(f"old-{file.name}"))
    other = open_store()
    store.games.put(saved := SavedGame(WON, 12))
    assert other.games.recent(5) == [saved]


def test_a_statement_that_this_sqlite_lacks_does_not_condemn_the_file(path, reports):
    with contextlib.closing(
        (database := Database(DatabaseFile(path, reports.append), Disk(print))).file
    ):
        with pytest.raises(sqlite3.OperationalError):
            database.query("SELECT a_function_of_the_future() FROM games")
        assert database.query("SELECT * FROM games") == []
    assert not reports and not list(path.parent.glob("*damaged*"))


@pytest.mark.parametrize("version", [0, 1, 2])
def test_another_programs_table_is_set_aside(path, open_store, reports, version):
    run_sql(path, "CREATE TABLE games (title TEXT)")
    run_sql(path, f"PRAGMA user_version = {version}")
    open_store().games.put(saved := SavedGame(WON, 12))
    assert open_store().games.recent(5) == [saved] and "damaged" in reports[0]


def test_on_a_network_drive_two_windows_share_the_file_with_no_log(path, open_store, monkeypatch):
    shutil.copy(SAMPLES / "games-1.db", path)
    run_sql(path, "PRAGMA journal_mode = WAL")
    monkeypatch.setattr(drives, "is_on_network", lambda _folder: True)
    one, other = open_store().games, open_store().games
    one.put(first := SavedGame(WON, 1))
    other.put(second := SavedGame(WON, 2))
    assert one.recent(9)[:2] == [second, first] and len(other.recent(9)) == 4
    assert not list(path.parent.glob("games.db-[ws]*"))


def test_finding_a_game_takes_no_more_steps_among_many(open_store):
    games, steps = open_store().games, []
    games._database.file.use(lambda db: db.set_progress_handler(lambda: steps.append(1), 1))

    def steps_among(count):
        games.add(SavedGame(replace(WON, event=f"{count} {n}"), 12) for n in range(count))
        steps.clear()
        assert games.take_in(replace(WON, event=f"{count} 0"))
        return len(steps)

    assert steps_among(5) * 1.2 > steps_among(500)

import contextlib
import shutil
import sqlite3
import sys
from dataclasses import replace
from pathlib import PureWindowsPath

import pytest

from dotsboxes.records import formats
from dotsboxes.records.record import GREEN, ORANGE, Record
from dotsboxes.rules import Game
from dotsboxes.storage import salvage
from dotsboxes.storage.database import Database
from dotsboxes.storage.games import GameStore, SavedGame
from dotsboxes.system import drives
from tests.games import FIRST_GAME, SAMPLES

WON = Record(Game.new("3x3").play(*FIRST_GAME))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def reports():
    return []


@pytest.fixture
def open_store(path, reports):
    with contextlib.ExitStack() as stores:
        yield lambda: stores.enter_context(contextlib.closing(GameStore(path, reports.append)))


def run_sql(path, sql):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(sql)


def test_the_sample_of_version_1_opens_whole(path, open_store, reports):
    shutil.copy(SAMPLES / "games-1.db", path)
    store = open_store()
    latest, earlier = store.recent(5)
    assert (latest.whole, latest.shown) == (formats.read((SAMPLES / "dab-1.dab").read_bytes()), 2)
    assert (earlier.record, store.tally(ORANGE, GREEN), reports) == (WON, (1, 0, 0), [])


def test_the_tally_follows_two_names_across_colours(open_store):
    store = open_store()
    for orange, green, imported in [
        ("A", "B", 0),
        ("B", "A", 0),
        ("A", "B", 0),
        ("A", "C", 0),
        ("A", "B", 1),
    ]:
        seats = replace(ORANGE, name=orange), replace(GREEN, name=green)
        store.put(SavedGame(replace(WON, seats=seats), 12, imported))
    assert store.tally(replace(ORANGE, name="A"), replace(GREEN, name="B")) == (2, 1, 0)


def test_a_damaged_game_is_set_aside_and_hides_no_other(path, open_store, reports):
    store = open_store()
    store.put(good := SavedGame(WON, 12))
    store.put(SavedGame(WON, 3, id="bad"))
    run_sql(path, "UPDATE games SET record = CAST(x'ff00fe' AS TEXT) WHERE id = 'bad'")
    assert store.recent(1) == [good]
    (kept,) = path.parent.glob("game.dab.damaged-*")
    assert len(reports) == 1 and str(kept) in reports[0]


def test_a_file_that_is_no_database_is_set_aside(path, open_store, reports):
    path.write_bytes(b"rubbish" * 100)
    open_store().put(saved := SavedGame(WON, 12))
    assert open_store().recent(5) == [saved]
    (kept,) = path.parent.glob("games.db.damaged-*")
    assert kept.read_bytes() == b"rubbish" * 100 and len(reports) == 1


def test_games_around_damaged_pages_are_saved(path, open_store, reports):
    with contextlib.closing(GameStore(path, reports.append)) as store:
        for number in range(90):
            store.put(SavedGame(replace(WON, event=f"game {number}."), 12))
    data = bytearray(path.read_bytes())
    for page in [data.index(text) // 4096 * 4096 for text in (b"game 20.", b"game 70.")]:
        data[page : page + 4096] = b"\xff" * 4096
    path.write_bytes(data)
    intact = {f"game {n}." for n in range(90) if f"game {n}.".encode() in data}
    assert 40 < len(intact) < 90
    assert {saved.whole.event for saved in open_store().recent(100)} == intact
    assert len(reports) == 1 and "damaged" in reports[0]


def test_a_newer_store_is_left_untouched(path, open_store, reports):
    run_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    store = open_store()
    store.put(saved := SavedGame(WON, 12))
    assert store.recent(1) == [saved]
    assert path.read_bytes() == before and "newer" in reports[0]


def test_games_wait_in_memory_while_the_disk_is_full(open_store, reports):
    resource = pytest.importorskip("resource")
    store = open_store()
    store.put(before := SavedGame(WON, 1))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        store.put(during := SavedGame(WON, 2))
        store.put(during := replace(during, shown=3))
        meanwhile = store.recent(5)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert meanwhile == [during, before] and len(reports) == 1
    store.put(after := SavedGame(WON, 4))
    assert open_store().recent(5) == [after, during, before]


@pytest.mark.skipif(sys.platform == "win32", reason="It cannot rename a file that is open.")
def test_a_store_follows_when_another_window_sets_the_file_aside(path, open_store):
    store = open_store()
    for file in path.parent.glob("games.db*"):
        file.rename(file.with_name(f"old-{file.name}"))
    other = open_store()
    store.put(saved := SavedGame(WON, 12))
    assert other.recent(5) == [saved]


def test_a_statement_that_this_sqlite_lacks_does_not_condemn_the_file(path, reports):
    with contextlib.closing(Database(path, reports.append)) as database:
        with pytest.raises(sqlite3.OperationalError):
            database.query("SELECT a_function_of_the_future() FROM games")
        assert database.query("SELECT * FROM games") == []
    assert not reports and not list(path.parent.glob("*damaged*"))


@pytest.mark.parametrize("version", [0, 1])
def test_another_programs_table_is_set_aside(path, open_store, reports, version):
    run_sql(path, "CREATE TABLE games (title TEXT)")
    run_sql(path, f"PRAGMA user_version = {version}")
    open_store().put(saved := SavedGame(WON, 12))
    assert open_store().recent(5) == [saved] and "damaged" in reports[0]


def test_on_a_network_drive_two_windows_share_the_file_with_no_log(path, open_store, monkeypatch):
    shutil.copy(SAMPLES / "games-1.db", path)
    run_sql(path, "PRAGMA journal_mode = WAL")
    monkeypatch.setattr(drives, "is_on_network", lambda _folder: True)
    one, other = open_store(), open_store()
    one.put(first := SavedGame(WON, 1))
    other.put(second := SavedGame(WON, 2))
    assert one.recent(9)[:2] == [second, first] and len(other.recent(9)) == 4
    assert not list(path.parent.glob("games.db-[ws]*"))


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        (r"\\school\homes\小 #1\games.db", "file:////school/homes/%E5%B0%8F%20%231/games.db"),
        (r"C:\100%\games.db", "file:///C:/100%25/games.db"),
    ],
)
def test_a_windows_path_becomes_a_uri_with_no_host(name, wanted):
    assert salvage.uri(PureWindowsPath(name)) == wanted

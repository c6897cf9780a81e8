"""A room in `games.db`: restarts, a failing disk, damage, erasing, and the last release's files."""

import json
import shutil
import sqlite3
import time
from contextlib import closing

import msgspec
import pytest

from dotsboxes.network.host.errors import HostingError
from dotsboxes.network.host.saved_room import SavedRoom
from dotsboxes.network.host.state import RoomState
from dotsboxes.network.protocol.news import People
from dotsboxes.network.protocol.parts import Fixture, Terms, Wish
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.requests import Arrange, Ask, Invite, Remove
from dotsboxes.storage import erasing, schema
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store
from dotsboxes.storage.tickets import Ticket
from dotsboxes.system import folders
from tests.games import ROOT
from tests.network.club import Club, set_disk_failing

SAMPLES = ROOT / "tests/samples"


def load(**owner):
    return SavedRoom(folders.games_file(), owner, pytest.fail, pytest.fail).load(RoomState.new())


def run_sql(sql, path=None):
    with closing(sqlite3.connect(path or folders.games_file())) as db, db:
        db.execute("PRAGMA foreign_keys = ON")
        return db.execute(sql).fetchall()


def tickets(report=pytest.fail):
    with closing(Store(Disk(report))) as store:
        return store.tickets.listed()


def rows_of(owner):
    return [row for each in schema.tables_of(owner) for row in run_sql(f"SELECT * FROM {each}")]


@pytest.fixture
def busy(club):
    """It has something of every kind that a room stores."""
    ids = {name: club.enter(name).id for name in ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")}
    game = club.start("Ann", "Ben", "4x4", clock="60+2", handicap=1, handicap_for=ids["Ben"])
    club.play("Ann", ["b2-c2", "b3-c3"])
    club.send("Ben", Ask(game, Wish.UNDO))
    dropped, waiting = Fixture("one", "Cat", "Dan"), Fixture("two", "Eve", "Gus", ids["Eve"])
    for fixtures in ([dropped, waiting], [waiting]):
        club.send("Host", Arrange(fixtures, Terms("3x3", "300+0"), [], [ids["Ann"]]))
    club.send("Eve", Invite(club.members["Host"].id, Terms("5x5", "180+2")))
    club.send("Host", Remove(ids["Fay"]))
    return club


def assert_all_is_stored(club):
    stored, room = load(port=1), club.room
    assert stored.room_state == room.room_state and stored.room_state.dropped
    assert stored.members == list(room.roster.members.values())
    assert stored.games == [club.game("Ann"), club.game("Cat")]


def test_everything_in_a_room_is_stored(busy):
    assert_all_is_stored(busy)


def test_a_room_whose_rows_have_gone_writes_them_all_again(busy):
    run_sql("DELETE FROM rooms")
    assert not rows_of("room")
    assert not busy.draw("Cat", "a1-b1")
    assert_all_is_stored(busy)


def test_two_rooms_in_one_home_do_not_disturb_each_other(busy):
    other = Club("Host", "Ann", port=2)
    other.start("Host", "Ann")
    other.draw("Host", "a1-b1")
    other.saved_room.close()
    assert_all_is_stored(busy)
    assert [each.lines for each in load(port=2).games] == [["a1-b1"]]


def test_while_the_disk_fails_nothing_is_confirmed_and_no_clock_runs(club):
    club.start("Ann", "Ben", clock="60+0")
    for number, (mover, line) in enumerate((("Ann", "a1-b1"), ("Ben", "a1-a2"))):
        club.wait(1)
        told = {key: len(each) for key, each in club.heard.items()}
        set_disk_failing(club.saved_room, True)
        club.draw(mover, line)
        club.wait(100)
        with pytest.raises(RefusalError) as refused:
            club.enter("Dan")
        assert refused.value.reason is Reason.PAUSED
        assert all(club.heard[key][n:] == [People([], is_paused=True)] for key, n in told.items())
        assert "The room cannot save" in club.notices[-1]
        set_disk_failing(club.saved_room, False)
        club.wait(0.5)
        assert not club.last("Cat", People).is_paused
        assert list(map(bool, club.notices)) == [True, False] * (number + 1)
    game = club.game("Ann")
    assert (game.lines, game.orange.seconds, game.green.seconds) == (["a1-b1", "a1-a2"], 60, 59)
    assert load(port=1).games == [game]


def test_a_guest_whose_arrival_cannot_be_saved_is_not_welcomed(club):
    set_disk_failing(club.saved_room, True)
    with pytest.raises(RefusalError, match="cannot save"):
        club.enter("Dan")
    assert "Dan" not in [each.name for each in club.room.roster.present]


def test_a_damaged_game_is_told_of_and_costs_nothing_else(busy):
    run_sql("UPDATE room_games SET status = 'what' WHERE size = '4x4'")
    said = []
    again = Club(report=said.append)
    assert again.enter("Cat").id == busy.members["Cat"].id
    assert again.game("Cat").id == busy.game("Cat").id and "damaged" in said[0]
    again.saved_room.close()


def test_a_newer_store_opens_no_room(club):
    run_sql(f"PRAGMA user_version = {schema.VERSION + 1}")
    with pytest.raises(HostingError, match="newer"):
        club.restart()


def test_an_open_room_does_not_write_an_erased_name_back_and_opens_again(busy):
    with closing(Store(Disk(pytest.fail))) as store:
        for name in ("Ann", "Cat"):
            erasure = erasing.erasure_of(store.database, erasing.NamedChild(name))
            list(erasing.erasing(store.database, erasure))
    assert not busy.draw("Cat", "a1-b1")
    assert not {"Ann", "Cat"} & {value for row in rows_of("room") for value in row}
    busy.restart()
    assert [busy.enter(name).name for name in ("Ann", "Cat", "Ben")] == ["?", "? 2", "Ben"]
    assert busy.game("Cat").lines == ["a1-b1"]


@pytest.fixture
def old_rooms():
    folders.data_folder().joinpath("rooms").mkdir(parents=True)
    return folders.data_folder() / "rooms"


def test_an_old_servers_room_goes_on(old_rooms):
    shutil.copy(SAMPLES / "room-1.db", old_rooms / "port-1.db")
    club = Club()
    for name in ("Host", "Ann", "Ben"):
        club.enter(name, code="")
    game = club.game("Ann")
    assert (game.lines, game.fixture, club.mover("Ann")) == (["a1-b1"], "one", "Ann")
    assert not old_rooms.exists()
    club.draw("Ann", "a1-a2")
    old_rooms.mkdir()  # as if a kill had come before the folder was put away
    shutil.copy(SAMPLES / "room-1.db", old_rooms / "port-1.db")
    club.saved_room.close()
    assert load(port=1).games[0].lines == ["a1-b1", "a1-a2"]


def test_the_last_moves_of_a_killed_old_server_are_read_from_its_log(old_rooms, tmp_path):
    shutil.copy(SAMPLES / "room-1.db", live := tmp_path / "live.db")
    with closing(sqlite3.connect(live, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("""UPDATE entries SET json = replace(json, '"a1-b1"', '"a1-b1","a1-a2"')""")
        for suffix in ("", "-wal"):
            shutil.copy(f"{live}{suffix}", old_rooms / f"port-1.db{suffix}")
    assert load(port=1).games[0].lines == ["a1-b1", "a1-a2"]


@pytest.mark.parametrize("value", ["replace(json, 'a1-b1', 'a1-z9')", "7", "'{}'", "'[1]'"])
def test_a_damaged_old_room_is_told_of_and_hides_no_other(old_rooms, value):
    shutil.copy(SAMPLES / "room-1.db", old_rooms / "port-1.db")
    run_sql(f"UPDATE entries SET json = {value} WHERE kind = 'game'", old_rooms / "port-1.db")
    shutil.copy(SAMPLES / "room-1.db", old_rooms / "port-2.db")
    said = []
    tickets(said.append)
    assert len(said) == 1 and "port-1.db was damaged" in said[0]
    assert [len(load(port=port).members) for port in (1, 2)] == [0, 3]


def test_the_sample_home_has_its_tickets_and_its_room(home, monkeypatch):
    wanted = json.loads((SAMPLES / "homes/51e377e.json").read_text(encoding="utf-8"))
    shutil.copytree(SAMPLES / "homes/51e377e", home)
    monkeypatch.setattr(time, "time", lambda: wanted["tickets"][0]["used"])
    assert tickets() == msgspec.convert(wanted["tickets"], list[Ticket])
    (room,) = wanted["rooms"]
    found = load(ticket=room["ticket"])
    assert found.room_state == msgspec.convert(room["charter"], RoomState)
    for kind in ("members", "games"):
        entries = getattr(found, kind)
        expected = msgspec.convert(room[kind], list[type(entries[0])])
        assert {each.id: each for each in entries} == {each.id: each for each in expected}


def test_a_ticket_waits_half_a_day_and_goes_with_its_room_after_a_whole_one(old_rooms, monkeypatch):
    def after(hours):
        monkeypatch.setattr(time, "time", lambda: 1_700_000_000 + hours * 3600)
        return [(each.name, each.urls, each.is_waiting) for each in tickets()]

    shutil.copy(SAMPLES / "ticket-1.json", old_rooms / "v1.json")
    shutil.copy(SAMPLES / "room-1.db", old_rooms / "v1.db")
    assert after(11) == [("美美", ["ws://127.0.0.1:27182"], True)]
    assert after(13) == [("美美", ["ws://127.0.0.1:27182"], False)] and rows_of("room")
    assert after(26) == [] == rows_of("room") == rows_of("ticket")

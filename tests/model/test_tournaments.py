"""Tournaments with no window: identity, two windows, the trash, a full disk and damage."""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from dotsboxes.club.tournament import Entrant, GameResult, System, Tournament
from dotsboxes.club.tournament_words import round_rows
from dotsboxes.model.club.tournament_list import EntryKind
from dotsboxes.players.profile import Profile
from dotsboxes.rules import Grid
from dotsboxes.storage import erasing
from dotsboxes.storage.deletions import Deleted
from dotsboxes.system import folders
from tests.disks import full_disk

FIRST, DRAW, SECOND = GameResult.FIRST, GameResult.DRAW, GameResult.SECOND


def begin(model, names="Ann, Ben, Cy, Di", system=System.SWISS):
    tournaments = model.tournaments
    tournaments.begin(Tournament("Cup", system, Grid(3, 3)))
    assert not tournaments.add_names(names)
    return tournaments


def opened(model):
    model.tournaments.reload()
    return model.tournaments


def id_of(tournaments, label):
    return {name: key for key, name in tournaments.chosen.labels.items()}[label]


def put(tournaments, *results):
    """In the last round, from its first table on. None passes over a table."""
    for pairing, result in zip(tournaments.chosen.last_pairings, results, strict=False):
        if result:
            tournaments.put_result(pairing.id, result)


def games(tournaments):
    cup = tournaments.chosen
    return [
        [" ".join(e[1:]).strip() for e in round_rows(cup, n)[1:]] for n in range(len(cup.rounds))
    ]


def take_back(tournaments):
    tournaments.take_back(tournaments.chosen.rounds[-1].id)


def bring_back(model, kind):
    model.store.trash.bring_back(model.store.trash.items(kind)[0].deletion.id)
    return opened(model)


def damage(sql):
    with closing(sqlite3.connect(folders.games_file(), isolation_level=None)) as db:
        assert db.execute(sql).rowcount


def test_a_second_child_of_one_name_is_added_at_the_second_asking(model):
    tournaments = begin(model, "Mei")
    assert tournaments.add_names("Ben, mei") == "mei" and "again" in model.notices.last_answer
    assert tournaments.add_names("mei") == ""
    tournaments.mark_presence(id_of(tournaments, "Ben"), False)
    tournaments.pair()
    put(tournaments, SECOND)
    assert games(tournaments) == [["Mei mei (2) mei (2) won"]]


def test_a_result_from_a_stale_window_lands_on_its_own_game(open_model):
    a = begin(open_model(), "Away, Ann, Ben, Cy, Di")
    a.mark_presence(id_of(a, "Away"), False)
    a.pair()
    b = opened(open_model())
    a.remove(id_of(a, "Away"))
    a.rename(id_of(a, "Ann"), "Cy")
    put(b, None, FIRST)
    assert games(b) == [["Cy Ben", "Cy (2) Di Cy (2) won"]]


def test_an_entrant_follows_their_player(model):
    ann = model.store.players.put(Profile("Ann", "star"))
    model.store.players.put(Profile("Eve", "leaf"))
    tournaments = begin(model, "ann, Ben")
    ann = model.store.players.put(Profile("Annie", "star", ann.id))
    tournaments.add_players()
    assert list(tournaments.chosen.labels.values()) == ["Annie", "Ben", "Eve"]
    assert tournaments.chosen.entrants[0].player == ann.id


def test_an_erased_child_keeps_their_games_and_no_stale_window_names_them_again(open_model):
    ann = (model := open_model()).store.players.put(Profile("Ann", "star"))
    (a := begin(model)).pair()
    put(a, FIRST, DRAW)
    b, database = opened(open_model()), model.store.database
    list(erasing.erasing(database, erasing.erasure_of(database, erasing.NamedChild("Ann", ann.id))))
    b.rename(id_of(b, "Ann"), "Ann S")
    b.pair()
    first, second = games(b)
    assert first[0] == "Erased player Ben Erased player won" and "Erased" not in str(second)


def test_an_entrant_who_turns_out_to_be_a_player_with_no_name_keeps_the_typed_one(model):
    (nameless,) = model.players.profiles
    assert not nameless.name
    ann = id_of(tournaments := begin(model), "Ann")
    tournaments.change(lambda each: each.with_member(ann, "m1", nameless.id))
    entrant = opened(model).chosen.by_id[ann]
    assert (entrant.name, entrant.player, entrant.is_here) == ("Ann", nameless.id, True)


def test_two_windows_do_not_both_pair_one_round(open_model):
    a, other = begin(open_model(), system=System.ROUND_ROBIN), open_model()
    b = opened(other)
    assert a.pair() and not b.pair()
    assert "just changed" in other.notices.last_answer and b.chosen == a.chosen


def test_a_round_is_not_taken_back_once_another_window_has_a_result_in_it(open_model):
    (a := begin(open_model())).pair()
    put(opened(open_model()), FIRST)
    take_back(a)
    assert games(a) == [["Ann Ben Ann won", "Cy Di"]]


@pytest.mark.parametrize("delete", [lambda each: each.delete(), take_back])
def test_what_comes_back_has_what_another_window_entered_meanwhile(open_model, delete):
    (a := begin(open_model())).pair()
    b = opened(other := open_model())
    delete(a)
    put(b, DRAW)
    assert "Another window" in other.notices.last_answer
    a.undo()
    assert games(a) == [["Ann Ben A draw", "Cy Di"]] and a.last_entry is EntryKind.ROUND


def test_a_deleted_tournament_outlasts_a_restart_but_not_30_days(open_model, monkeypatch):
    (tournaments := begin(model := open_model())).pair()
    before = tournaments.chosen
    tournaments.delete()
    model = open_model(after=model)
    assert not opened(model).all and bring_back(model, Deleted.TOURNAMENT).chosen == before
    model.tournaments.delete()
    later = time.time() + 31 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    model.store.trash.empty_old()
    assert not opened(model).can_undo and not model.store.database.query("SELECT * FROM pairings")


def test_a_round_comes_back_last_and_with_its_entrants_if_another_was_paired(model):
    (tournaments := begin(model)).pair()
    take_back(tournaments)
    tournaments.remove(id_of(tournaments, "Ben"))
    tournaments.pair()
    put(tournaments, FIRST)
    assert games(bring_back(model, Deleted.ROUND)) == [
        ["Ann Cy Ann won", "Di  Rests, for 1 point"],
        ["Ann Ben", "Cy Di"],
    ]
    assert not model.store.trash.items()


def test_a_latecomer_ends_a_bye(model):
    (tournaments := begin(model, "Ann, Ben, Cy")).pair()
    tournaments.add_names("Di")
    tournaments.pair_latecomers()
    assert games(tournaments) == [["Ann Ben", "Cy Di"]]


def test_undo_brings_back_entrants_in_their_places(model):
    tournaments = begin(model)
    before = tournaments.chosen
    for name in ("Di", "Ben"):
        tournaments.remove(id_of(tournaments, name))
    tournaments.undo()
    tournaments.undo()
    assert tournaments.chosen == before


def test_the_round_seen_on_a_full_disk_is_the_one_that_is_saved(open_model):
    a, other = begin(model := open_model()), open_model()
    with full_disk():
        a.pair()
        assert not a.pair()
        put(a, FIRST, DRAW)
        assert "Saving does not work" in model.notices.trouble
    b = opened(other)
    b.remove(id_of(b, "Ann"))
    b.add_names("Ed")
    b.rename(id_of(b, "Ben"), "Benny")
    model = open_model(after=model)
    assert games(opened(model)) == [["Ann Benny Ann won", "Cy Di A draw"]]
    assert len(model.tournaments.chosen.entrants) == 5


_ENTER = """
import sys
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store
from dotsboxes.club.tournament import GameResult
store, half = Store(Disk(sys.exit)), int(sys.argv[1])
(key,) = store.tournaments.ids()
pairings = list(store.tournaments.get(key).pairings)[half::2]
print(flush=True), input()
for number, pairing in enumerate(pairings):
    result = list(GameResult)[half]
    if number % 2:
        store.tournaments.put_result(key, pairing.id, result)
    else:
        store.tournaments.change(key, lambda each: each.with_results({pairing.id: result}))
store.close()
"""


def test_two_processes_enter_100_results_at_once(model):
    entrants = tuple(Entrant(f"child {n}") for n in range(200))
    model.tournaments.begin(Tournament("Cup", System.SWISS, Grid(3, 3), entrants))
    model.tournaments.pair()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen([sys.executable, "-c", _ENTER, half], **pipes) for half in "01"]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in processes:
        process.communicate()
        assert process.returncode == 0
    assert [each.result for each in opened(model).chosen.pairings] == [FIRST, DRAW] * 50


@pytest.mark.parametrize(
    ("sql", "left", "notice"),
    [
        ("pairings SET result = 'Draw' WHERE number = 2", ["Cy Di"], "round 1"),
        ("pairings SET second_entrant = x'ff' WHERE number = 2", [], "round 1"),
        ("tournaments SET size = '3y3'", ["Cy Di A draw"], "Part of “Cup”"),
        ("tournaments SET system = x'00'", ["Cy Di A draw"], "Part of “Cup”"),
    ],
)
def test_a_damaged_value_costs_only_itself(model, sql, left, notice):
    (tournaments := begin(model)).pair()
    put(tournaments, FIRST, DRAW)
    damage(f"UPDATE {sql}")
    assert games(opened(model)) == [["Ann Ben Ann won", *left]] and notice in model.notices.trouble

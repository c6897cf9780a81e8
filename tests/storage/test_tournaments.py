"""Stored tournaments: those that 0.2.0 paired badly, and what only later releases store."""

from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from dotsboxes.club.pairing import with_next_round, with_shuffle, with_swap
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import System, TournamentError
from dotsboxes.club.tournament_reasons import remarks
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store
from tests.club.cups import (
    DRAW,
    FIRST,
    FIRST_BY_FORFEIT,
    NOT_PLAYED,
    SECOND,
    SECOND_BY_FORFEIT,
    decided,
    games,
    tournament,
)
from tests.games import SAMPLES


@pytest.fixture
def store(home, request):
    """With a parameter, it holds that sample of 0.2.0 as `t1`."""
    if name := getattr(request, "param", None):
        (home / "tournaments").mkdir(parents=True)
        text = (SAMPLES / f"cases/tournaments/{name}.json").read_bytes()
        (home / "tournaments/t1.json").write_bytes(text)
    with closing(Store(Disk(pytest.fail))) as store:
        yield store


def case(name):
    return pytest.mark.parametrize("store", [name], indirect=True)


def paired(store):
    store.tournaments.change("t1", with_next_round)
    return store.tournaments.get("t1")


def resting(cup):
    return [cup.labels[each.first] for each in cup.last_pairings if each.second is None]


@case("swiss-6-stuck")
def test_a_swiss_with_no_new_round_left_has_one_rematch_and_says_so(store):
    cup = paired(store)
    assert len(cup.last_pairings) == 3
    assert list(remarks(cup, 3).values()) == ["These two have met before."]


@case("swiss-8-third-start")
def test_nobody_has_one_side_three_times_running(store):
    cup = paired(store)
    for side in (0, 1):
        assert max(Counter(each.entrants[side] for each in cup.pairings).values()) == 2


@case("swiss-bye-second")
def test_nobody_rests_twice_before_all_have(store):
    assert resting(paired(store)) == ["Ben"]


@case("swiss-bye-leader")
def test_the_only_leader_does_not_rest(store):
    assert resting(paired(store)) in (["Ada"], ["Ben"])


@case("swiss-both-away")
def test_the_game_of_two_who_are_away_is_closed_with_no_points(store):
    store.tournaments.put_result("t1", store.tournaments.get("t1").last_pairings[1].id, NOT_PLAYED)
    cup = paired(store)
    assert [(each.games, each.points) for each in standings(cup)] == [(1, 0.5)] * 2 + [(0, 0)] * 2
    assert games(cup) == "e1-e0"


@case("round-robin-5-starts")
def test_each_of_five_starts_twice(store):
    cup = replace(store.tournaments.get("t1"), rounds=())
    for _round in range(5):
        cup = with_next_round(cup)
    assert Counter(each.first for each in cup.pairings if each.second) == dict.fromkeys(
        cup.by_id, 2
    )


def test_forfeits_a_shuffle_and_a_swap_are_stored_as_they_are(store):
    key = store.tournaments.add(cup := with_next_round(tournament(System.SWISS, 7)))
    cup = with_swap(with_shuffle(cup), "0", "1")
    cup = decided(cup, FIRST_BY_FORFEIT, SECOND_BY_FORFEIT, NOT_PLAYED)
    store.tournaments.change(key, lambda _stored: cup)
    assert store.tournaments.get(key) == cup


def test_two_stay_apart_until_they_are_let_meet_and_through_the_trash(store):
    cups = store.tournaments
    key = cups.add(tournament(System.SWISS, 4).with_apart("1", "0").with_apart("2", "3"))
    cups.change(key, lambda each: each.with_apart("3", "2", False))
    deletion = cups.remove_entrant(key, "1")
    assert not cups.get(key).apart
    store.trash.bring_back(deletion)
    assert cups.get(key).apart == {frozenset("01")}


def test_a_knock_outs_replay_and_correction_are_stored_and_a_refused_one_is_not(store):
    cups = store.tournaments
    key = cups.add(with_next_round(tournament(System.KNOCK_OUT, 4)))
    game = cups.get(key).last_pairings[0].id
    cups.put_result(key, game, DRAW)
    assert games(cups.get(key)) == "0-3 3-0 1-2"
    cups.put_result(key, game, FIRST)
    cups.change(key, lambda each: with_next_round(decided(each, FIRST)))
    cups.put_result(key, game, SECOND)
    cups.change(key, lambda each: decided(each, FIRST))
    with pytest.raises(TournamentError, match="later game has a result"):
        cups.put_result(key, game, FIRST)
    assert [each.winner for each in cups.get(key).pairings] == ["3", "1", "3"]

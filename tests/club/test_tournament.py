"""A tournament's entrants, the round robin, and a teacher's changes to a round."""

import itertools
from collections import Counter
from random import Random

import pytest

from dotsboxes.club.pairing import with_latecomers, with_next_round, with_shuffle, with_swap
from dotsboxes.club.tournament import Entrant, System, TournamentError
from dotsboxes.club.tournament_words import round_rows
from tests.club.cups import FIRST, decided, games, played, tournament


def meetings(cup):
    return Counter(frozenset(each.entrants) for each in cup.pairings if each.second is not None)


def everyone_once(cup):
    return Counter(map(frozenset, itertools.combinations(cup.by_id, 2)))


def to_the_end(cup, dice):
    with pytest.raises(TournamentError, match="no new round"):
        for _ in range(99):
            cup = played(cup, dice)
    return cup


@pytest.mark.parametrize("count", [2, 3, 4, 5, 7, 10, 24, 25])
@pytest.mark.parametrize("is_shuffled", [False, True])
def test_a_round_robin_has_every_game_once_in_the_fewest_rounds_with_fair_sides(count, is_shuffled):
    cup = tournament(System.ROUND_ROBIN, count)
    cup = to_the_end(with_shuffle(cup, Random(count)) if is_shuffled else cup, Random(count))
    assert len(cup.rounds) == count - 1 + count % 2 and meetings(cup) == everyone_once(cup)
    for one in cup.by_id:
        own = (each for each in cup.pairings if each.second and one in each.entrants)
        sides = "".join("12"[each.second == one] for each in own)
        assert abs(sides.count("1") - sides.count("2")) <= 1
        assert "111" not in sides and "222" not in sides


@pytest.mark.parametrize("seed", range(10))
def test_a_round_robin_makes_up_the_games_of_those_who_were_late_or_away(seed):
    dice, cup = Random(seed), tournament(System.ROUND_ROBIN, 5 + seed)
    cup = played(played(cup, dice).with_presence("1", False), dice)
    cup = to_the_end(cup.with_presence("1", True).with_entrant(Entrant("Late", id="late")), dice)
    assert meetings(cup) == everyone_once(cup) and len(cup.rounds) <= len(cup.entrants) + 2
    firsts = Counter(each.first for each in cup.pairings if each.second)
    assert all(abs(2 * firsts[one] - (len(cup.entrants) - 1)) <= 2 for one in cup.by_id)


def test_a_round_robin_leaves_out_the_game_of_two_who_are_kept_apart():
    cup = to_the_end(tournament(System.ROUND_ROBIN, 6).with_apart("0", "5"), Random(1))
    assert meetings(cup) + Counter([frozenset("05")]) == everyone_once(cup)


def test_a_swap_changes_opponents_sides_or_the_bye_and_renews_only_those_games():
    cup = with_next_round(tournament(System.SWISS, 6).with_presence("5", False))
    swaps = {"12": "0-2 1-3 4", "01": "1-0 2-3 4", "40": "4-1 2-3 0", "53": "0-1 2-5 4"}
    assert {pair: games(with_swap(cup, *pair)) for pair in swaps} == swaps
    both = zip(cup.last_pairings, with_swap(cup, "0", "1").last_pairings, strict=True)
    assert [old.id == new.id for old, new in both] == [False, True, True]
    with pytest.raises(TournamentError, match="has a result"):
        with_swap(decided(cup, FIRST), "1", "2")


def test_a_swap_in_a_round_robin_repeats_no_game():
    cup = with_next_round(with_next_round(tournament(System.ROUND_ROBIN, 4)))
    assert (games(cup, 0), games(cup)) == ("0-3 1-2", "3-2 0-1")
    with pytest.raises(TournamentError, match="second time"):
        with_swap(cup, "2", "0")
    cup = to_the_end(with_swap(cup, "2", "1"), Random(1))
    assert meetings(cup) == everyone_once(cup)


@pytest.mark.parametrize("system", System)
def test_only_a_first_round_with_no_result_is_shuffled(system):
    cup = with_next_round(tournament(system, 7))
    shuffled = [with_shuffle(cup, Random(seed)) for seed in range(4)]
    assert len({games(each) for each in (cup, *shuffled)}) == 5
    for each in shuffled:
        assert [e.id for e in each.rounds] == [cup.rounds[0].id] and each.entrants == cup.entrants
        assert sorted(one for game in each.pairings for one in game.entrants) == sorted(cup.by_id)
    with pytest.raises(TournamentError, match="Only the first round"):
        with_shuffle(decided(cup, FIRST))


def test_a_latecomer_takes_on_the_bye_unless_they_are_kept_apart():
    cup = with_next_round(tournament(System.SWISS, 3)).with_entrant(Entrant("Late", id="late"))
    assert games(with_latecomers(cup)) == "0-1 2-late"
    assert games(with_latecomers(cup.with_apart("2", "late"))) == "0-1 2"


@pytest.mark.parametrize("name", [" ", "x" * 25])
def test_a_bad_name_is_refused(name):
    with pytest.raises(TournamentError, match="1 to 24"):
        tournament(System.SWISS, 2).with_entrant(Entrant(name))


def test_only_someone_who_was_never_paired_is_removed_and_the_games_keep_their_players():
    cup = played(tournament(System.SWISS, 5).with_presence("1", False), Random(1))
    assert round_rows(cup.without_entrant("1"), 0) == round_rows(cup, 0)
    with pytest.raises(TournamentError, match="child 0 has been in a round"):
        cup.without_entrant("0")

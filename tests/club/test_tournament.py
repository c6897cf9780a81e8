"""Pairing and standings."""

import itertools
from collections import Counter
from random import Random

import pytest

from dotsboxes.club.pairing import with_next_round
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import (
    Entrant,
    GameResult,
    Pairing,
    Round,
    System,
    Tournament,
    TournamentError,
)
from dotsboxes.club.tournament_words import round_rows
from dotsboxes.rules import Grid

FIRST, DRAW, SECOND = GameResult.FIRST, GameResult.DRAW, GameResult.SECOND


def tournament(system, count, rounds=()):
    """Its entrants' ids are "0", "1" and so on."""
    entrants = tuple(Entrant(f"child {n}", id=str(n)) for n in range(count))
    return Tournament("Cup", system, Grid(5, 5), entrants, tuple(map(Round, rounds)))


def played(cup, dice):
    cup = with_next_round(cup)
    games = [each for each in cup.last_pairings if each.is_open]
    cup = cup.with_results({each.id: dice.choice((FIRST, DRAW, SECOND)) for each in games})
    seated = [each for pairing in cup.last_pairings for each in pairing.entrants]
    assert sorted(seated) == sorted(each.id for each in cup.entrants if each.is_here)
    return cup


def meetings(cup):
    return Counter(frozenset(each.entrants) for each in cup.pairings if each.second is not None)


def to_the_end(cup, dice):
    with pytest.raises(TournamentError, match="no new round"):
        for _ in range(99):
            last = cup = played(cup, dice)
    return last


@pytest.mark.parametrize("count", [2, 3, 4, 7, 10, 24, 25])
def test_a_round_robin_has_every_game_once_in_the_fewest_rounds(count):
    cup = to_the_end(tournament(System.ROUND_ROBIN, count), Random(count))
    assert len(cup.rounds) == count - 1 + count % 2
    assert meetings(cup) == Counter(map(frozenset, itertools.combinations(cup.by_id, 2)))
    firsts = Counter(each.first for each in cup.pairings if each.second is not None)
    assert all(abs(2 * firsts[n] - (count - 1)) <= 2 for n in cup.by_id)


@pytest.mark.parametrize("seed", range(10))
def test_a_round_robin_makes_up_the_games_of_those_who_were_late_or_away(seed):
    dice, cup = Random(seed), tournament(System.ROUND_ROBIN, 5 + seed)
    cup = played(played(cup, dice).with_presence("1", False), dice)
    cup = to_the_end(cup.with_presence("1", True).with_entrant(Entrant("Late", id="late")), dice)
    assert meetings(cup) == Counter(map(frozenset, itertools.combinations(cup.by_id, 2)))


@pytest.mark.parametrize("count", [9, 12, 24, 25, 71])
def test_a_swiss_has_no_rematch_and_no_second_bye_and_seats_the_leader_first(count):
    dice, cup = Random(count), tournament(System.SWISS, count)
    for number in range(5):
        cup = cup.with_entrant(Entrant("Late", id="late")) if number == 2 else cup
        leader = standings(cup)[0].entrant
        cup = played(cup, dice)
        assert number != 2 or ("late",) not in [e.entrants for e in cup.last_pairings]
        assert leader in cup.last_pairings[0].entrants
    assert set(meetings(cup).values()) == {1}
    assert set(Counter(each.first for each in cup.pairings if each.second is None).values()) == {1}


def test_a_swiss_waits_for_its_results():
    with pytest.raises(TournamentError, match="every result"):
        with_next_round(with_next_round(tournament(System.SWISS, 4)))


def test_points_and_tie_breaks_by_hand():
    rounds = (
        (Pairing("0", "1", FIRST), Pairing("2", "3", FIRST), Pairing("4", None)),
        (Pairing("0", "2", DRAW), Pairing("4", "1", SECOND), Pairing("3", None)),
    )
    assert [each[:5] for each in standings(tournament(System.SWISS, 5, rounds))] == [
        (1, "0", 2, 1.5, (2.5, 1.75)),
        (1, "2", 2, 1.5, (2.5, 1.75)),
        (3, "1", 2, 1.0, (2.5, 1.0)),
        (3, "3", 1, 1.0, (2.5, 1.0)),  # A bye counts as a win against someone as good as oneself.
        (5, "4", 1, 1.0, (2.0, 1.0)),
    ]
    rounds = (
        (Pairing("0", "1", SECOND), Pairing("2", None)),
        (Pairing("0", "2", FIRST), Pairing("1", None)),
    )
    cup = tournament(System.ROUND_ROBIN, 3, rounds)
    assert [(e.entrant, e.points) for e in standings(cup)] == [("1", 1), ("0", 1), ("2", 0)]


@pytest.mark.parametrize("name", [" ", "x" * 25])
def test_a_bad_name_is_refused(name):
    with pytest.raises(TournamentError, match="1 to 24"):
        tournament(System.SWISS, 2).with_entrant(Entrant(name))


def test_only_someone_who_was_never_paired_is_removed_and_the_games_keep_their_players():
    cup = played(tournament(System.SWISS, 5).with_presence("1", False), Random(1))
    assert round_rows(cup.without_entrant("1"), 0) == round_rows(cup, 0)
    with pytest.raises(TournamentError, match="child 0 has been in a round"):
        cup.without_entrant("0")

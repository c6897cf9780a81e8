"""Swiss pairing, held to brute force and to the checker of tools/check_pairing.py."""

import itertools
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from check_pairing import Checker, count_faults, simulate

from dotsboxes.club import swiss
from dotsboxes.club.history import Flaw, flaws
from dotsboxes.club.matching import cheapest_matching
from dotsboxes.club.pairing import with_next_round
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import Entrant, Pairing, System, TournamentError
from dotsboxes.club.tournament_reasons import remarks
from tests.club.cups import (
    DRAW,
    FIRST,
    FIRST_BY_FORFEIT,
    NOT_PLAYED,
    decided,
    games,
    played,
    tournament,
)


def every_matching(field):
    if not field:
        yield []
    for other in field[1:]:
        for rest in every_matching([each for each in field[1:] if each != other]):
            yield [(field[0], other), *rest]


def every_round(cup):
    """Gives the tournament with each last round that there could be, sides included."""
    here = [each.id for each in cup.entrants if each.is_here]
    for matching in every_matching(here + [None] * (len(here) % 2)):
        sides = ([pair] if pair[1] is None else [pair, pair[::-1]] for pair in matching)
        for seated in itertools.product(*sides):
            yield cup.with_pairings(len(cup.rounds) - 1, (Pairing(*e, id="") for e in seated))


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_no_round_breaks_fewer_rules_and_the_checker_knows_it(count):
    seen = Counter()
    for seed in range(3):
        for cup in simulate(count, 7, Random(seed), away=0.15):
            others = [Checker(each) for each in every_round(cup)]
            least = min(each.broken() for each in others)
            assert Checker(cup).seats_everyone_once() and Checker(cup).broken() == least
            told = {flaw for e in flaws(cup, len(cup.rounds) - 1).values() for flaw, _one in e}
            assert told == set(itertools.compress(Flaw, least))
            for each in others[:: len(others) // 6 + 1]:
                assert each.could_be_better() == (each.broken() > least)
                seen[any(least), each.could_be_better()] += 1
    assert len(seen) == 4


def test_the_matching_is_the_cheapest_of_all():
    dice = Random(1)
    for _trial in range(20):
        edges = itertools.combinations(range(8), 2)
        costs = {e: (dice.randrange(2), dice.randrange(3), dice.randrange(50)) for e in edges}

        def total(matching, costs=costs):
            return [sum(costs[edge][part] for edge in matching) for part in range(3)]

        assert total(cheapest_matching(costs)) == min(map(total, every_matching([*range(8)])))


def test_simulated_classes_are_never_stuck_and_break_no_rule_needlessly():
    counts = count_faults(2, seed=1)
    assert counts["rounds"] >= 8 and not counts["stuck"] and not counts["avoidable"]


def test_a_large_fields_shortcut_costs_no_rule(monkeypatch):
    monkeypatch.setattr(swiss, "_MOST_PAIRS", 0)
    monkeypatch.setattr(swiss, "_LAYERS", 1)
    for seed in range(4):
        for cup in simulate(9, 9, Random(seed), away=0.1):
            assert Checker(cup).seats_everyone_once() and not Checker(cup).could_be_better()


def test_a_large_field_in_which_the_first_always_wins_is_not_matched_whole(monkeypatch):
    sizes = []
    monkeypatch.setattr(
        swiss, "cheapest_matching", lambda c: sizes.append(len(c)) or cheapest_matching(c)
    )
    cup = tournament(System.SWISS, 71)
    for index in range(3):
        cup = decided(with_next_round(cup), *[FIRST] * 35)
        assert not flaws(cup, index)
    assert len(sizes) == 3 and max(sizes) < 400


@pytest.mark.parametrize("count", [5, 6, 7, 8])
def test_earlier_rounds_leave_later_ones_until_all_have_met(count):
    for seed in range(8):
        dice, cup = Random(seed), tournament(System.SWISS, count)
        for _round in range(count - 1 + count % 2):
            cup = played(cup, dice)
        assert set(Counter(frozenset(each.entrants) for each in cup.pairings).values()) == {1}


def test_those_with_the_same_points_meet_and_change_sides():
    cup = decided(with_next_round(tournament(System.SWISS, 8)), FIRST, FIRST, DRAW, DRAW)
    assert games(cup) == "0-1 2-3 4-5 6-7"
    assert set(games(with_next_round(cup)).split()) == {"0-2", "7-4", "5-6", "1-3"}


def test_the_bye_goes_low_but_not_to_a_latecomer_nor_to_a_winner_by_forfeit():
    cup = decided(with_next_round(tournament(System.SWISS, 4)), FIRST, DRAW)
    assert games(with_next_round(cup.with_entrant(Entrant("Late", id="late")))).endswith(" 1")
    cup = decided(with_next_round(tournament(System.SWISS, 5)), FIRST, FIRST_BY_FORFEIT)
    cup = cup.with_presence("1", False).with_presence("3", False)
    assert games(with_next_round(cup)) == "4-2 0"


def test_two_whose_game_was_not_played_may_still_meet():
    cup = with_next_round(decided(with_next_round(tournament(System.SWISS, 2)), NOT_PLAYED))
    assert not remarks(cup, 1) and [each.points for each in standings(cup)] == [0, 0]


def test_two_are_kept_apart_even_at_the_price_of_a_rematch():
    cup = tournament(System.SWISS, 4).with_apart("0", "1")
    for _round in range(3):
        cup = decided(with_next_round(cup), FIRST, FIRST)
    assert {"0", "1"} not in [set(each.entrants) for each in cup.pairings]
    assert all("have met before" in each for each in remarks(cup, 2).values()) and remarks(cup, 2)
    cup = with_next_round(cup.with_apart("1", "0", False))
    assert {"0", "1"} in [set(each.entrants) for each in cup.last_pairings]


def test_each_broken_rule_is_told():
    rounds = [(Pairing("0", "1", FIRST), Pairing("2", None)) for _round in range(2)]
    cup = tournament(System.SWISS, 3, [*rounds, (Pairing("0", "1"), Pairing("2", None))])
    assert list(remarks(replace(cup, apart=frozenset({frozenset("01")})), 2).values()) == [
        "These two were to be kept apart. These two have met before."
        " child 0 moves first for the third time in a row."
        " child 1 moves second for the third time in a row.",
        "child 2 has rested before.",
    ]


def test_it_waits_for_its_results():
    with pytest.raises(TournamentError, match="every result"):
        with_next_round(with_next_round(tournament(System.SWISS, 4)))

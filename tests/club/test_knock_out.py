"""The knock-out: its seeds, byes, draws and corrections."""

from random import Random

import pytest

from dotsboxes.club.cross_table import CrossTable
from dotsboxes.club.knock_out import champion
from dotsboxes.club.pairing import (
    with_latecomers,
    with_next_round,
    with_result,
    with_shuffle,
    with_swap,
)
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import Entrant, System, TournamentError
from dotsboxes.club.tournament_reasons import remarks
from dotsboxes.club.tournament_words import later_changes, round_rows
from tests.club.cups import (
    DRAW,
    FIRST,
    NOT_PLAYED,
    SECOND,
    SECOND_BY_FORFEIT,
    decided,
    games,
    tournament,
)


def begun(count):
    return with_next_round(tournament(System.KNOCK_OUT, count))


def corrected(cup, index, table, result):
    return with_result(cup, cup.rounds[index].pairings[table].id, result)


def test_the_best_seeds_get_the_byes_and_meet_last():
    assert games(begun(8)) == "0-7 3-4 1-6 2-5"
    assert games(begun(5)) == "0 3-4 1 2"
    assert games(begun(2)) == "0-1"


@pytest.mark.parametrize("count", [2, 3, 6, 16, 17, 24])
def test_all_but_the_champion_lose_once(count):
    dice, cup = Random(count), with_shuffle(tournament(System.KNOCK_OUT, count), Random(count))
    while not champion(cup):
        if not any(each.is_open for each in cup.pairings):
            cup = with_next_round(cup)
            assert all(each.second for each in cup.last_pairings)
        cup = decided(cup, dice.choice((FIRST, DRAW, SECOND, SECOND_BY_FORFEIT)))
    losers = [one for e in cup.pairings if e.winner for one in e.entrants if one != e.winner]
    assert sorted([*losers, champion(cup)]) == sorted(cup.by_id)
    assert len(cup.rounds) == (count - 1).bit_length()
    places = standings(cup)
    assert places[0].entrant == champion(cup)
    assert [each.rank for each in places[:5]] == [1, 2, 3, 3, 5][:count]
    with pytest.raises(TournamentError, match=f"child {champion(cup)} has won"):
        with_next_round(cup)


def test_a_draw_is_played_again_from_the_other_side():
    cup = decided(begun(4), DRAW, FIRST)
    assert games(cup) == "0-3 3-0 1-2"
    with pytest.raises(TournamentError, match="every result"):
        with_next_round(cup)
    assert games(corrected(cup, 0, 0, SECOND)) == "0-3 1-2"
    cup = decided(decided(cup, DRAW), SECOND)
    assert games(cup) == "0-3 3-0 0-3 1-2" and games(with_next_round(cup)) == "3-1"
    with pytest.raises(TournamentError, match="child 0 and child 3, in round 1"):
        corrected(cup, 0, 0, FIRST)


def test_a_correction_changes_the_next_game_unless_that_has_a_result():
    cup = with_next_round(decided(begun(8), FIRST, FIRST, FIRST, FIRST))
    after = corrected(cup, 0, 1, SECOND)
    assert (games(cup), games(after)) == ("0-3 1-2", "4-0 1-2")
    assert [a == b for a, b in zip(cup.last_pairings, after.last_pairings, strict=True)] == [0, 1]
    with pytest.raises(TournamentError, match="child 4 and child 0, in round 2"):
        corrected(decided(after, FIRST), 0, 1, FIRST)
    assert games(corrected(decided(after, FIRST), 0, 1, SECOND_BY_FORFEIT)) == "4-0 1-2"


@pytest.mark.parametrize("result", [None, DRAW])
def test_the_next_game_waits_while_a_corrected_one_is_undecided(result):
    cup = corrected(with_next_round(decided(begun(8), *[FIRST] * 4)), 0, 0, result)
    assert games(cup) == "1-2"
    assert set(games(decided(cup, FIRST)).split()[0].split("-")) == {"7" if result else "0", "3"}


def test_a_game_that_nobody_played_lets_the_next_opponent_through_in_their_own_half():
    cup = with_next_round(decided(begun(8), NOT_PLAYED, FIRST, FIRST, FIRST))
    assert games(cup) == "3 1-2"
    assert games(corrected(cup, 0, 0, SECOND)) == "7-3 1-2"


def test_whoever_is_away_is_out_unless_they_are_back_while_the_round_is_on():
    cup = with_next_round(decided(begun(8), *[FIRST] * 4).with_presence("3", False))
    assert games(cup) == games(with_latecomers(cup)) == "0 1-2"
    assert games(with_latecomers(cup.with_presence("3", True))) == "0-3 1-2"
    assert champion(with_next_round(decided(cup, FIRST).with_presence("0", False))) == "1"


def test_a_latecomer_takes_on_the_lowest_seed_with_a_bye():
    cup = begun(5).with_entrant(Entrant("Late", id="late"))
    assert games(with_latecomers(cup)) == "0 3-4 1 2-late"
    assert games(with_latecomers(cup.with_apart("2", "late"))) == "0 3-4 1-late 2"


def test_only_the_first_round_keeps_apart_and_swaps_opponents():
    cup = with_next_round(tournament(System.KNOCK_OUT, 4).with_apart("0", "3"))
    assert games(cup) == "0-2 1-3"
    cup = with_next_round(decided(with_swap(cup, "2", "1"), FIRST, FIRST))
    assert games(cup) == "0-2" and games(with_swap(cup, "0", "2")) == "2-0"
    with pytest.raises(TournamentError, match="only the first round"):
        with_swap(cup, "0", "3")


def test_a_correction_keeps_the_other_tables_numbers_and_says_what_it_changed():
    cup = with_next_round(decided(begun(8), *[FIRST] * 4))
    waiting, bye = (corrected(cup, 0, 0, each) for each in (None, NOT_PLAYED))
    for each in (cup, waiting, bye):
        assert round_rows(each, 1)[-1][:3] == ["2", "child 1", "child 2"]
    assert later_changes(cup, waiting) == "Round 2 has changed. Table 1 has no game now."
    assert later_changes(cup, bye).endswith("child 3 now goes through.")
    assert not later_changes(cup, decided(cup, DRAW))


def test_a_replay_says_so_and_the_workbook_has_both_games_and_each_forfeit():
    cup = decided(decided(begun(4), DRAW, SECOND_BY_FORFEIT), FIRST)
    assert remarks(cup, 0) == {cup.last_pairings[1].id: "A replay after the draw."}
    rows = {row[1]: (row[3], row[4], row[6]) for row in CrossTable(cup).cells()}
    assert rows["child 3"] == (1.5, 1.5, "Round 1: A draw → child 3 won")
    assert rows["child 1"] == (0, 0, "Round 1: child 2 won by forfeit")

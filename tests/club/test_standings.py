"""Points and tie-breaks, against FIDE's published examples. docs/figures.md has the sources."""

import pytest

from dotsboxes.club.posters import of_cross_table, of_standings
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import Pairing, System
from dotsboxes.club.tournament_reasons import reasons
from tests.club.cups import (
    DRAW,
    FIRST,
    FIRST_BY_FORFEIT,
    NOT_PLAYED,
    SECOND,
    tournament,
)

_SIGNS = {">": FIRST, "=": DRAW, "<": SECOND, "+": FIRST_BY_FORFEIT, "x": NOT_PLAYED, "?": None}


def written(system, count, text):
    """A line is a round. `1>2` is a win, `1+2` one by forfeit, and `1` alone a bye."""

    def pairing(word):
        sign = next((each for each in _SIGNS if each in word), None)
        return Pairing(*word.split(sign), _SIGNS[sign]) if sign else Pairing(word, None)

    rounds = [tuple(map(pairing, line.split())) for line in text.strip().splitlines()]
    return tournament(system, count, rounds)


# From "Exercises in Tie-Breaking", 2.1. We have no bye for half a point, so 4 and 9 have a draw
# with 0 instead. That is the same to their opponents, but leaves their own tie-breaks untested.
EXERCISES_SWISS = """
1>9 10<2 3=11 12<4 5<13 14>6 7>15 16=8
13=1 2>7 6<3 4=0 15>5 8>14 9<10 11<16 12
1=2 3>8 4>13 5>11 6 16>7 9=0 10<15 12+14
15<1 2>16 4=3 7=5 6>10 8>13 11+9
1=4 3=2 5>10 8<6 11>7 9 13<14 16>15
"""
PUBLISHED = {  # Buchholz and Sonneborn-Berger, from exercises 9 and 12
    1: (12.5, 8),
    2: (13, 9.5),
    3: (15.5, 10.5),
    5: (8.5, 4.25),
    7: (14.5, 3.25),
    8: (13.5, 5.25),
    10: (13, 1.5),
    12: (11.5, 4),
    13: (14, 4.25),
    14: (11, 4.5),
    15: (12, 3.5),
    16: (12.5, 7.25),
}
# The exercises give (12, 6.5) and (13.5, 5.75). They are older than the caps of 16.4.1 and 16.4.2.
CAPPED = {6: (11.5, 6), 11: (12.5, 4.75)}


def test_the_swiss_of_fides_exercises():
    places = standings(written(System.SWISS, 17, EXERCISES_SWISS))
    found = {int(each.entrant): each.tie_breaks for each in places}
    assert {one: found[one] for one in PUBLISHED | CAPPED} == PUBLISHED | CAPPED


def test_the_round_robin_of_fides_exercises():
    text = "1=5 2>6 3>4\n1>2 6<3 5>4\n3<1 2>5 4=6\n1<4 2=3 6+5\n6<1 4<2 3>5"
    places = standings(written(System.ROUND_ROBIN, 7, text))[:6]
    assert [(e.rank, e.entrant, e.points, *e.tie_breaks) for e in places] == [
        (1, "1", 3.5, 2, 9.25),  # exercises 14 and 26
        (2, "2", 3.5, 0.5, 6.25),
        (2, "3", 3.5, 0.5, 6.25),
        (4, "6", 1.5, 1.5, 2.25),
        (5, "5", 1.5, 1, 3.25),
        (6, "4", 1.5, 0.5, 4.25),
    ]


def around_one_player(card):
    """Builds a Swiss from player 0's card, on which `>5` is a win over someone who ended with 5.

    `+` and `-` are forfeits, `!` says that the opponent then left, and `.` is a missed round.
    """
    turns = card.split()
    rounds, count = [[] for _turn in turns], 1
    for index, turn in enumerate(turns):
        if turn == ".":
            continue
        sign, opponent, count = turn[0], count, count + 1
        rounds[index].append(f"{opponent}+0" if sign == "-" else f"0{sign}{opponent}")
        owed = float(turn[1:].rstrip("!")) - {"=": 0.5, "<": 1, "-": 1}.get(sign, 0)
        for other in range(index if "!" in turn else len(turns)):
            if other != index:
                won = min(owed, 1)
                rounds[other].append(f"{opponent}{'<=>'[int(2 * won)]}{count}")
                owed, count = owed - won, count + 1
        assert not owed
    return written(System.SWISS, count, "\n".join(map(" ".join, rounds)))


@pytest.mark.parametrize(
    ("card", "published"),
    [
        (">5 >5 <6.5 . >4.5 =6 >5 =6.5 >5.5 >6", (7, 55, 37.25)),
        (">5 >5.5 =5 >4.5 <6 >5.5 +4.5! =6.5 >6", (7, 49.5)),
        (">3.5 >6 >6.5 =7.5 >6.5 <8 >6.5 >7 -7.5 .", (6.5, 63)),
        ("+0! >5 >6 >7 >8 >7 =7 >8.5 >8 >8", (9.5, 69)),
    ],
    ids=["a missed round", "example 1", "example 3", "example 4"],
)
def test_the_examples_in_the_arbiters_manual_of_2026(card, published):
    (place,) = (each for each in standings(around_one_player(card)) if each.entrant == "0")
    assert (place.points, *place.tie_breaks)[: len(published)] == published


def test_a_bye_counts_in_the_tie_breaks_and_each_place_says_why():
    cup = written(System.SWISS, 5, "0>1 2>3 4\n0=2 4<1 3")
    assert [each[:5] for each in standings(cup)] == [
        (1, "0", 2, 1.5, (2.5, 1.75)),
        (1, "2", 2, 1.5, (2.5, 1.75)),
        (3, "1", 2, 1, (2.5, 1)),
        (3, "3", 1, 1, (2.5, 1)),
        (5, "4", 1, 1, (2, 1)),
    ]
    assert reasons(cup) == [
        "Level with child 2.",
        "Above child 1: more points, 1.5 to 1.",
        "Level with child 3.",
        "Above child 4: tie-break of 2.5 to 2, with unplayed rounds counted by FIDE's rule.",
        "",
    ]


def test_the_games_among_the_tied_are_looked_at_again_for_those_still_tied():
    """Four have 3 points. Among them 0 and 1 have 2 each, and 2 and 3 have 1 each."""
    cup = written(System.ROUND_ROBIN, 7, "1>0 2>3\n0>2 3>1\n0>3 1>2\n0>4 1>5\n2>4 3>5\n2>5 3>6")
    assert [(e.rank, e.entrant) for e in standings(cup)[:4]] == list(enumerate("1023", 1))
    assert reasons(cup)[0] == "Above child 0: did better in the games among the tied."


def test_the_second_tie_break_decides_last():
    assert reasons(written(System.ROUND_ROBIN, 5, "0=1 2>3\n0>2 1>3"))[0] == (
        "Above child 1: scored against stronger players, 1.75 to 0.75."
    )


def test_a_game_that_is_still_on_counts_for_nothing_yet():
    before, during = (written(System.SWISS, 4, "0>1 2>3" + more) for more in ("", "\n0?2 1?3"))
    assert standings(during) == standings(before)


def test_an_empty_tournament_has_no_standings():
    assert standings(cup := tournament(System.SWISS, 0)) == reasons(cup) == []


def test_a_bye_and_an_absence_wait_for_the_end_of_their_round():
    before, during = (written(System.SWISS, 5, "0>1 2>3 4" + more) for more in ("", "\n0?4 1"))
    assert standings(during) == standings(before)
    assert of_standings(before).note == "After round 1."
    assert "still to come: 1. The point for resting" in of_standings(during).note
    assert ["child 1", "Rests", "0"] in [[e[1], *e[3:5]] for e in of_cross_table(during).rows]


def test_only_opponents_who_were_met_are_given_as_the_reason():
    assert "FIDE's rule" in reasons(written(System.SWISS, 3, "0>1 2"))[0]
    cup = written(System.SWISS, 6, "0>1 2>3 4>5\n0>2 4<1 3>5")
    assert any("opponents have more points" in each for each in reasons(cup))

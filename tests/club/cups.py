"""Makes tournaments for tests. Their entrants' ids are "0", "1" and so on."""

from dotsboxes.club.pairing import with_next_round
from dotsboxes.club.tournament import Entrant, GameResult, Round, Tournament
from dotsboxes.rules import Grid

FIRST, DRAW, SECOND, FIRST_BY_FORFEIT, SECOND_BY_FORFEIT, NOT_PLAYED = GameResult


def tournament(system, count, rounds=()):
    entrants = tuple(Entrant(f"child {n}", id=str(n)) for n in range(count))
    return Tournament("Cup", system, Grid(5, 5), entrants, tuple(map(Round, rounds)))


def decided(cup, *results):
    """Gives the games that are open these results, in order."""
    games = [each.id for each in cup.pairings if each.is_open]
    return cup.with_results(dict(zip(games, results, strict=False)))


def played(cup, dice):
    cup = with_next_round(cup)
    seated = [each for pairing in cup.last_pairings for each in pairing.entrants]
    assert sorted(seated) == sorted(each.id for each in cup.entrants if each.is_here)
    return decided(cup, *dice.choices((FIRST, DRAW, SECOND), k=len(seated)))


def games(cup, index=-1):
    """Writes a round as `0-1 2-3 4`, where 0 and 2 move first and 4 has a bye."""
    return " ".join("-".join(each.entrants) for each in cup.rounds[index].pairings)

"""Simulates Swiss tournaments, and counts stuck rounds and broken rules. See docs/figures.md.

It ends with status 1 if a round was stuck, or broke a rule that another pairing would have kept.
"""

import argparse
import functools
import itertools
import math
import sys
import time
from collections import Counter
from collections.abc import Iterator
from random import Random

from dotsboxes.club.pairing import with_next_round, with_shuffle
from dotsboxes.club.tournament import (
    MOST_ENTRANTS,
    USUAL_GRID,
    Entrant,
    GameResult,
    System,
    Tournament,
    TournamentError,
)

RULES = ("kept apart", "rematch", "second bye", "one side three times")
_PLAYED = (GameResult.FIRST, GameResult.DRAW, GameResult.SECOND)
_UNPLAYED = (GameResult.FIRST_BY_FORFEIT, GameResult.SECOND_BY_FORFEIT, GameResult.NOT_PLAYED)
_BYE = ""

Breaks = tuple[int, ...]  # how often each of `RULES` is broken


class Checker:
    """Judges the last round from the rounds before it. It uses none of the pairer's code.

    Whether another pairing existed is decided by an exhaustive search, and not by a matching.
    """

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._here = [each.id for each in tournament.entrants if each.is_here]
        earlier = [game for each in tournament.rounds[:-1] for game in each.pairings]
        played = [each for each in earlier if each.result in _PLAYED]
        self._met = Counter(frozenset(each.entrants) for each in played)
        self._byes = Counter(each.first for each in earlier if each.second is None)
        self._fewest_byes = min(self._byes[one] for one in self._here)
        self._last_two = {
            one: [each.first == one for each in played if one in each.entrants][-2:]
            for one in self._here
        }

    def seats_everyone_once(self) -> bool:
        games = self._tournament.last_pairings
        seated = sorted(one for each in games for one in each.entrants)
        return seated == sorted(self._here) and len(games) == (len(self._here) + 1) // 2

    def broken(self) -> Breaks:
        games = self._tournament.last_pairings
        return _sum(*(self._breaks(each.first, each.second or _BYE) for each in games))

    def could_be_better(self) -> bool:
        """Whether some pairing breaks the first rule in which the two differ less often."""
        limit, field = self.broken(), self._here + [_BYE] * (len(self._here) % 2)
        breaks = {
            (one, other): min(self._breaks(one, other), self._breaks(other, one))
            for one, other in itertools.permutations(field, 2)
        }

        @functools.cache
        def can_finish(left: frozenset[str], so_far: Breaks) -> bool:
            def choices(one: str) -> list[tuple[Breaks, str]]:
                found = ((_sum(so_far, breaks[one, other]), other) for other in left - {one})
                return sorted(each for each in found if each[0] < limit)

            if not left:
                return True
            one = min(sorted(left), key=lambda each: len(choices(each)))
            return any(can_finish(left - {one, other}, total) for total, other in choices(one))

        return any(limit) and can_finish(frozenset(field), (0,) * len(RULES))

    def _breaks(self, first: str, second: str) -> Breaks:
        if _BYE in (first, second):
            return 0, 0, self._byes[first or second] - self._fewest_byes, 0
        pair = frozenset((first, second))
        thirds = (self._last_two[first] == [True] * 2) + (self._last_two[second] == [False] * 2)
        return int(pair in self._tournament.apart), self._met[pair], 0, thirds


def _sum(*breaks: Breaks) -> Breaks:
    return tuple(map(sum, zip(*breaks, strict=True)))


def simulate(count: int, rounds: int, dice: Random, away: float) -> Iterator[Tournament | None]:
    """Gives the tournament as each round has just been paired, or None for a stuck round."""
    tournament = _field(count)
    strengths = {one: dice.gauss(0, 1) for one in tournament.by_id}
    joins = {one: dice.randrange(rounds) if dice.random() < away else 0 for one in strengths}
    leaves = {one: dice.randrange(rounds) if dice.random() < away else rounds for one in strengths}
    for _pair in range(dice.randrange(count // 8 + 2) if away else 0):
        one, other = dice.sample(list(strengths), 2)
        tournament = tournament.with_apart(one, other)
    for number in range(rounds):
        here = {e for e in strengths if joins[e] <= number <= leaves[e] and dice.random() >= away}
        if len(here) < 2:
            here = set(strengths)
        for one in strengths:
            tournament = tournament.with_presence(one, one in here)
        try:
            is_by_lot = not number and dice.random() < 0.5
            tournament = (
                with_shuffle(tournament, dice) if is_by_lot else with_next_round(tournament)
            )
        except TournamentError:
            yield None
            return
        yield tournament
        results = {
            each.id: _result(strengths[each.first] - strengths[each.second], dice, away / 2)
            for each in tournament.last_pairings
            if each.second
        }
        tournament = tournament.with_results(results)


def _result(lead: float, dice: Random, unplayed: float) -> GameResult:
    if dice.random() < unplayed:
        return dice.choice(_UNPLAYED)
    chance = 1 / (1 + math.exp(-lead))
    return dice.choices(_PLAYED, (chance, 0.1, 1 - chance))[0]


def count_faults(tournaments: int, seed: int) -> Counter[str]:
    counts = Counter[str]()
    for number in range(tournaments):
        dice = Random(f"{seed} {number}")
        size, rounds = dice.randint(4, 60), dice.randint(4, 9)
        for tournament in simulate(size, rounds, dice, away=dice.choice((0.05, 0.1, 0.2))):
            counts["rounds"] += 1
            checker = tournament and Checker(tournament)
            if not checker or not checker.seats_everyone_once():
                counts["stuck"] += 1
                continue
            counts["avoidable"] += checker.could_be_better()
            counts.update(rule for rule, n in zip(RULES, checker.broken(), strict=True) if n)
    return counts


def time_rounds(rounds: Iterator[object]) -> str:
    """Gives the seconds that each round took. The very first loads the library."""
    seconds, began = [], time.perf_counter()
    for _round in rounds:
        seconds.append(time.perf_counter() - began)
        began = time.perf_counter()
    return " ".join(f"{each:.2f}" for each in seconds)


def lopsided(count: int, rounds: int) -> Iterator[Tournament]:
    """Whoever moves first wins, and one child is kept from all, so every round breaks a rule."""
    tournament = _field(count)
    for other in range(1, count):
        tournament = tournament.with_apart("0", str(other))
    for _number in range(rounds):
        tournament = with_next_round(tournament)
        yield tournament
        games = (each.id for each in tournament.last_pairings)
        tournament = tournament.with_results(dict.fromkeys(games, GameResult.FIRST))


def _field(count: int) -> Tournament:
    entrants = tuple(Entrant(f"Child {n}", id=str(n)) for n in range(count))
    return Tournament("Cup", System.SWISS, USUAL_GRID, entrants)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=11, help="of the one that is timed")
    options = parser.parse_args()
    usual = simulate(MOST_ENTRANTS, options.rounds, Random(options.seed), away=0.02)
    print(f"Seconds to pair {MOST_ENTRANTS}:", time_rounds(usual))
    print("When every round must break a rule:", time_rounds(lopsided(MOST_ENTRANTS, 4)))
    counts = count_faults(options.tournaments, options.seed)
    print(f"{options.tournaments} tournaments, {counts['rounds']} rounds")
    print(f"Stuck: {counts['stuck']}")
    print(f"Broke a rule while another pairing existed: {counts['avoidable']}")
    print("Broke a rule at all:", ", ".join(f"{rule} {counts[rule]}" for rule in RULES))
    sys.exit(bool(counts["stuck"] or counts["avoidable"]))


if __name__ == "__main__":
    main()

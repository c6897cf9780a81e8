"""Pairs the next round of a tournament, among those who are here."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import Pairing, System, Tournament, TournamentError
from dotsboxes.i18n import _

_Pair = tuple[int, int]
_Met = set[frozenset[int]]

_MOST_TRIES = 20_000  # of a Swiss round's search. Only one with few pairs left comes near that.


def with_next_round(tournament: Tournament) -> Tournament:
    here = [
        each.entrant for each in standings(tournament) if tournament.entrants[each.entrant].is_here
    ]
    if len(here) < 2:
        raise TournamentError(_("A round needs at least two players."))
    is_swiss = tournament.system is System.SWISS
    if is_swiss and any(each.is_open for each in tournament.pairings):
        raise TournamentError(_("Put in every result first. The next round depends on them."))
    met = _met(tournament)
    pairs = _swiss(tournament, here, met) if is_swiss else _round_robin(tournament, here, met)
    if not pairs:
        raise TournamentError(_("There is no new round in which everyone meets someone new."))
    paired = set(itertools.chain(*pairs))
    games = [_seated(tournament, pair) for pair in pairs]
    byes = [Pairing(each, None) for each in here if each not in paired]
    return replace(tournament, rounds=(*tournament.rounds, (*games, *byes)))


def with_latecomers(tournament: Tournament) -> Tournament:
    """While the last round is on, those who have no game in it are paired if they have not met."""
    if not tournament.rounds or not any(each.is_open for each in tournament.rounds[-1]):
        return tournament
    games = [each for each in tournament.rounds[-1] if each.second is not None]
    busy, met = {n for each in games for n in each[:2]}, _met(tournament)
    idle = [n for n, each in enumerate(tournament.entrants) if each.is_here and n not in busy]
    for pair in itertools.combinations(idle, 2):
        if frozenset(pair) not in met and busy.isdisjoint(pair):
            games.append(_seated(tournament, pair))
            busy.update(pair)
    byes = [each for each in tournament.rounds[-1] if each.first not in busy]
    return replace(tournament, rounds=(*tournament.rounds[:-1], (*games, *byes)))


def _met(tournament: Tournament) -> _Met:
    return {frozenset((one, other)) for one, other, _r in tournament.pairings if other is not None}


def _swiss(tournament: Tournament, ranked: list[int], met: _Met) -> list[_Pair]:
    """Each meets the next in the standings whom they have not met (the Monrad system).

    The bye goes to the lowest of those who have played the most, so not to a latecomer.
    """
    tries = itertools.count()
    hopeless: set[tuple[int, ...]] = set()

    def pair(left: tuple[int, ...]) -> list[_Pair] | None:
        if not left:
            return []
        for other in left[1:] if left not in hopeless else ():
            if frozenset((left[0], other)) not in met and next(tries) < _MOST_TRIES:
                rest = pair(tuple(each for each in left[1:] if each != other))
                if rest is not None:
                    return [(left[0], other), *rest]
        hopeless.add(left)
        return None

    played = (each for each in tournament.pairings if each.second is not None)
    games = Counter(n for each in played for n in (each.first, each.second))
    from_the_bottom = ranked[::-1]
    resting = sorted(from_the_bottom, key=lambda n: -games[n]) if len(ranked) % 2 else [-1]
    rounds = (pair(tuple(each for each in ranked if each != bye)) for bye in resting)
    return next(filter(None, rounds), [])


def _round_robin(tournament: Tournament, here: list[int], met: _Met) -> list[_Pair]:
    """The round of the circle method with the most games still to play, filled up with others.

    With nobody late or away, that is just the circle's next round.
    """
    owed = {frozenset(pair) for pair in itertools.combinations(sorted(here), 2)} - met
    rounds = (
        [p for p in each if frozenset(p) in owed] for each in _circle(len(tournament.entrants))
    )
    pairs = max(rounds, key=len)
    free = set(here).difference(*pairs)
    for one, other in itertools.combinations(sorted(free), 2):
        if frozenset((one, other)) in owed and {one, other} <= free:
            pairs.append((one, other))
            free -= {one, other}
    return pairs


def _circle(count: int) -> Iterator[list[_Pair]]:
    """One stays put while the rest go round. With an odd count, that one is nobody."""
    ring = count - 1 + count % 2
    for turn in range(ring):
        across = (((turn + step) % ring, (turn - step) % ring) for step in range(1, ring // 2 + 1))
        yield [(turn, ring), *across]


def _seated(tournament: Tournament, pair: _Pair) -> Pairing:
    """Whoever has moved first less often does now, and failing that, who did not last time."""

    def claim(entrant: int) -> tuple[int, int]:
        games = [p for p in tournament.pairings if p.second is not None and entrant in p[:2]]
        sides = [1 if each.first == entrant else -1 for each in games]
        return sum(sides), sum(sides[-1:])

    first, second = sorted(pair, key=claim)
    return Pairing(first, second)

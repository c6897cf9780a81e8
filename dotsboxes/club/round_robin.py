"""Pairs a round in which everyone is to play everyone, by Berger's tables."""

import itertools
from collections import Counter
from collections.abc import Sequence

from dotsboxes.club.history import History
from dotsboxes.club.matching import Cost, Edge, cheapest_matching
from dotsboxes.club.tournament import Pairing, Tournament

_Game = tuple[str, str]  # who moves first, and who second


def next_round(tournament: Tournament, here: Sequence[str]) -> list[Pairing]:
    """It is empty when those who are here have no game left. Missed games are made up.

    The order of `here` counts only in the first round.
    """
    paired = {each.entrants for each in tournament.pairings if each.second is not None}
    done = tournament.apart | set(map(frozenset, paired))
    tables = _berger_tables(_numbering(tournament, here))
    present = set(here)
    owed = [[e for e in each if present >= {*e} and frozenset(e) not in done] for each in tables]
    games = max(owed, key=len)
    if len(games) < len(here) // 2:
        games = _most_games(here, list(itertools.chain(*owed)), set(games))
    if paired <= set(itertools.chain(*tables)):
        pairings = [Pairing(*each) for each in games]
    else:  # A latecomer or a swap has changed the tables, so their sides are no longer fair.
        pairings = list(itertools.starmap(History(tournament.rounds).seated, games))
    busy = set(itertools.chain(*games))
    return pairings and pairings + [Pairing(each, None) for each in here if each not in busy]


def _numbering(tournament: Tournament, here: Sequence[str]) -> list[str]:
    """Reads everyone's number in the tables from the first round, which may have been shuffled."""
    opening = tournament.rounds[0].pairings if tournament.rounds else ()
    byes = [each.first for each in opening if each.second is None]
    firsts = [each.first for each in opening if each.second is not None]
    seconds = [each.second for each in opening if each.second is not None]
    order = [*byes, *firsts, *reversed(seconds)] or list(here)
    return order + [each for each in tournament.by_id if each not in order] * bool(opening)


def _berger_tables(order: list[str]) -> list[list[_Game]]:
    """In an even field the last stays put while the rest go round. In an odd one, one rests."""
    count = len(order) - 1 + len(order) % 2
    rounds = []
    for turn in range(count):
        middle = turn * (count + 1) // 2 % count
        games = [
            (order[(middle + step) % count], order[(middle - step) % count])
            for step in range(1, count // 2 + 1)
        ]
        if count < len(order):
            games.insert(0, (order[-1], order[middle]) if turn % 2 else (order[middle], order[-1]))
        rounds.append(games)
    return rounds


def _most_games(here: Sequence[str], owed: list[_Game], usual: set[_Game]) -> list[_Game]:
    """Those with the most games left come first, and then the games of the tables' own round."""
    place, left = {one: n for n, one in enumerate(here)}, Counter(itertools.chain(*owed))
    games: dict[Edge, _Game] = {}
    costs: dict[Edge, Cost] = {}
    for one, other in owed:
        edge = min(place[one], place[other]), max(place[one], place[other])
        games[edge] = one, other
        costs[edge] = 2 * len(here) - left[one] - left[other], (one, other) not in usual
    return [games[edge] for edge in cheapest_matching(costs)]

"""Pairs a Swiss round, as the cheapest matching of all who are here."""

import heapq
import itertools
from collections.abc import Mapping, Sequence

from dotsboxes.club.history import Flaw, History
from dotsboxes.club.matching import Cost, Edge, cheapest_matching
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import Pairing, Tournament

_RULES = len(Flaw)  # A cost begins with one part for each.
_WHOLE_FIELD = 64  # In a larger one, a matching among neighbours in the standings is tried first.
_NEIGHBOURS = 12
_MOST_ALTERNATIVES = 40  # that are looked at, for one that leaves another round


def next_round(tournament: Tournament, here: Sequence[str]) -> list[Pairing]:
    """The order of `here` counts only in the first round."""
    field = _Field(tournament, here)
    matching = field.leaving_a_round(field.best_matching())
    return sorted(map(field.pairing, matching), key=lambda each: each.second is None)


class _Field:
    """Entrants go by their places in the standings. An odd field has one more place, the bye."""

    def __init__(self, tournament: Tournament, here: Sequence[str]) -> None:
        places = {each.entrant: each for each in standings(tournament)}
        self._ranked = sorted(here, key=lambda one: places[one].rank)
        self._halves = [round(2 * places[one].points) for one in self._ranked]
        self._history = History(tournament.rounds)
        self._rounds, self._apart = len(tournament.rounds), tournament.apart
        self._bye, self._size = len(here), len(here) + len(here) % 2
        self._fewest_byes = min(self._history.byes[one] for one in here)
        self._costs = {
            (high, low): self._bye_cost(high) if low == self._bye else self._game_cost(high, low)
            for high, low in itertools.combinations(range(self._size), 2)
        }

    def pairing(self, edge: Edge) -> Pairing:
        high, low = edge
        if low == self._bye:
            return Pairing(self._ranked[high], None)
        return self._history.seated(self._ranked[high], self._ranked[low])

    def best_matching(self) -> list[Edge]:
        if self._size > _WHOLE_FIELD:
            matching = cheapest_matching(self._among_neighbours())
            if self._is_whole(matching) and not any(self._total(matching)[:_RULES]):
                return matching
        return cheapest_matching(self._costs)

    def leaving_a_round(self, best: list[Edge]) -> list[Edge]:
        """Returns the cheapest that breaks no more rules, and leaves a round with no rematch.

        The alternatives come from ruling out one pair after another. If none will do, it is `best`.
        """
        broken, counter = self._total(best)[:_RULES], itertools.count()
        if any(broken[:2]) or not self._leaves_a_round([], rounds=2):
            return best
        queue, seen = [(self._total(best), best, frozenset[Edge]())], {tuple(best)}
        while queue:
            _total, matching, banned = heapq.heappop(queue)
            if self._leaves_a_round(matching):
                return matching
            for ban in (banned | {edge} for edge in matching):
                if next(counter) >= _MOST_ALTERNATIVES:
                    break
                other = cheapest_matching({e: c for e, c in self._costs.items() if e not in ban})
                total = self._total(other)
                if self._is_whole(other) and total[:_RULES] == broken and (*other,) not in seen:
                    seen.add(tuple(other))
                    heapq.heappush(queue, (total, other, ban))
        return best

    def _leaves_a_round(self, matching: list[Edge], rounds: int = 1) -> bool:
        """Only the first of several rounds is sought. For the rest it counts opponents."""
        taken = set(matching)
        left = [e for e, cost in self._costs.items() if not any(cost[:3]) and e not in taken]
        choices = [0] * self._size
        for place in itertools.chain(*left):
            choices[place] += 1
        if min(choices[: self._bye]) < rounds:
            return False
        if self._size > self._bye and not choices[self._bye]:  # All have had a bye, and may again.
            left += [(place, self._bye) for place in range(self._bye)]
        elif min(choices[: self._bye]) > self._size // 2:  # Dirac's theorem says that there is one.
            return True
        return self._is_whole(cheapest_matching(dict.fromkeys(left, (0,))))

    def _game_cost(self, high: int, low: int) -> Cost:
        one, other = self._ranked[high], self._ranked[low]
        pair, history = frozenset((one, other)), self._history
        sides = min(history.unfairness(one, other), history.unfairness(other, one))
        thirds, lopsided, oftener, repeats = sides
        rules = (pair in self._apart, history.met[pair], 0, thirds)
        gap = self._halves[high] - self._halves[low]
        return (*rules, lopsided, 0, 0, gap**2, oftener, repeats, (low - high) ** 2)

    def _bye_cost(self, place: int) -> Cost:
        """It goes low in the standings. A missed round counts as a draw, to spare a latecomer."""
        one, history = self._ranked[place], self._history
        missed = self._rounds - len(history.sides[one]) - history.byes[one] - history.free_wins[one]
        standing = (self._halves[place] + missed) * (self._rounds + 1) + missed
        rules = (0, 0, history.byes[one] - self._fewest_byes, 0)
        return (*rules, 0, history.free_wins[one], standing, 0, 0, 0, (self._bye - place) ** 2)

    def _among_neighbours(self) -> Mapping[Edge, Cost]:
        """Keeps every bye, and each entrant's nearest few opponents who break no rule."""
        allowed: list[list[Edge]] = [[] for _place in range(self._size)]
        for edge in sorted(self._costs, key=lambda edge: edge[1] - edge[0]):
            if not any(self._costs[edge][:_RULES]):
                for place in edge:
                    if len(allowed[place]) < _NEIGHBOURS or place == self._bye:
                        allowed[place].append(edge)
        return {edge: self._costs[edge] for edge in itertools.chain(*allowed)}

    def _total(self, matching: list[Edge]) -> Cost:
        return tuple(map(sum, zip(*(self._costs[edge] for edge in matching), strict=True)))

    def _is_whole(self, matching: list[Edge]) -> bool:
        return 2 * len(matching) == self._size

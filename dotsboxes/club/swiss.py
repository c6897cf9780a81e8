"""Pairs a Swiss round, as the cheapest matching of all who are here."""

import heapq
import itertools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from dotsboxes.club.history import Flaw, History
from dotsboxes.club.matching import Cost, Edge, cheapest_matching
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import Pairing, Tournament

_RULES = len(Flaw)  # A cost begins with one part for each.
_MOST_PAIRS = 2016  # All the pairs of 64. The time of a matching grows with the cube of the field.
_LAYERS = 10
_MOST_ALTERNATIVES = 40  # that are looked at, for one that leaves another round


def next_round(tournament: Tournament, here: Sequence[str]) -> list[Pairing]:
    """The order of `here` counts only in the first round."""
    field = _Field(tournament, here)
    matching = field.best_matching()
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
        """Returns the cheapest, or one that breaks no more rules and leaves a round of new games.

        The alternatives come from ruling out one pair after another, the cheapest first.
        """
        best = self._cheapest(self._costs)
        broken, tries = self._total(best)[:_RULES], itertools.count()
        new = {edge: cost for edge, cost in self._costs.items() if not any(cost[:2])}
        if any(broken[:2]) or self._fewest_choices(new) < 2:
            return best
        queue, seen = [(self._total(best), best, frozenset[Edge]())], [best]
        while queue:
            _total, matching, banned = heapq.heappop(queue)
            if self._has_a_round(new.keys() - matching):
                return matching
            for ban in (banned | {edge} for edge in matching if next(tries) < _MOST_ALTERNATIVES):
                other = self._cheapest({e: cost for e, cost in new.items() if e not in ban})
                total = self._total(other)
                if self._is_whole(other) and total[:_RULES] == broken and other not in seen:
                    seen.append(other)
                    heapq.heappush(queue, (total, other, ban))
        return best

    def _cheapest(self, costs: Mapping[Edge, Cost]) -> list[Edge]:
        """A large field is matched among its likely pairs, but never at the price of a rule.

        If they break one, the pairs of a matching of all by the rules alone are added to them.
        """
        if len(costs) <= _MOST_PAIRS:
            return cheapest_matching(costs)
        likely = self._likely(costs)
        matching = cheapest_matching({edge: costs[edge] for edge in likely})
        if self._is_whole(matching) and not any(self._total(matching)[:_RULES]):
            return matching
        lawful = cheapest_matching({edge: cost[:_RULES] for edge, cost in costs.items()})
        is_as_lawful = self._total(matching)[:_RULES] == self._total(lawful)[:_RULES]
        if self._is_whole(matching) and is_as_lawful:
            return matching
        return cheapest_matching({edge: costs[edge] for edge in likely + lawful})

    def _likely(self, costs: Mapping[Edge, Cost]) -> list[Edge]:
        """Lists the pairs of several greedy rounds that have none in common, and the best byes."""
        cheapest_first = sorted(costs, key=costs.__getitem__)
        likely = [edge for edge in cheapest_first if self._bye in edge][:_LAYERS]
        seated: list[set[int]] = [set() for _layer in range(_LAYERS)]
        for edge in cheapest_first:
            layer = next((each for each in seated if each.isdisjoint(edge)), None)
            if layer is not None and self._bye not in edge:
                layer.update(edge)
                likely.append(edge)
        return likely

    def _has_a_round(self, edges: set[Edge]) -> bool:
        if self._fewest_choices(edges) > self._size // 2:
            return True  # By Dirac's theorem, there is one whoever has the bye.
        byes = {edge for edge in edges if self._bye in edge}
        second_byes = {edge for edge in byes if self._costs[edge][2]}
        edges = edges - second_byes if byes - second_byes else edges
        return self._is_whole(cheapest_matching(dict.fromkeys(sorted(edges), (0,))))

    def _fewest_choices(self, edges: Iterable[Edge]) -> int:
        choices = Counter(itertools.chain.from_iterable(edges))
        return min(choices[place] for place in range(self._bye))

    def _game_cost(self, high: int, low: int) -> Cost:
        """docs/pairing.md lists the parts. Those that are 0 here belong to the bye."""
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

    def _total(self, matching: list[Edge]) -> Cost:
        return tuple(map(sum, zip(*(self._costs[edge] for edge in matching), strict=True)))

    def _is_whole(self, matching: list[Edge]) -> bool:
        return 2 * len(matching) == self._size

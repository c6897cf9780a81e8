"""Who has met whom in a tournament, and which rules a further game would break."""

import operator
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto

from dotsboxes.club.tournament import Pairing, Round, System, Tournament

FIRST, SECOND = 1, -1


class Flaw(StrEnum):
    """The rules of pairing, the most important first."""

    APART = auto()
    REMATCH = auto()
    SECOND_BYE = auto()
    THIRD_TIME = auto()  # on one side


class History:
    """A game that nobody played is no meeting, and gives nobody a side. An open one does."""

    def __init__(self, rounds: Iterable[Round]) -> None:
        self.met = Counter[frozenset[str]]()
        self.byes = Counter[str]()
        self.free_wins = Counter[str]()  # by forfeit
        self.sides: dict[str, list[int]] = defaultdict(list)
        self._grudges: dict[tuple[str, int], tuple[int, ...]] = {}
        for pairing in (pairing for each in rounds for pairing in each.pairings):
            if pairing.second is None:
                self.byes[pairing.first] += 1
            elif pairing.result is None or pairing.result.is_played:
                self.met[frozenset(pairing.entrants)] += 1
                self.sides[pairing.first].append(FIRST)
                self.sides[pairing.second].append(SECOND)
            elif pairing.winner:
                self.free_wins[pairing.winner] += 1

    def is_third_time(self, entrant: str, side: int) -> bool:
        return self.sides[entrant][-2:] == [side, side]

    def unfairness(self, first: str, second: str) -> tuple[int, ...]:
        """Counts what is wrong with these sides, the worst kind first.

        Those are a third time running, a side three times more than the other, a side that one has
        had more often, and the side that one had last.
        """
        return tuple(map(operator.add, self._grudge(first, FIRST), self._grudge(second, SECOND)))

    def seated(self, one: str, other: str) -> Pairing:
        """Gives them the fairer sides. If both are as fair, `one` moves first."""
        return Pairing(*min((one, other), (other, one), key=lambda pair: self.unfairness(*pair)))

    def _grudge(self, entrant: str, side: int) -> tuple[int, ...]:
        if (entrant, side) not in self._grudges:
            sides, is_third = self.sides[entrant], self.is_third_time(entrant, side)
            lead = side * sum(sides)
            self._grudges[entrant, side] = is_third, lead >= 2, max(lead, 0), sides[-1:] == [side]
        return self._grudges[entrant, side]


def flaws(tournament: Tournament, index: int) -> dict[str, list[tuple[Flaw, str]]]:
    """Gives the rules that one round's games break, and for whom, by the games' ids."""
    history, pairings = History(tournament.rounds[:index]), tournament.rounds[index].pairings
    fewest_byes = min((history.byes[one] for e in pairings for one in e.entrants), default=0)
    is_swiss, found = tournament.system is System.SWISS, defaultdict(list)
    for each in pairings:
        pair = frozenset(each.entrants)
        if pair in tournament.apart and each.is_open:
            found[each.id].append((Flaw.APART, each.first))
        if history.met[pair]:
            found[each.id].append((Flaw.REMATCH, each.first))
        if is_swiss and each.second is None and history.byes[each.first] > fewest_byes:
            found[each.id].append((Flaw.SECOND_BYE, each.first))
        if is_swiss and each.second is not None:
            for entrant, side in ((each.first, FIRST), (each.second, SECOND)):
                if history.is_third_time(entrant, side):
                    found[each.id].append((Flaw.THIRD_TIME, entrant))
    return dict(found)

"""The standings, with the tie-breaks of FIDE's C.07 (2026): see docs/pairing.md."""

import itertools
from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from statistics import fmean
from typing import NamedTuple

from dotsboxes.club.tournament import Pairing, System, Tournament

_DRAW = 0.5


class Criterion(StrEnum):
    ROUND = auto()  # how far one has come in a knock-out
    POINTS = auto()
    BUCHHOLZ = auto()
    DIRECT_ENCOUNTER = auto()
    SONNEBORN_BERGER = auto()


TIE_BREAKS: dict[System, tuple[Criterion, ...]] = {
    System.SWISS: (Criterion.BUCHHOLZ, Criterion.SONNEBORN_BERGER),
    System.ROUND_ROBIN: (Criterion.DIRECT_ENCOUNTER, Criterion.SONNEBORN_BERGER),
    System.KNOCK_OUT: (),
}


class Place(NamedTuple):
    rank: int  # from 1; those who tie in everything share one
    entrant: str
    games: int  # that were really played
    points: float
    tie_breaks: tuple[float, ...]  # as in `TIE_BREAKS`
    reason: Criterion | None  # what puts them above the next in the list, unless nothing does
    has_unplayed: bool  # whether article 16 has a part in their tie-breaks


class _Turn(NamedTuple):
    """One entrant's game, bye or missed round. The last two are open until their round ends."""

    opponent: str | None = None
    points: float = 0
    is_played: bool = False
    is_open: bool = False

    @property
    def is_voluntary(self) -> bool:
        """Whether it is a missed round or a loss by forfeit (16.1.2)."""
        return not (self.is_played or self.is_open or self.points)


def standings(tournament: Tournament) -> list[Place]:
    scores = _Scores(tournament)
    tie_breaks = TIE_BREAKS[tournament.system]
    leading = Criterion.ROUND if tournament.system is System.KNOCK_OUT else Criterion.POINTS
    groups: list[tuple[list[str], Criterion | None]] = [(list(tournament.by_id), None)]
    for criterion in (leading, *tie_breaks) if tournament.entrants else ():
        tied, groups = groups, []
        for group, reason in tied:
            *upper, lowest = scores.split(group, criterion)
            groups += [*((each, criterion) for each in upper), (lowest, reason)]
    places: list[Place] = []
    for group, reason in groups:
        rank = len(places) + 1
        for one in group:
            games = sum(turn.is_played for turn in scores.turns[one])
            values = tuple(scores.value(one, each) for each in tie_breaks)
            why = reason if one == group[-1] else None
            points, has_unplayed = scores.points[one], scores.has_unplayed(one)
            places.append(Place(rank, one, games, points, values, why, has_unplayed))
    return places


class _Scores:
    """The numbers in brackets are those of C.07's articles."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament, self._is_swiss = tournament, tournament.system is System.SWISS
        self._rounds_over = tournament.rounds_over
        self.turns: dict[str, list[_Turn]] = {one: [] for one in tournament.by_id}
        for index, each in enumerate(tournament.rounds):
            is_on = index >= self._rounds_over
            for pairing in each.pairings:
                for one in pairing.entrants:
                    waits = is_on and pairing.second is None
                    turn = _Turn(is_open=True) if waits else self._turn(pairing, one)
                    self.turns[one].append(turn)
            for one in self.turns.keys() - {one for e in each.pairings for one in e.entrants}:
                self.turns[one].append(_Turn(is_open=is_on))
        self.points = {one: float(sum(e.points for e in own)) for one, own in self.turns.items()}
        self._adjusted = {one: self._adjusted_score(one) for one in self.turns}

    def split(self, group: list[str], criterion: Criterion) -> list[list[str]]:
        """Puts those who are tied so far into smaller groups, the best first."""
        if criterion is not Criterion.DIRECT_ENCOUNTER:
            return _grouped(group, lambda one: self.value(one, criterion))
        parts = _grouped(group, lambda one: self._among(one, group))
        if len(parts) == 1:
            return parts
        return [smaller for part in parts for smaller in self.split(part, criterion)]  # (6.2)

    def value(self, one: str, criterion: Criterion) -> float:
        turns = [turn for turn in self.turns[one] if not turn.is_open]
        match criterion:
            case Criterion.ROUND:
                return self._reach(one)
            case Criterion.POINTS:
                return self.points[one]
            case Criterion.BUCHHOLZ:  # (8.1)
                return float(sum(self._opposition(one, turn) for turn in turns))
            case Criterion.SONNEBORN_BERGER:  # (9.1)
                return float(sum(turn.points * self._opposition(one, turn) for turn in turns))
            case Criterion.DIRECT_ENCOUNTER:
                return self._among(one, _with_value(self.points, self.points[one]))

    def has_unplayed(self, one: str) -> bool:
        """Whether a dummy or an adjusted score stands for any of their opponents."""
        return self._is_swiss and any(
            not (turn.is_played and turn.opponent)
            or self._adjusted[turn.opponent] != self.points[turn.opponent]
            for turn in self.turns[one]
            if not turn.is_open
        )

    def _turn(self, pairing: Pairing, one: str) -> _Turn:
        if pairing.second is None:
            return _Turn(points=self._is_swiss)  # Only a Swiss gives a point for a bye.
        opponent = pairing.second if one == pairing.first else pairing.first
        if not (result := pairing.result):
            return _Turn(opponent, is_open=True)
        return _Turn(opponent, result.points[one == pairing.second], result.is_played)

    def _adjusted_score(self, one: str) -> float:
        """For opponents, missed rounds that someone never came back from are draws (16.3)."""
        over = (turn for turn in reversed(self.turns[one]) if not turn.is_open)
        last = itertools.takewhile(lambda turn: turn.is_voluntary, over)
        return self.points[one] + _DRAW * sum(turn.opponent is None for turn in last)

    def _opposition(self, one: str, turn: _Turn) -> float:
        """Returns the score of this round's opponent, or of the dummy who stands in for one."""
        if not self._is_swiss:  # A forfeit counts as any game does (15.2).
            return self.points[turn.opponent] if turn.opponent else 0
        if turn.opponent is None:  # (16.4.2)
            return min(self.points[one], _DRAW * self._rounds_over)
        theirs = self._adjusted[turn.opponent]
        return theirs if turn.is_played else min(self.points[one], theirs)  # (16.4.1)

    def _among(self, one: str, group: list[str]) -> float:
        """Returns the points won from the others. Two games with one of them count as one (6.1)."""
        games: dict[str, list[float]] = {}
        for turn in self.turns[one]:
            if turn.opponent and turn.opponent in group and not turn.is_open:
                games.setdefault(turn.opponent, []).append(turn.points)
        return float(sum(map(fmean, games.values())))

    def _reach(self, one: str) -> int:
        """Returns the last round of a knock-out that they are in, or have won their way into."""
        reach = 0
        for number, each in enumerate(self._tournament.rounds, 1):
            for pairing in each.pairings:
                if one in pairing.entrants:
                    reach = number + (pairing.winner == one)
        return reach


def _grouped(group: list[str], value: Callable[[str], float]) -> list[list[str]]:
    values = {one: value(one) for one in group}
    return [_with_value(values, each) for each in sorted(set(values.values()), reverse=True)]


def _with_value(values: Mapping[str, float], value: float) -> list[str]:
    return [one for one, own in values.items() if own == value]

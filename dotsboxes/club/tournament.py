"""A tournament: who is in it, and the games of each round. Each change gives a new one.

Entrants, rounds and games have ids that are never used again. Names are only shown.
"""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from dotsboxes.i18n import _
from dotsboxes.players.profile import LONGEST_NAME, is_same_name, name_key
from dotsboxes.records.formats.text import excerpt
from dotsboxes.rules import Grid
from dotsboxes.teaching.voice import sentences

USUAL_GRID = Grid(5, 5)
MOST_ENTRANTS = 200


class TournamentError(ValueError):
    """A change that cannot be made. The message says why, in a sentence."""


class System(StrEnum):
    SWISS = auto()
    ROUND_ROBIN = auto()
    KNOCK_OUT = auto()


class GameResult(StrEnum):
    FIRST = auto()  # The one who moved first won.
    DRAW = auto()
    SECOND = auto()
    FIRST_BY_FORFEIT = auto()  # The one who was to move first won, since the other did not play.
    SECOND_BY_FORFEIT = auto()
    NOT_PLAYED = auto()  # Neither gets a point.

    @property
    def is_played(self) -> bool:
        return self in (GameResult.FIRST, GameResult.DRAW, GameResult.SECOND)

    @property
    def points(self) -> tuple[float, float]:
        """What the first gets, and what the second does."""
        return _POINTS[self]


_POINTS = {
    GameResult.FIRST: (1.0, 0.0),
    GameResult.DRAW: (0.5, 0.5),
    GameResult.SECOND: (0.0, 1.0),
    GameResult.FIRST_BY_FORFEIT: (1.0, 0.0),
    GameResult.SECOND_BY_FORFEIT: (0.0, 1.0),
    GameResult.NOT_PLAYED: (0.0, 0.0),
}


def _new_id() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class Entrant:
    name: str  # It is empty once the child has been erased.
    is_here: bool = True  # Whoever is not is left out of the next round.
    player: str | None = None  # the child's id, on this computer or on their own
    member: str | None = None  # their id in the last room that they played in
    id: str = field(default_factory=_new_id)


@dataclass(frozen=True)
class Pairing:
    """A game between two entrants, or with no `second`, a bye."""

    first: str
    second: str | None
    result: GameResult | None = None
    id: str = field(default_factory=_new_id)

    @property
    def entrants(self) -> tuple[str, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def is_open(self) -> bool:
        return self.second is not None and self.result is None

    @property
    def winner(self) -> str | None:
        """Whoever has a bye is its winner."""
        if self.second is None:
            return self.first
        points = self.result.points if self.result else (0, 0)
        return self.entrants[points.index(1)] if 1 in points else None


@dataclass(frozen=True)
class Round:
    pairings: tuple[Pairing, ...]
    id: str = field(default_factory=_new_id)


@dataclass(frozen=True)
class Tournament:
    title: str
    system: System
    grid: Grid
    entrants: tuple[Entrant, ...] = ()  # in the order that they came
    rounds: tuple[Round, ...] = ()
    apart: frozenset[frozenset[str]] = frozenset()  # the pairs of entrants who are not to meet

    @cached_property
    def by_id(self) -> dict[str, Entrant]:
        return {each.id: each for each in self.entrants}

    @cached_property
    def labels(self) -> dict[str, str]:
        """What each entrant is shown as. A second Mei is `Mei (2)`."""
        labels, counts = {}, Counter[str]()
        for each in self.entrants:
            name = each.name or _("Erased player")
            counts[key := name_key(name)] += 1
            labels[each.id] = name if counts[key] == 1 else f"{name} ({counts[key]})"
        return labels

    @property
    def pairings(self) -> Iterator[Pairing]:
        return (pairing for each in self.rounds for pairing in each.pairings)

    @property
    def last_pairings(self) -> tuple[Pairing, ...]:
        return self.rounds[-1].pairings if self.rounds else ()

    @property
    def rounds_over(self) -> int:
        """It leaves out the last round while that lacks a result."""
        return len(self.rounds) - any(each.is_open for each in self.last_pairings)

    def can_take_back(self, round_id: str) -> bool:
        """Only the last round can be taken back, and only while it has no result."""
        is_last = bool(self.rounds) and self.rounds[-1].id == round_id
        return is_last and not any(each.result for each in self.last_pairings)

    def called(self, name: str) -> list[Entrant]:
        return [each for each in self.entrants if is_same_name(name, each.name)]

    def with_entrant(self, entrant: Entrant) -> Tournament:
        """A latecomer has no points for the rounds that are over."""
        if len(self.entrants) >= MOST_ENTRANTS:
            raise TournamentError(
                _("A tournament has at most {count} players.").format(count=MOST_ENTRANTS)
            )
        entrant = replace(entrant, name=_checked_name(entrant.name))
        return replace(self, entrants=(*self.entrants, entrant))

    def without_entrant(self, entrant_id: str) -> Tournament:
        if any(entrant_id in each.entrants for each in self.pairings):
            message = _("{name} has been in a round. Take off the tick instead.")
            raise TournamentError(message.format(name=self.labels[entrant_id]))
        return replace(self, entrants=tuple(e for e in self.entrants if e.id != entrant_id))

    def with_apart(self, one: str, other: str, is_apart: bool = True) -> Tournament:
        """Keeps two from being paired from now on, or lets them meet again."""
        pair = frozenset((one, other))
        if len(pair & self.by_id.keys()) != 2:
            raise changed_elsewhere()
        return replace(self, apart=self.apart | {pair} if is_apart else self.apart - {pair})

    def with_name(self, entrant_id: str, name: str) -> Tournament:
        return self._with(entrant_id, name=_checked_name(name))

    def with_presence(self, entrant_id: str, is_here: bool) -> Tournament:
        return self._with(entrant_id, is_here=is_here)

    def with_member(self, entrant_id: str, member: str, player: str | None = None) -> Tournament:
        """Says who this entrant is in a room. No two entrants have one member, or one player."""
        entrant = self.by_id.get(entrant_id)
        if not entrant or any(each.member == member for each in self.entrants):
            return self
        is_taken = any(each.player == player for each in self.entrants)
        player = entrant.player or (None if is_taken else player)
        return self._with(entrant_id, member=member, player=player)

    def with_pupil(self, entrant_id: str, pupil: str, member: str | None = None) -> Tournament:
        """Says that this entrant is that pupil, whose place in a class's room is nobody else's."""
        tournament = self
        for each in self.entrants:
            if member and each.member == member:
                tournament = tournament._with(each.id, member=None)
        member = member or self.by_id[entrant_id].member
        return tournament._with(entrant_id, player=pupil, member=member)

    def with_results(self, results: Mapping[str, GameResult]) -> Tournament:
        """Takes results by their games' ids. A game that has one already keeps it."""
        from dotsboxes.club.pairing import with_result  # That module is built on this one.

        tournament = self
        for game in (each for each in self.pairings if each.is_open and each.id in results):
            tournament = with_result(tournament, game.id, results[game.id])
        return tournament

    def with_pairings(self, index: int, pairings: Iterable[Pairing]) -> Tournament:
        """Gives one round other games. The round keeps its id."""
        rounds = list(self.rounds)
        rounds[index] = replace(rounds[index], pairings=tuple(pairings))
        return replace(self, rounds=tuple(rounds))

    def without_round(self, round_id: str) -> Tournament:
        if not self.can_take_back(round_id):
            raise changed_elsewhere()
        return replace(self, rounds=self.rounds[:-1])

    def _with(self, entrant_id: str, **changes: Any) -> Tournament:
        entrants = (replace(e, **changes) if e.id == entrant_id else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))


def changed_elsewhere() -> TournamentError:
    return TournamentError(_("It has just changed. Look, then try again."))


def _checked_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= LONGEST_NAME:
        which = _("“{name}” is too long.").format(name=excerpt(name)) if name else ""
        rule = _("A name has 1 to {count} letters.").format(count=LONGEST_NAME)
        raise TournamentError(sentences(which, rule))
    return name

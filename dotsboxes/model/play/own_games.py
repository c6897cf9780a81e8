"""Finds what a player who comes back to the computer was playing."""

from typing import NamedTuple

from dotsboxes.players.levels import Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.records.record import Record
from dotsboxes.rules import Grid
from dotsboxes.storage.saved_game import SavedGame, place_in_a_room
from dotsboxes.storage.store import Store

_LOOKED_BACK = 40  # games: of everyone's last on the board, and of the player's own


class Pairing(NamedTuple):
    rung: Rung
    grid: Grid


def opponent_of(person: Occupant, record: Record) -> Occupant:
    return next(seat.occupant for seat in record.seats if seat.occupant != person)


class OwnGames:
    """They go by when they were last played, so looking at one buries no other.

    A guest has none, and a game in a room cannot go on outside it.
    """

    def __init__(self, store: Store, person: Occupant) -> None:
        self._store, self._person = store, person
        found: list[SavedGame] = []
        if person.profile_id:
            begun = store.games.ids_played_by(person.profile_id)[-_LOOKED_BACK:]
            found = store.games.recent(_LOOKED_BACK)
            found += filter(None, map(store.games.get, {*begun} - {each.id for each in found}))
        self._games = [
            saved
            for saved in sorted(found, key=lambda saved: saved.updated, reverse=True)
            if [seat.occupant for seat in saved.whole.seats].count(person) == 1
            and not place_in_a_room(saved.id)
        ]

    @property
    def waiting(self) -> SavedGame | None:
        """Their last unfinished game. One with no line yet waits only against a character."""
        for saved in self._games:
            whole = saved.whole
            is_set = saved.credit.counts and opponent_of(self._person, whole).rung
            if not whole.is_over and (whole.game.moves or is_set):
                return saved
        return None

    @property
    def usual(self) -> Pairing | None:
        """The character and the board that they last played. A deleted game leaves its result."""
        for saved in self._games:
            if saved.whole.game.moves and (rung := opponent_of(self._person, saved.whole).rung):
                return Pairing(rung, saved.whole.game.grid)
        player = self._person.profile_id
        for result in reversed(self._store.results.of(player) if player else []):
            if result.opponent.rung:
                return Pairing(result.opponent.rung, Grid.parse(result.size))
        return None

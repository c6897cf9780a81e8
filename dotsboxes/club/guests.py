"""Works out which guest of a room is which entrant. From then on, only their ids count."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dotsboxes.club.tournament import Entrant, Tournament
from dotsboxes.players.profile import Profile, name_key


class Guest(NamedTuple):
    id: str
    name: str  # in the room, which calls a second Mei `Mei 2`
    player: str | None  # their id on their own computer
    is_host: bool = False


class GuestList:
    """Those who are in a room, and the player ids of those who have been."""

    def __init__(self) -> None:
        self._guests: dict[str | None, Guest] = {}
        self._own_names: dict[str, str] = {}  # without the number that the room has added
        self._players: dict[str | None, str | None] = {}
        self._are_pupils = False

    def update_class(self, guests: Sequence[Guest]) -> None:
        """A class's room vouches for each `player`, so a name never outweighs one."""
        self._are_pupils, self._guests = True, {each.id: each for each in guests}
        self._own_names = {each.id: each.name for each in guests}

    def update(self, guests: Sequence[Guest], profiles: Iterable[Profile]) -> None:
        """It drops a `player` that a guest shares with another, or with one of our own players.

        Computers that were cloned from one image can give a whole class the same id.
        """
        names, counts = {name_key(e.name) for e in guests}, Counter(e.player for e in guests)
        ours: dict[str | None, str] = {each.id: each.name for each in profiles}
        self._are_pupils, self._guests = False, {}
        for guest in guests:
            stem = re.sub(r" \d+$", "", guest.name)
            agrees = name_key(ours.get(guest.player, stem)) in map(name_key, (stem, guest.name))
            player = guest.player if agrees and counts[guest.player] == 1 else None
            self._guests[guest.id], self._players[guest.id] = guest._replace(player=player), player
            self._own_names[guest.id] = stem if name_key(stem) in names else guest.name

    def strangers(self, tournament: Tournament) -> list[Guest]:
        """Returns the guests who are no entrant yet."""
        members = {each.member for each in tournament.entrants}
        return [each for each in self._guests.values() if each.id not in members]

    def find_entrants(self, tournament: Tournament) -> Tournament:
        """Goes by player ids, and then by names. It never guesses, and never takes a host."""
        if self._are_pupils:
            return self._find_pupils(tournament)
        for could_be in (self._by_player, self._by_name):
            claims = {
                guest.id: [
                    e.id for e in could_be(tournament, guest) if e.member not in self._guests
                ]
                for guest in self.strangers(tournament)
                if not guest.is_host
            }
            claimants = Counter(entrant for each in claims.values() for entrant in each)
            for member, entrants in claims.items():
                if len(entrants) == 1 and claimants[entrants[0]] == 1:
                    tournament = tournament.with_member(entrants[0], member)
        return tournament

    def add_to(self, tournament: Tournament) -> Tournament:
        """It leaves out the hosts, and anyone who may be an entrant that is still looked for."""
        found = tournament = self.find_entrants(tournament)
        for guest in self.strangers(found):
            is_new = all(each.member in self._guests for each in self._by_name(found, guest))
            if is_new and not guest.is_host:
                tournament = tournament.with_entrant(entrant := Entrant(self._own_names[guest.id]))
                tournament = tournament.with_member(entrant.id, guest.id, guest.player)
        return tournament

    def _find_pupils(self, tournament: Tournament) -> Tournament:
        for guest in self._guests.values():
            if guest.player and not guest.is_host:
                own = [each for each in tournament.entrants if each.player == guest.player]
                found = own or [each for each in tournament.called(guest.name) if not each.player]
                if len(found) == 1 and found[0].member != guest.id:
                    tournament = tournament.with_pupil(found[0].id, guest.player, guest.id)
        return tournament

    def _by_player(self, tournament: Tournament, guest: Guest) -> list[Entrant]:
        """An id does not outweigh a name that belongs to another entrant."""
        named = tournament.called(self._own_names[guest.id]) or tournament.entrants
        ids = ((each, {each.player, self._players.get(each.member)} - {None}) for each in named)
        return [each for each, players in ids if guest.player in players]

    def _by_name(self, tournament: Tournament, guest: Guest) -> list[Entrant]:
        """An entrant who has been here with another player id is another child."""
        named = tournament.called(guest.name) or tournament.called(self._own_names[guest.id])
        ids = ((each, {guest.player, self._players.get(each.member)} - {None}) for each in named)
        return [each for each, players in ids if len(players) < 2]

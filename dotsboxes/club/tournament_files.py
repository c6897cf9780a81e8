"""Keeps each tournament in a file of its own. See docs/formats.md."""

from typing import Any

from dotsboxes.club.tournament import Entrant, GameResult, Pairing, System, Tournament
from dotsboxes.rules import Grid
from dotsboxes.storage.json_file import is_text
from dotsboxes.storage.shelf import Shelf


class TournamentFiles(Shelf[Tournament]):
    key = "tournament"

    def write(self, thing: Tournament) -> object:
        return {
            "name": thing.name,
            "system": thing.system,
            "size": str(thing.grid),
            "entrants": [entrant._asdict() for entrant in thing.entrants],
            "rounds": [[pairing._asdict() for pairing in each] for each in thing.rounds],
        }

    def read(self, facts: Any) -> Tournament | None:
        try:
            name, size = facts["name"], facts["size"]
            entrants = tuple(Entrant(e["name"], bool(e["is_here"])) for e in facts["entrants"])
            rounds = tuple(
                tuple(_pairing(game, len(entrants)) for game in each) for each in facts["rounds"]
            )
            if all(map(is_text, (name, size, *(each.name for each in entrants)))):
                return Tournament(name, System(facts["system"]), Grid.parse(size), entrants, rounds)
        except (LookupError, TypeError, ValueError):
            pass
        return None


def _pairing(facts: Any, entrants: int) -> Pairing:
    first, second, result = facts["first"], facts["second"], facts["result"]
    players = [first] if second is None else [first, second]
    if first == second or not all(type(each) is int and 0 <= each < entrants for each in players):
        raise ValueError(facts)
    return Pairing(first, second, None if result is None else GameResult(result))

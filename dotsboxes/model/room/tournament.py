"""Has the room play a tournament's games, and puts their results in."""

from dataclasses import replace
from itertools import islice, product

from PySide6.QtCore import QObject, Signal

from dotsboxes.club.guests import Guest, GuestList
from dotsboxes.club.tournament import GameResult, Pairing, Tournament
from dotsboxes.model.club.tournament_list import TournamentList
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.network.protocol import requests
from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.news import News, Results
from dotsboxes.network.protocol.parts import MOST_FIXTURES, Fixture, Person, Terms
from dotsboxes.records.record import Colour
from dotsboxes.rules.grid import WARM_UP

_NOBODY = "0" * 8  # stands for an entrant who is not in the room, so that their game waits
_NO_GAMES = requests.Arrange([], Terms(str(WARM_UP)))
_RESULTS = {Colour.ORANGE: GameResult.FIRST, None: GameResult.DRAW, Colour.GREEN: GameResult.SECOND}


class RoomTournament(QObject):
    """The room is told every game that has no result, whenever those change.

    So a result is taken once and never overwrites the teacher's own, whichever end was restarted.
    """

    changed = Signal()

    def __init__(self, connection: RoomConnection, tournaments: TournamentList) -> None:
        super().__init__()
        self._connection = connection
        self._tournaments = tournaments
        self._guests = GuestList()
        self._told: requests.Arrange | None = None
        connection.arrived.connect(self._on_arrival)
        connection.heard.connect(self._hear)
        connection.changed.connect(self._note_guests)
        for changed in (connection.changed, tournaments.changed):
            changed.connect(self._arrange)

    @property
    def tournament_id(self) -> str:
        """It is empty unless a tournament is played in the room."""
        return self._connection.ticket.tournament if self._connection.ticket else ""

    @property
    def clock(self) -> str:
        return self._connection.ticket.clock if self._connection.ticket else ""

    def play(self, tournament_id: str, clock: str) -> None:
        """With no id, the games that are on go on, but count for no tournament."""
        if ticket := self._connection.ticket:
            has_arranged = ticket.has_arranged or bool(tournament_id)
            self._connection.keep(
                replace(ticket, tournament=tournament_id, clock=clock, has_arranged=has_arranged)
            )
            self._arrange()
            self.changed.emit()

    def add_guests(self) -> None:
        """Adds those in the room to the tournament that is open."""
        self._tournaments.change(self._guests.add_to)

    def identify(self, entrant_id: str, guest: Guest) -> None:
        """The teacher says that this guest is that entrant of the tournament that is open."""
        self._tournaments.change(lambda each: each.with_member(entrant_id, guest.id, guest.player))

    def missing_from(self, tournament: Tournament, pairing: Pairing) -> list[str]:
        """Returns the ids of this game's entrants who are not in the room just now."""
        people = ((each, self._person(tournament, each)) for each in pairing.entrants)
        return [entrant for entrant, person in people if not person or person.is_away]

    def present(self, tournament: Tournament) -> set[str]:
        """Returns the ids of the entrants who are in the room just now."""
        people = ((each, self._person(tournament, each)) for each in tournament.by_id)
        return {entrant for entrant, person in people if person and not person.is_away}

    def guesses(self, tournament: Tournament, pairing: Pairing) -> list[tuple[str, Guest]]:
        """Pairs each who is waited for with each stranger. A class's pupil has to sign in."""
        missing = self.missing_from(tournament, pairing)
        if self._connection.class_id:
            missing = [e for e in missing if not self._tournaments.is_pupil(tournament.by_id[e])]
        return list(product(missing, self.strangers(tournament))) if missing else []

    def strangers(self, tournament: Tournament) -> list[Guest]:
        """Returns those who are in the room but are no entrant. The host comes last."""
        people, found = self._connection.people, self._guests.strangers(tournament)
        present = (each for each in found if each.id in people and not people[each.id].is_away)
        return sorted(present, key=lambda each: each.is_host)

    def game_of(self, tournament: Tournament, pairing: Pairing) -> str | None:
        """Returns the id of the game that these two are playing, if they are."""
        first, second = (self._person(tournament, each) for each in pairing.entrants)
        return first.game if first and second and first.game == second.game else None

    def _note_guests(self) -> None:
        if self._connection.is_host:
            people = sorted(self._connection.people.values(), key=lambda e: e.name.casefold())
            guests = [
                Guest(each.id, each.name, each.player or None, each.is_host) for each in people
            ]
            if self._connection.class_id:
                self._guests.update_class(guests)
            else:
                self._guests.update(guests, self._tournaments.profiles)

    def _person(self, tournament: Tournament, entrant_id: str) -> Person | None:
        return self._connection.people.get(tournament.by_id[entrant_id].member or "")

    def _on_arrival(self) -> None:
        self._told = None
        self._note_guests()
        if self.tournament_id:
            self._tournaments.reload()

    def _arrange(self) -> None:
        connection = self._connection
        if not (
            connection.is_host
            and connection.is_linked
            and connection.ticket
            and connection.ticket.has_arranged
        ):
            return
        tournament = self._tournaments.all.get(self.tournament_id)
        if tournament and self._guests.find_entrants(tournament) != tournament:
            self._tournaments.change_quietly(self.tournament_id, self._guests.find_entrants)
            return  # That has called this again.
        wanted = self._request(tournament) if tournament else _NO_GAMES
        if wanted != self._told:
            self._told = wanted
            connection.send(wanted)

    def _request(self, tournament: Tournament) -> requests.Arrange:
        """It has the names that the room uses, by which a server from before ids goes."""

        def name(entrant: str) -> str:
            person = self._person(tournament, entrant)
            return person.name if person else clean_name(tournament.labels[entrant])

        def member(entrant: str) -> str:
            person = self._person(tournament, entrant)
            return person.id if person else _NOBODY

        fixtures = (
            Fixture(e.id, name(e.first), name(e.second), member(e.first), member(e.second))
            for e in tournament.pairings
            if e.second and not e.result
        )
        resting = [each.first for each in tournament.last_pairings if each.second is None]
        return requests.Arrange(
            list(islice(fixtures, MOST_FIXTURES)),
            Terms(str(tournament.grid), self.clock),
            list(map(name, resting)),
            list(map(member, resting)),
        )

    def _hear(self, news: News) -> None:
        tournament = self._tournaments.all.get(self.tournament_id)
        if isinstance(news, Results) and tournament:
            results = {label: _RESULTS[winner] for label, winner in news.winners.items()}
            if any(each.is_open and each.id in results for each in tournament.pairings):
                self._tournaments.change_quietly(
                    self.tournament_id, lambda each: each.with_results(results)
                )

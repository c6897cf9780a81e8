"""Who sits where in the next game. It is kept in the settings."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.players import Players
from dotsboxes.model.preferences import Preferences
from dotsboxes.players.levels import Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import GUEST, SYMBOLS, Profile
from dotsboxes.records.record import Colour, Seat


class Seating(QObject):
    """A person's seat is kept for them while the computer has it."""

    changed = Signal()  # someone else may sit somewhere now

    def __init__(self, preferences: Preferences, players: Players) -> None:
        super().__init__()
        self.preferences = preferences
        self.players = players
        settings = preferences.settings
        if any(settings.old_name(each) and not settings.player(each) for each in Colour):
            # They were found by their names, and a new name must not unseat them.
            self._keep({each: self._chosen_id(each) for each in Colour}, self._rungs())
        preferences.changed.connect(self.changed)
        players.changed.connect(self.changed)

    @property
    def learner(self) -> Profile | None:
        """Returns the player whose lessons and puzzles are on show, or None for a guest."""
        return self.person(self.preferences.settings.home_colour)

    @property
    def learner_id(self) -> str:
        return self._chosen_id(self.preferences.settings.home_colour)

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return self.seats_for(*map(self.occupant, Colour))

    def occupant(self, colour: Colour) -> Occupant:
        rung = self.preferences.settings.rung(colour)
        return Occupant.at(rung) if rung else self.as_person(colour)

    def as_person(self, colour: Colour) -> Occupant:
        """Returns whoever has this seat when the computer does not."""
        return Occupant(profile_id=person.id if (person := self.person(colour)) else None)

    def person(self, colour: Colour) -> Profile | None:
        """Nobody plays against themselves, so the other seat then has a guest."""
        home = self.preferences.settings.home_colour
        person = self._chosen(colour)
        return None if colour is not home and person == self._chosen(home) else person

    def seats_for(self, orange: Occupant, green: Occupant) -> tuple[Seat, Seat]:
        """In a clash of symbols, a player keeps theirs before a guest, and orange before green."""
        seats = [self._seat(Colour.ORANGE, orange), self._seat(Colour.GREEN, green)]
        if seats[0].symbol == seats[1].symbol:
            giver = 0 if seats[1].profile_id and not seats[0].profile_id else 1
            spare = next(symbol for symbol in SYMBOLS if symbol != seats[0].symbol)
            seats[giver] = replace(seats[giver], symbol=spare)
        return seats[0], seats[1]

    def choose(self, colour: Colour, occupant: Occupant) -> None:
        """Someone who moves over from the other seat changes places with whoever had this one."""
        people, rungs = {each: self._chosen_id(each) for each in Colour}, self._rungs()
        rungs[colour] = occupant.rung
        if occupant.profile_id and occupant.profile_id == people[colour.other]:
            people[colour.other] = people[colour]
            settings = self.preferences.settings  # A head start goes with its child.
            self.preferences.apply(
                replace(settings, handicap_for=str(Colour(settings.handicap_for).other))
            )
        if not occupant.level:
            people[colour] = occupant.profile_id or GUEST
        self._keep(people, rungs)

    def drop_terms(self) -> None:
        """A clock or a head start was chosen for one player, and is not the next one's."""
        self.preferences.change(clock="", handicap=0)

    def choose_learner_called(self, name: str) -> None:
        """Seats someone who types their name instead of choosing it."""
        player = self.players.called(name, self.learner)
        if player != self.learner:
            self.drop_terms()
            self.choose(self.preferences.settings.home_colour, Occupant(profile_id=player.id))

    def choose_opponent(self, rung: Rung | None, colour: Colour) -> None:
        """Sets this rung, or with None a friend, against one person."""
        self.choose(colour.other, self.as_person(colour.other))
        self.choose(colour, Occupant.at(rung) if rung else self.as_person(colour))

    def choose_symbol(self, colour: Colour, symbol: str) -> None:
        """Gives it to a guest or the computer. If the other colour has it, the two change over."""
        settings = self.preferences.settings
        other = settings.symbol(colour if settings.symbol(colour.other) == symbol else colour.other)
        orange, green = (symbol, other) if colour is Colour.ORANGE else (other, symbol)
        self.preferences.apply(replace(settings, orange_symbol=orange, green_symbol=green))

    def _rungs(self) -> dict[Colour, Rung | None]:
        return {each: self.preferences.settings.rung(each) for each in Colour}

    def _chosen_id(self, colour: Colour) -> str:
        return self.as_person(colour).profile_id or GUEST

    def _keep(self, people: dict[Colour, str], rungs: dict[Colour, Rung | None]) -> None:
        settings = self.preferences.settings
        for colour, rung in rungs.items():
            settings = settings.with_rung(colour, rung)
        orange, green = people[Colour.ORANGE], people[Colour.GREEN]
        self.preferences.apply(replace(settings, orange_player=orange, green_player=green))

    def _chosen(self, colour: Colour) -> Profile | None:
        settings, profiles = self.preferences.settings, self.players.profiles
        if (chosen := settings.player(colour)) == GUEST:
            return None
        old_name = "" if chosen else settings.old_name(colour)
        named = (each for each in profiles if old_name and each.name == old_name)
        usual = profiles[0] if colour is settings.home_colour else None
        return self.players.find(chosen) or next(named, usual)

    def _seat(self, colour: Colour, occupant: Occupant) -> Seat:
        if person := self.players.find(occupant.profile_id):
            return Seat(colour, person.symbol, person.name, profile_id=person.id)
        symbol = self.preferences.settings.symbol(colour)
        return Seat(colour, symbol, level=occupant.level, rungs_down=occupant.rungs_down)

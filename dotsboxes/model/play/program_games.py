"""Starts games in which somebody else's program has a seat. They count for nobody."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.play.dealing import GameTerms, deal
from dotsboxes.model.play.program_player import ProgramPlayer
from dotsboxes.players.levels import Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.records.clock import TimeControl
from dotsboxes.records.record import Colour, Seat
from dotsboxes.rules import Grid
from dotsboxes.storage.programs import Program

Sides = Mapping[Colour, Program | Rung | None]  # None is a person


class ProgramGames:
    """The game has only a program's name, as if a guest's, so opening it again starts nothing."""

    def __init__(self, current_game: CurrentGame, engines: EnginePool) -> None:
        self._current_game = current_game
        self._session = current_game.session
        self._engines = engines

    def suggested_sides(self, programs: Sequence[Program], added: Program | None = None) -> Sides:
        """Keeps the seats of a game that names a program, unless another has just been added.

        Otherwise a person meets that one, or the last on the list.
        """
        by_name = {each.name: each for each in programs}
        sides: Sides = {
            seat.colour: Rung(seat.level) if seat.level else by_name.get(seat.name)
            for seat in self._session.board.record.seats
        }
        if not added and any(each in programs for each in sides.values()):
            return sides
        rival = added if added in programs else next(reversed(programs), None)
        return {Colour.ORANGE: None, Colour.GREEN: rival}

    def start(self, sides: Sides, grid: Grid, control: TimeControl | None = None) -> None:
        record = deal(GameTerms(grid, time_control=control), self._seats(sides), Colour.ORANGE)
        self._current_game.branch(record, keeps_clock=True)
        self._seat(sides)

    def play_on(self, sides: Sides) -> None:
        """Goes on with the game on the board, or with a copy if it was not these two's."""
        record, seats = self._session.record, self._seats(sides)
        pairs = ((record.seat(new.colour), new) for new in seats)
        is_theirs = all((old.occupant, old.name) == (new.occupant, new.name) for old, new in pairs)
        if not is_theirs or self._session.credit.counts or self._session.remote:
            for seat in seats:
                record = record.with_seat(seat)
            self._current_game.branch(record, keeps_clock=True)
        self._seat(sides)
        self._current_game.game_chosen.emit()

    def _seats(self, sides: Sides) -> tuple[Seat, Seat]:
        seating = self._current_game.seating
        home = seating.preferences.settings.home_colour

        def occupant(side: Program | Rung | None) -> Occupant:
            if isinstance(side, Program):
                return Occupant()
            return Occupant.at(side) if side else seating.as_person(home)

        orange, green = (
            replace(seat, name=side.name)
            if isinstance(side := sides[seat.colour], Program)
            else seat
            for seat in seating.seats_for(*(occupant(sides[colour]) for colour in Colour))
        )
        return orange, green

    def _seat(self, sides: Sides) -> None:
        preferences = self._current_game.seating.preferences
        if not self._session.is_bound:
            self._session.seat_programs(
                {
                    colour: partial(ProgramPlayer, side, self._engines, preferences)
                    for colour, side in sides.items()
                    if isinstance(side, Program)
                }
            )

"""Whoever makes a seat's moves. The session treats them all alike."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import N_
from dotsboxes.records.clock import Clock
from dotsboxes.records.record import Colour, Record, Seat
from dotsboxes.rules import Line


class ControllerState(Enum):
    """What a controller is doing in its turn. Only thinking uses up its clock."""

    GETTING_READY = auto()
    THINKING = auto()
    PAUSING = auto()  # It has chosen, and waits so that people can follow.
    FAILED = auto()  # Its `trouble` says why.


class Turn(NamedTuple):
    """One line that a controller is asked for."""

    record: Record
    clock: Clock | None  # as it stands
    draw: Callable[[Line], object]


class Controller(QObject):
    """One kind of mover. It serves every seat of its kind, one turn at a time."""

    changed = Signal()  # `activity` has
    fell_short = Signal()  # Its next line is weaker than the seat's name promises.

    is_here = False  # whether its lines come from this window's mouse and keys
    can_lose_on_time = True
    refusal = ""  # what a click on the board is told during its turn, untranslated
    trouble = ""  # why it cannot finish this turn

    @property
    def activity(self) -> ControllerState:
        return ControllerState.THINKING

    def controls(self, seat: Seat) -> bool:
        raise NotImplementedError

    def sit_down(self, seat: Seat) -> None:
        """Lets it get ready before its first turn."""

    def take_turn(self, turn: Turn) -> None:
        """It calls `turn.draw` later, unless it is stopped first."""

    def stop(self) -> None:
        """The turn is over, or no longer wanted."""

    def leave(self) -> None:
        """It had a seat in just one game, and has lost it."""


class LocalPerson(Controller):
    """Someone at this window. Their lines reach the board by themselves, as clicks."""

    is_here = True

    def controls(self, seat: Seat) -> bool:
        return not seat.is_computer


class Remote(Controller):
    """Someone on another computer. Their room has the last word on the whole game.

    So the session changes nothing by itself. It passes each wish on, and is told what came of it.
    """

    can_lose_on_time = False  # Only the room can say so.
    refusal = N_("Wait, it is your friend's turn.")

    def __init__(self, colour: Colour) -> None:
        super().__init__()
        self.colour = colour

    @property
    def obstacle(self) -> str:
        """Says, untranslated, why nobody can move just now. It is empty if they can."""
        raise NotImplementedError

    @property
    def is_clock_running(self) -> bool:
        raise NotImplementedError

    @property
    def is_away(self) -> bool:
        raise NotImplementedError

    @property
    def can_be_asked(self) -> bool:
        raise NotImplementedError

    def controls(self, seat: Seat) -> bool:
        return seat.colour is self.colour

    def submit(self, line: Line) -> None:
        """Sends the line of the person here. It raises `IllegalMoveError` as drawing would."""
        raise NotImplementedError

    def ask_to_undo(self) -> None:
        raise NotImplementedError

    def ask_to_finish(self) -> None:
        raise NotImplementedError

    def resign(self) -> None:
        raise NotImplementedError

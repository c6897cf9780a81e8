"""Rock-paper-scissors with someone on another computer. `network/sealing.py` makes it fair."""

from collections.abc import Callable

from dotsboxes.model.play.toss import Stage, Toss
from dotsboxes.model.room.visit import Visit
from dotsboxes.network import requests, sealing
from dotsboxes.network.game_state import GameState, Status
from dotsboxes.records.hands import Hand
from dotsboxes.records.record import Colour


class Tossing:
    """It lasts as long as the link does. The room's state holds all that a new one needs."""

    def __init__(
        self, visit: Visit, toss: Toss, ours: Colour, cry_foul: Callable[[], object]
    ) -> None:
        self._visit = visit
        self._toss = toss
        self._ours = ours
        self._cry_foul = cry_foul
        self._state: GameState | None = None  # the last in which the toss was open
        self._sealed: tuple[Hand, str] | None = None  # our hand, and their seal when we showed it

    def follow(self, state: GameState) -> None:
        before, toss = self._state, self._toss
        is_open = state.status is Status.TOSSING
        self._state = state if is_open else None
        if is_open and not before:
            toss.begin_apart(self._ours, self._pick)
        elif before and (state.status is Status.PLAYING or state.ties > before.ties):
            self._show_hands(state)
        elif not is_open and toss.is_undecided:
            toss.clear()
        if is_open and state.side(self._ours).seal:
            if toss.stage is not Stage.WAITING:
                toss.wait()
            self._reveal(state)

    def _pick(self, hand: Hand) -> None:
        if (state := self._state) and (ticket := self._visit.ticket) and self._visit.is_linked:
            seal = sealing.seal(self._ours, sealing.throw(ticket.secret, state, hand))
            self._visit.send(requests.Seal(state.id, state.ties, seal))
            self._toss.wait()

    def _reveal(self, state: GameState) -> None:
        theirs, ticket = state.side(self._ours.other).seal, self._visit.ticket
        throw = sealing.sealed_throw(ticket.secret, state, self._ours) if ticket else None
        if theirs and throw and not self._sealed:
            self._sealed = throw.hand, theirs
            self._visit.send(requests.Reveal(state.id, state.ties, throw))

    def _show_hands(self, state: GameState) -> None:
        ours, theirs = (state.side(each).throw for each in (self._ours, self._ours.other))
        sealed, self._sealed = self._sealed, None
        if not ours or not theirs:
            self._toss.clear()
            self._cry_foul()
            return
        self._toss.settle({self._ours: ours.hand, self._ours.other: theirs.hand})
        starter = state.first if state.status is Status.PLAYING else None
        shown = ours.hand, sealing.seal(self._ours.other, theirs)
        if sealed not in (None, shown) or self._toss.winner is not starter:
            self._cry_foul()

"""The name that a child types before they join a room."""

from PySide6.QtCore import QObject

from dotsboxes.model.play.seating import Seating
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.players.profile import is_same_name, new_player_id
from dotsboxes.storage.players import PlayerStore
from dotsboxes.storage.tickets import Ticket


class TypedName(QObject):
    """A new name becomes a player only once an ordinary room has let it in.

    In a class's room the child signs in instead, and must leave no name on this computer.
    """

    def __init__(self, connection: RoomConnection, seating: Seating, store: PlayerStore) -> None:
        super().__init__()
        self._connection, self._seating, self._store = connection, seating, store
        self._promised_id = ""
        connection.changed.connect(self._follow)

    def ticket_for(self, name: str) -> Ticket | None:
        """Makes a newcomer's ticket. A player who has that name is seated, and None is returned."""
        players, learner = self._seating.players, self._seating.learner
        players.reload()
        if any(is_same_name(each.name, name) for each in players.profiles):
            self._seating.choose_learner_called(name)
            return None
        symbol = (learner if learner and not learner.name else players.newcomer()).symbol
        self._promised_id = new_player_id()
        return Ticket([], "", name, symbol, self._promised_id)

    def _follow(self) -> None:
        ticket = self._connection.ticket
        if self._connection.welcome and ticket and ticket.player == self._promised_id != "":
            self._promised_id = ""
            self._seating.choose_learner_called(ticket.name)
            self._store.give_id(self._seating.learner_id, ticket.player)
            self._seating.players.reload()

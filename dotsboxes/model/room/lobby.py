"""Who in the room wants to play whom."""

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.network.protocol import requests
from dotsboxes.network.protocol.news import News, Round
from dotsboxes.network.protocol.parts import Person, Terms
from dotsboxes.rules import Grid


class Lobby(QObject):
    changed = Signal()
    turned_down = Signal(str)  # by the person of this name, or they are no longer free

    def __init__(self, connection: RoomConnection) -> None:
        super().__init__()
        self.preferred = Terms("5x5")  # to offer first
        self.round = Round()
        self._connection = connection
        self._hoped_for: Person | None = None
        self._is_withdrawn = False  # our own invitation
        connection.heard.connect(self._hear)
        connection.changed.connect(self._follow)

    @property
    def askers(self) -> list[Person]:
        """Returns those who have asked us, and could play now."""
        connection, me = self._connection, self._connection.me
        asking = (
            each for each in connection.others if me and each.offer and each.offer.to == me.id
        )
        return [each for each in asking if self.can_invite(each)]

    @property
    def asked(self) -> Person | None:
        """Returns the person whom we have asked."""
        me = self._connection.me
        return self._connection.people.get(me.offer.to) if me and me.offer else None

    def can_invite(self, person: Person | None) -> bool:
        """A teacher is busy with her class, so a pupil can only take up her own invitation."""
        connection, me = self._connection, self._connection.me
        if not (person and me and connection.is_linked) or person == me:
            return False
        is_our_teacher = connection.class_id and person.is_host and not me.is_host
        if is_our_teacher and not (person.offer and person.offer.to == me.id):
            return False
        return not (person.game or person.is_away or me.game)

    def prefer(self, grid: Grid, clock: str) -> None:
        self.preferred = Terms(str(grid), clock)

    def invite(self, person: Person, terms: Terms) -> None:
        self._connection.send(requests.Invite(person.id, terms))

    def accept(self, person: Person) -> None:
        if person.offer:
            self.invite(person, person.offer.terms)

    def decline(self, person: Person) -> None:
        """Ends their invitation, or our own to them."""
        self._connection.send(requests.Decline(person.id))
        self._is_withdrawn = person == self.asked

    def remove(self, person: Person) -> None:
        self._connection.send(requests.Remove(person.id))

    def _hear(self, news: News) -> None:
        if isinstance(news, Round):
            self.round = news
            self.changed.emit()

    def _follow(self) -> None:
        me, before = self._connection.me, self._hoped_for
        self._hoped_for = self.asked
        if not self._connection.is_linked:
            self.round = Round()
        if before and not self._hoped_for:
            if me and not me.game and not self._is_withdrawn:
                self.turned_down.emit(before.name)
            self._is_withdrawn = False

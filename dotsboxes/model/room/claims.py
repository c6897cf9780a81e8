"""For a host: the children in browsers who are waiting to be let in."""

from collections import Counter

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.network.protocol.claims import Claim, Claims
from dotsboxes.network.protocol.news import News
from dotsboxes.network.protocol.requests import Decide


class WaitingClaims(QObject):
    changed = Signal()

    def __init__(self, connection: RoomConnection) -> None:
        super().__init__()
        self.all: list[Claim] = []
        self._connection = connection
        connection.heard.connect(self._hear)
        connection.changed.connect(self._follow_the_link)

    @property
    def undisputed(self) -> list[Claim]:
        """Leaves out a name that two have claimed, or whose owner is here already."""
        people = self._connection.others
        counts = Counter(each.pupil for each in self.all)
        counts.update(each.player for each in people if not each.is_away)
        return [each for each in self.all if counts[each.pupil] == 1]

    def decide(self, claims: list[Claim], *, agrees: bool) -> None:
        self._connection.send(Decide([each.id for each in claims], agrees))

    def _hear(self, news: News) -> None:
        if isinstance(news, Claims):
            self.all = news.claims
            self.changed.emit()

    def _follow_the_link(self) -> None:
        if not self._connection.is_linked and self.all:
            self._hear(Claims([]))

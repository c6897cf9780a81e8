"""For a host: the children in browsers who are waiting to be let in."""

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
        return [e for e in self.all if len(self.of(e.pupil)) == 1 and not self.is_owner_here(e)]

    def of(self, pupil: str) -> list[Claim]:
        return [each for each in self.all if each.pupil == pupil]

    def is_owner_here(self, claim: Claim) -> bool:
        return any(e.player == claim.pupil and not e.is_away for e in self._connection.others)

    def let_in(self, claim: Claim) -> None:
        """Whoever else has claimed that name is refused."""
        if claim in self.all:
            if rivals := [each for each in self.of(claim.pupil) if each != claim]:
                self.decide(rivals, agrees=False)
            self.decide([claim], agrees=True)

    def let_pupil_in(self, pupil: str) -> bool:
        """Says whether that settles it. If not, the host has to pick by the numbers."""
        if plain := [each for each in self.undisputed if each.pupil == pupil]:
            self.decide(plain, agrees=True)
        return bool(plain) or not self.of(pupil)

    def let_undisputed_in(self) -> None:
        self.decide(self.undisputed, agrees=True)

    def refuse(self, claim: Claim) -> None:
        self.decide([claim], agrees=False)

    def decide(self, claims: list[Claim], *, agrees: bool) -> None:
        self._connection.send(Decide([each.id for each in claims], agrees))

    def _hear(self, news: News) -> None:
        if isinstance(news, Claims):
            self.all = news.claims
            self.changed.emit()

    def _follow_the_link(self) -> None:
        if not self._connection.is_linked and self.all:
            self._hear(Claims([]))

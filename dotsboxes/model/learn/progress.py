"""What the learner has done, and so what they know."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.play.seating import Seating
from dotsboxes.storage.players import GUEST, Kind, PlayerStore, Ticks
from dotsboxes.teaching.knowledge import Knowledge


class Progress(QObject):
    """The ticks of whoever has the home seat, saved as they change."""

    changed = Signal()

    def __init__(self, store: PlayerStore, seating: Seating) -> None:
        super().__init__()
        self._store = store
        self._seating = seating
        self._ticks = store.ticks(self.owner)
        self._knows: Knowledge | None = None
        seating.changed.connect(self.reload)

    def __getitem__(self, kind: Kind) -> set[str]:
        return self._ticks[kind]

    @property
    def owner(self) -> str:
        return learner.id if (learner := self._seating.learner) else GUEST

    @property
    def knows(self) -> Knowledge:
        if self._knows is None:
            self._knows = _taught(self._ticks)
        return self._knows

    def known_by(self, profile_id: str | None) -> Knowledge:
        """By any player, or with None by a guest."""
        owner = profile_id or GUEST
        return self.knows if owner == self.owner else _taught(self._store.ticks(owner))

    def tick(self, kind: Kind, item: str, owner: str | None = None) -> None:
        """By default for the learner."""
        self._store.tick(owner or self.owner, kind, [item])
        self.reload()

    def untick(self, kind: Kind, items: Iterable[str]) -> None:
        self._store.untick(self.owner, kind, list(items))
        self.reload()

    def reload(self) -> None:
        """After the learner has changed, or to see what another window has done."""
        if (ticks := self._store.ticks(self.owner)) != self._ticks:
            self._ticks, self._knows = ticks, None
            self.changed.emit()


def _taught(ticks: Ticks) -> Knowledge:
    from dotsboxes.teaching.lessons import taught_by

    return taught_by(ticks[Kind.LESSON], ticks[Kind.STEP])

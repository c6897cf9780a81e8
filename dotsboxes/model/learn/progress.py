"""What the learner has done."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.play.seating import Seating
from dotsboxes.storage.players import GUEST, Kind, PlayerStore


class Progress(QObject):
    """The ticks of whoever has the home seat, saved as they change."""

    changed = Signal()

    def __init__(self, store: PlayerStore, seating: Seating) -> None:
        super().__init__()
        self._store = store
        self._seating = seating
        self._ticks = store.ticks(self._owner)
        seating.changed.connect(self.reload)

    @property
    def lessons(self) -> set[str]:
        return self._ticks[Kind.LESSON]

    @property
    def steps(self) -> set[str]:
        return self._ticks[Kind.STEP]

    @property
    def puzzles(self) -> set[str]:
        return self._ticks[Kind.PUZZLE]

    def tick(self, kind: Kind, item: str) -> None:
        self._store.tick(self._owner, kind, [item])
        self.reload()

    def untick(self, kind: Kind, items: Iterable[str]) -> None:
        self._store.untick(self._owner, kind, items)
        self.reload()

    def reload(self) -> None:
        """After the learner has changed, or to see what another window has done."""
        if (ticks := self._store.ticks(self._owner)) != self._ticks:
            self._ticks = ticks
            self.changed.emit()

    @property
    def _owner(self) -> str:
        return learner.id if (learner := self._seating.learner) else GUEST

"""What the learner has done, and so what they know."""

import datetime
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dotsboxes.players.profile import GUEST
from dotsboxes.players.progress import Bookmark, Kind, Ticks
from dotsboxes.players.stars import Star, Stars
from dotsboxes.records.record import Seat
from dotsboxes.storage.identity import current_id
from dotsboxes.storage.store import Store
from dotsboxes.teaching.knowledge import Knowledge

if TYPE_CHECKING:
    from dotsboxes.players.tries import Try
    from dotsboxes.teaching.puzzles.own_mistakes import OwnMistake, SolvedOn


class Progress(QObject):
    """One learner's ticks and stars, saved as they change. `owner` gives that learner's id."""

    changed = Signal()

    def __init__(self, store: Store, owner: Callable[[], str]) -> None:
        super().__init__()
        self._store = store
        self._owner = owner
        self.ticks = store.progress.ticks(self.owner)
        self.stars = store.progress.stars(self.owner)
        self._knows: Knowledge | None = None

    def __getitem__(self, kind: Kind) -> set[str]:
        return self.ticks[kind]

    @property
    def owner(self) -> str:
        return self._owner()

    @property
    def knows(self) -> Knowledge:
        if self._knows is None:
            self._knows = _taught(self.ticks)
        return self._knows

    def belongs_to(self, player_id: str) -> bool:
        """An id that the learner had before they gave a name is still theirs."""
        read = self._store.database.read
        return player_id == self.owner or read(lambda db: current_id(db, player_id)) == self.owner

    def ticks_of(self, seat: Seat) -> Ticks:
        return self.ticks if self.is_learner(seat) else self._store.progress.ticks(_owner_of(seat))

    def known_by(self, seat: Seat) -> Knowledge:
        return self.knows if self.is_learner(seat) else _taught(self.ticks_of(seat))

    def is_learner(self, seat: Seat) -> bool:
        return not seat.is_computer and _owner_of(seat) == self.owner

    def tick(self, kind: Kind, item: str, seat: Seat | None = None) -> None:
        """Ticks it for whoever has this seat, or by default for the learner."""
        self._store.progress.tick(_owner_of(seat) if seat else self.owner, kind, item)
        self.reload()

    def keep_try(self, made: "Try") -> None:
        self._store.tries.add(self.owner, made)
        self.changed.emit()

    def stars_of(self, seat: Seat) -> Stars:
        return self._store.progress.stars(_owner_of(seat))

    def earn(self, stars: Iterable[Star], seat: Seat | None = None) -> None:
        """Gives stars that no tick stands for. Nobody gets the same star twice."""
        self._store.progress.add_stars(_owner_of(seat) if seat else self.owner, stars)
        self.reload()

    @property
    def bookmark(self) -> Bookmark:
        return self._store.progress.bookmark(self.owner)

    def bookmark_of(self, seat: Seat) -> Bookmark:
        return self._store.progress.bookmark(_owner_of(seat))

    def keep_bookmark(self, place: Bookmark) -> None:
        if place != self.bookmark:
            self._store.progress.keep_bookmark(self.owner, place)
            self.changed.emit()

    @property
    def match_game(self) -> str:
        """Returns the id of the last game that was begun from the path."""
        return self._store.progress.match_game(self.owner)

    def keep_match_game(self, game_id: str) -> None:
        self._store.progress.keep_match_game(self.owner, game_id)
        self.changed.emit()

    @property
    def mistakes(self) -> "SolvedOn":
        return self._store.mistakes.of(self.owner)

    def mistakes_due(self, today: datetime.date) -> list["OwnMistake"]:
        from dotsboxes.teaching.puzzles.own_mistakes import due

        return due(self.mistakes, self.knows, today)

    def is_mastered(self, mistake: "OwnMistake") -> bool:
        return mistake.is_mastered(self.mistakes)

    def keep_mistake(self, mistake: "OwnMistake", seat: Seat) -> None:
        self._store.mistakes.keep(_owner_of(seat), mistake)
        self.changed.emit()

    def note_solved(self, mistake: "OwnMistake", day: datetime.date) -> None:
        self._store.mistakes.note_solved(self.owner, mistake, day)
        self.reload()
        self.changed.emit()

    def reset_path(self) -> None:
        """All but the puzzles goes to the trash. They have a page of their own."""
        items = {kind: self[kind] for kind in (Kind.LESSON, Kind.STEP, Kind.BOUT)}
        self._store.progress.reset(self.owner, items | {Kind.CLEAN: self[Kind.STEP]}, is_path=True)
        self.reload()
        self.changed.emit()

    def reset_puzzles(self, ids: Iterable[str]) -> None:
        items = dict.fromkeys((Kind.PUZZLE, Kind.CLEAN, Kind.MISSED), frozenset(ids))
        self._store.progress.reset(self.owner, items, is_path=False)
        self.reload()

    def reload(self) -> None:
        """Takes in a change of learner, or what another window has done."""
        ticks, stars = (
            self._store.progress.ticks(self.owner),
            self._store.progress.stars(self.owner),
        )
        if (ticks, stars) != (self.ticks, self.stars):
            self.ticks, self.stars, self._knows = ticks, stars, None
            self.changed.emit()


def _owner_of(seat: Seat) -> str:
    return seat.profile_id or GUEST


def _taught(ticks: Ticks) -> Knowledge:
    from dotsboxes.teaching.course.lessons import taught_by

    return taught_by(ticks[Kind.LESSON])

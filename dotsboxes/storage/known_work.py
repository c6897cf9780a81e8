"""On a child's computer: how much of a pupil's work their teacher is known to have."""

from collections.abc import Iterator
from itertools import chain

import msgspec

from dotsboxes.storage import pupil_games, pupil_work
from dotsboxes.storage.pupil_work import Work
from dotsboxes.storage.sqlite import Db

_PIECE_BYTES = 48_000  # It leaves room in a request.
GAMES_AT_ONCE = 4  # since the room replays each, and everyone waits meanwhile


class KnownWork:
    """It begins empty, and holds only what the room has sent or confirmed."""

    def __init__(self) -> None:
        self.marks: dict[str, str] = {}  # by game
        self.seen: set[str] = set()  # the marks of the versions that have been on this computer
        self._tries: set[str] = set()
        self._entries: set[bytes] = set()

    def note(self, work: Work) -> None:
        self.marks.update(work.marks)
        self.marks.update((game.id, game.mark) for game in work.games)
        self.seen.update(game.mark for game in work.games)
        self._tries.update(made.id for made in work.tries)
        small = (each for each in work.entries if each[0] not in ("games", "marks", "tries"))
        self._entries.update(map(msgspec.json.encode, small))

    def rest(self, db: Db, player: str) -> Iterator[Work]:
        """Gives all that the player has here besides, in pieces that can be sent."""
        entries = pupil_work.entries_of(db, player)
        new = (each for each in entries if msgspec.json.encode(each) not in self._entries)
        ids = [each for each in pupil_work.try_ids(db, player) if each not in self._tries]
        tried = pupil_work.try_entries(db, player, ids)
        yield from pupil_work.in_pieces(chain(tried, new), _PIECE_BYTES)
        known = set(self.marks.values())
        marks = [each for each in pupil_games.marks_of(db, player).items() if each[1] not in known]
        for start in range(0, len(marks), GAMES_AT_ONCE):
            games = (
                pupil_games.game_of(db, player, game, mark, self._replaced(game))
                for game, mark in marks[start : start + GAMES_AT_ONCE]
            )
            yield from pupil_work.in_pieces((("games", e) for e in games if e), _PIECE_BYTES)

    def _replaced(self, game: str) -> str | None:
        """The teacher's version gives way to ours only if ours has grown from it."""
        return mark if (mark := self.marks.get(game)) in self.seen else None

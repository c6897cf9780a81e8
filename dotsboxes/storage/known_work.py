"""On a child's computer: how much of a pupil's work their teacher is known to have."""

import sys
from collections.abc import Iterator

import msgspec

from dotsboxes.storage import pupil_games, pupil_work, rows
from dotsboxes.storage.pupil_work import Entry, Reader, Work
from dotsboxes.storage.sqlite import Db

_PIECE_BYTES = 48_000  # It leaves room in a request.
GAMES_AT_ONCE = 4  # since the room replays each, and everyone waits meanwhile


class KnownWork:
    """It begins empty, and holds only what the room has sent or confirmed."""

    def __init__(self) -> None:
        self.marks: dict[str, str] = {}  # by game
        self.seen: set[str] = set()  # the marks of the versions that have been on this computer
        self._tries: set[str] = set()
        self._entries: set[str] = set()
        self._settled: dict[tuple[str, ...], list[int]] = {}  # tables' marks, when none was new

    def note(self, work: Work) -> None:
        self.marks.update(work.marks)
        self.marks.update((game.id, game.mark) for game in work.games)
        self.seen.update(game.mark for game in work.games)
        self._tries.update(made.id for made in work.tries)
        small = (each for each in work.entries if each[0] not in ("games", "marks", "tries"))
        self._entries.update(map(_as_text, small))

    def rest(self, db: Db, player: str) -> Iterator[Work]:
        """Gives all that the player has here besides, in pieces that can be sent."""
        yield from pupil_work.in_pieces(self._new_entries(db, player), _PIECE_BYTES)
        known = set(self.marks.values())
        marks = [each for each in pupil_games.marks_of(db, player).items() if each[1] not in known]
        for start in range(0, len(marks), GAMES_AT_ONCE):
            games = (
                pupil_games.game_of(db, player, game, mark, self._replaced(game))
                for game, mark in marks[start : start + GAMES_AT_ONCE]
            )
            yield from pupil_work.in_pieces((("games", e) for e in games if e), _PIECE_BYTES)

    def _new_entries(self, db: Db, player: str) -> Iterator[Entry]:
        """It runs after every move, so it reads no table that is as it was."""
        readers: dict[tuple[str, ...], Reader] = {("tries",): self._new_tries, **pupil_work.READERS}
        for tables, read in readers.items():
            marks = [rows.mark(db, table, {"player": player}) for table in tables]
            if marks != self._settled.get(tables):
                new = [e for e in read(db, player) if _as_text(e) not in self._entries]
                self._settled[tables] = [] if new else marks
                yield from new

    def _new_tries(self, db: Db, player: str) -> Iterator[Entry]:
        ids = [each for each in pupil_work.try_ids(db, player) if each not in self._tries]
        return pupil_work.try_entries(db, player, ids)

    def _replaced(self, game: str) -> str | None:
        """The teacher's version gives way to ours only if ours has grown from it."""
        return mark if (mark := self.marks.get(game)) in self.seen else None


def _as_text(entry: Entry) -> str:
    return sys.intern(msgspec.json.encode(entry).decode())  # Pupils in browsers share them.

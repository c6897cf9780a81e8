"""Keeps a room in `games.db`. Nothing is confirmed to anyone before it is in there."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from dotsboxes.club.tasks import GivenTask
from dotsboxes.i18n import _
from dotsboxes.network.host.errors import HostingError
from dotsboxes.network.host.state import Member, RoomState
from dotsboxes.network.protocol.game_state import GameState
from dotsboxes.storage import Report, disk, rooms, rows, tasks
from dotsboxes.storage.database_file import DatabaseFile
from dotsboxes.storage.sqlite import Db, Row

Entry = RoomState | Member | GameState
E = TypeVar("E", bound=Entry)


class _Table(NamedTuple):
    name: str
    key: str
    write: Callable[[Db, str, rooms.Entry], None]


# Members come first, since the others take a child's id from there.
_TABLES: dict[type[Entry], _Table] = {
    Member: _Table("room_members", "member", rooms.put_member),
    GameState: _Table("room_games", "game", rooms.put_game),
}


class Contents(NamedTuple):
    room_state: RoomState
    members: list[Member]
    games: list[GameState]
    tasks: Sequence[GivenTask] = ()


class SavedRoom:
    """`owner` is a window's `ticket` or the `port` of `serve`, each of which has one room.

    `warn` is given a notice when saving begins to fail, and an empty one when it works again.
    """

    def __init__(self, path: Path, owner: rows.Values, report: Report, warn: Report) -> None:
        self._file = DatabaseFile(path, report)
        self.folder = path.parent
        self._owner = owner
        self.report = report
        self._warn = warn
        self._entries: dict[tuple[type[Entry], str], Entry] = {}
        self._changed: set[tuple[type[Entry], str]] = set()
        self._other_changes: list[Callable[[Db], object]] = []
        self._saved_at: float | None = None
        self._notice = ""

    def load(self, fresh: RoomState, *, is_resumed: bool = True) -> Contents:
        """Returns the owner's room, or else the fresh one. Raises `HostingError`."""
        try:
            found = self._file.read(self._read) if is_resumed else None
        except disk.DiskError as error:
            raise HostingError(_notice(error)) from error
        finally:
            self.close()  # The room may run on another thread.
        contents = found or Contents(fresh, [], [])
        self._room_state = contents.room_state
        self.put(contents.room_state)
        for entries in (contents.members, contents.games):
            for entry in entries:
                self.put(entry)
        return contents

    def put(self, entry: Entry) -> None:
        """It is written as it stands at the next `commit`."""
        self._entries[type(entry), entry.id] = entry
        self._changed.add((type(entry), entry.id))

    def drop(self, entry: Entry) -> None:
        self._entries.pop((type(entry), entry.id), None)
        self._changed.add((type(entry), entry.id))

    def change(self, how: Callable[[Db], object]) -> None:
        """It is made at the next `commit`, to something that outlasts the room."""
        self._other_changes.append(how)

    def commit(self) -> bool:
        """Says whether all is saved."""
        notice = ""
        try:
            if self._changed or self._other_changes:
                self._saved_at = self._file.commit(self._write)
                self._changed.clear()
                self._other_changes.clear()
        except disk.DiskError as error:
            notice = _notice(error)
        if notice != self._notice:
            self._notice = notice
            self._warn(notice)
        return not notice

    @property
    def file(self) -> DatabaseFile:
        """It is for what outlasts the room, such as a class's register and its pupils' work."""
        return self._file

    def close(self) -> None:
        if self._other_changes and not self.commit():
            self.report(_("The room closed before the children's latest work could be saved."))
        self._file.close()

    def _write(self, db: Db) -> float:
        """If the stored room is not as we left it, as after a recovery, all of it is written."""
        room, now, changed = self._room_state.id, time.time(), self._changed
        if not rows.select(db, "rooms", {"room": room, "saved": self._saved_at}):
            rows.remove(db, "rooms", self._owner)
            changed = set(self._entries)
        if (RoomState, room) in changed:
            rooms.put_room(db, msgspec.to_builtins(self._room_state), saved=now, **self._owner)
        rows.update(db, "rooms", {"room": room}, saved=now)
        for kind, table in _TABLES.items():
            for key in (each for each in changed if each[0] is kind):
                if entry := self._entries.get(key):
                    table.write(db, room, msgspec.to_builtins(entry))
                else:
                    rows.remove(db, table.name, {"room": room, table.key: key[1]})
        for change in self._other_changes:
            change(db)
        return now

    def _read(self, db: Db) -> Contents | None:
        def each(kind: type[E], found: list[Row], read: Callable[[Db, Row], object]) -> list[E]:
            entries = rows.readable(found, lambda row: _checked(read(db, row), kind))
            if len(entries) < len(found):
                self.report(_("Part of the saved room was damaged, and is left out."))
            return entries

        for state in each(RoomState, found := rows.select(db, "rooms", self._owner), rooms.room_in):
            key, self._saved_at = {"room": state.id}, found[0]["saved"]
            return Contents(
                state,
                each(Member, rows.select(db, "room_members", key, "arrival"), rooms.member_in),
                each(GameState, rows.select(db, "room_games", key, "game"), rooms.game_in),
                tasks.current_in(db, state.id),
            )
        return None


def _checked(values: object, kind: type[E]) -> E:
    """Raises `ValueError` for a damaged entry."""
    entry = msgspec.convert(values, kind, strict=False)
    if isinstance(entry, GameState):
        entry.record()
    return entry


def _notice(error: disk.DiskError) -> str:
    message = _("The room cannot save right now, so everyone waits. {reason}")
    return message.format(reason=error.reason)

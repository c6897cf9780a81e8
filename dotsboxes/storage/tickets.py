"""What a window needs to go back into its room after a crash. See docs/formats.md."""

import contextlib
import os
import time
from dataclasses import asdict, dataclass, field

from dotsboxes.storage import Report
from dotsboxes.storage.ids import timed_id
from dotsboxes.storage.json_file import Checks, JsonFile, is_text
from dotsboxes.system import folders

_RESUMED_SECONDS = 12 * 3600  # so that tomorrow's start opens no socket by itself
_KEPT_SECONDS = 25 * 3600  # A room keeps a place for 24 hours.


def _random() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True)
class Ticket:
    urls: list[str]  # of the room; the first is tried first
    code: str
    name: str
    symbol: str
    player: str  # the id of whoever here is playing, or nothing for a guest
    key: str = field(default_factory=_random)  # The room knows us by it.
    secret: str = field(default_factory=_random)  # for the toss. It is never sent.
    room: str = ""  # its id, once it has let us in
    is_nearby: bool = False  # It was in the list, so it is looked for there if it moves.
    port: int = 0  # that it listens on, if this window holds it
    game: str = ""  # the stored game that is being played in it
    tournament: str = ""  # the id of the one whose rounds are played in it
    clock: str = ""  # of those rounds
    collections: int = 0  # of the host's requests for progress, how many have been answered
    has_arranged: bool = False  # The room may still hold a tournament's games of ours.
    has_left: bool = False  # The room may not have heard, and would then keep our place and name.
    used: float = 0.0  # in seconds since 1970

    @property
    def is_waiting(self) -> bool:
        """Whether a window that starts goes back into its room."""
        return not self.has_left and time.time() - self.used < _RESUMED_SECONDS


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _is_hex(value: object) -> bool:
    return isinstance(value, str) and not value.strip("0123456789abcdef")


_CHECKS: Checks = {
    **dict.fromkeys(("code", "name", "symbol", "player", "game", "tournament", "clock"), is_text),
    **dict.fromkeys(("key", "secret", "room"), _is_hex),
    "urls": lambda value: isinstance(value, list) and bool(value) and all(map(is_text, value)),
    **dict.fromkeys(("is_nearby", "has_arranged", "has_left"), lambda value: type(value) is bool),
    "port": lambda value: _is_count(value) and value < 2**16,
    "collections": _is_count,
    "used": lambda value: type(value) in (int, float),
}
_NEEDED = {"urls", "code", "name", "symbol", "player", "key", "secret"}


class TicketFile:
    """Each visit has its own, so two windows on one computer can play each other."""

    def __init__(self, ticket_id: str, report: Report) -> None:
        self.id = ticket_id
        self.room_file = folders.rooms_folder() / f"{ticket_id}.db"  # if this window holds it
        self._file = JsonFile(self.room_file.with_suffix(".json"), _CHECKS, report)

    @classmethod
    def new(cls, report: Report) -> "TicketFile":
        return cls(timed_id("v", 2), report)

    def get(self) -> Ticket | None:
        values = self._file.load()
        return Ticket(**values) if values.keys() >= _NEEDED else None

    def put(self, ticket: Ticket) -> None:
        self._file.update(asdict(ticket) | {"used": time.time()})

    def remove(self) -> None:
        for name in ("{}.json", ".{}.json.lock", "{}.db", "{}.db-wal"):
            with contextlib.suppress(OSError):
                self.room_file.with_name(name.format(self.id)).unlink()


def stored_tickets(report: Report) -> list[tuple[TicketFile, Ticket]]:
    """The latest first. Those whose place is long gone are removed."""
    found = []
    with contextlib.suppress(OSError):
        for path in sorted(folders.rooms_folder().glob("v*.json"), reverse=True):
            file = TicketFile(path.stem, report)
            if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                file.remove()
            elif ticket := file.get():
                found.append((file, ticket))
    return found

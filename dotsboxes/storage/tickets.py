"""What a window needs to go back into its room after a crash."""

import os
import time
from dataclasses import asdict, dataclass, field, replace

import msgspec

from dotsboxes.storage import identity, rooms, rows
from dotsboxes.storage.database import Database
from dotsboxes.storage.ids import timed_id
from dotsboxes.storage.sqlite import Db, Row

_RESUMED_SECONDS = 12 * 3600  # so that tomorrow's start opens no socket by itself
_KEPT_SECONDS = 25 * 3600  # A room keeps a place for 24 hours.
# A kill can leave a room whose ticket was never saved.
_STALE = """
SELECT ticket FROM tickets WHERE used < ?1 UNION
SELECT ticket FROM rooms WHERE saved < ?1 AND port IS NULL
    AND ticket NOT IN (SELECT ticket FROM tickets)
"""


def _random() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True)
class Ticket:
    """Each window in a room has its own, so two windows on one computer can play each other."""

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
    has_arranged: bool = False  # The room may still hold a tournament's games of ours.
    has_left: bool = False  # The room may not have heard, and would then keep our place and name.
    used: float = 0.0  # in seconds since 1970
    id: str = field(default_factory=lambda: timed_id("v", 2))

    @property
    def is_waiting(self) -> bool:
        """Says whether a window that starts goes back into its room."""
        return not self.has_left and time.time() - self.used < _RESUMED_SECONDS


class TicketStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listed(self) -> list[Ticket]:
        """Returns the latest first, after removing those whose place is long gone."""
        for row in self._database.query(_STALE, time.time() - _KEPT_SECONDS):
            self.remove(row["ticket"])
        return self._database.read(_tickets)

    def class_held_by(self, ticket_id: str) -> str:
        """Returns the id of the class whose room that ticket's window holds, or nothing."""
        found = self._database.query("SELECT class FROM rooms WHERE ticket = ?", ticket_id)
        return str(found[0]["class"]) if found else ""

    def has_signed_in_pupil(self) -> bool:
        return bool(self._database.query("SELECT 1 FROM sign_ins WHERE ticket != '' LIMIT 1"))

    def put(self, ticket: Ticket) -> None:
        fresh = replace(ticket, used=time.time())
        self._database.change(lambda db: write(db, fresh))

    def remove(self, ticket_id: str) -> None:
        """The room that its window held goes with it."""
        self._database.change_each(
            ("rooms", "tickets"), lambda db, table: rows.remove(db, table, {"ticket": ticket_id})
        )


def write(db: Db, ticket: Ticket) -> None:
    row = asdict(ticket)
    key, urls, clock = {"ticket": row.pop("id")}, row.pop("urls"), rooms.clock_row(row.pop("clock"))
    row["player"], row["name"] = identity.unless_erased(db, ticket.player, ticket.name)
    rows.put(db, "tickets", key | row | clock | {"collections": 0})
    rows.rewrite(db, "ticket_urls", key, ({"number": n, "url": e} for n, e in enumerate(urls)))


def _tickets(db: Db) -> list[Ticket]:
    def parse(row: Row) -> Ticket:
        found = rows.select(db, "ticket_urls", {"ticket": row["ticket"]}, "number")
        values = {"id": row["ticket"], "player": row["player"] or "", "clock": rooms.clock_in(row)}
        values["urls"] = [each["url"] for each in found]
        return msgspec.convert(dict(row) | values, Ticket, strict=False)

    return rows.readable(rows.select(db, "tickets", {}, "ticket DESC"), parse)

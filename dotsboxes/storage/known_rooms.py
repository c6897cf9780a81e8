"""Which computers have held the rooms that this one has been in, by each room's name."""

import hashlib

from dotsboxes.players.profile import name_key
from dotsboxes.storage import rows
from dotsboxes.storage.database import Database


class KnownRoomStore:
    """A room's name is often a child's, so only its digest is kept."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def fingerprints(self, name: str) -> set[str]:
        sql = "SELECT fingerprint FROM known_rooms WHERE digest = ?"
        return {str(row["fingerprint"]) for row in self._database.query(sql, _digest(name))}

    def add(self, name: str, fingerprint: str) -> None:
        if fingerprint not in self.fingerprints(name):
            row = {"digest": _digest(name), "fingerprint": fingerprint}
            self._database.change(lambda db: rows.put(db, "known_rooms", row))


def _digest(name: str) -> str:
    return hashlib.sha256(name_key(name).encode()).hexdigest()

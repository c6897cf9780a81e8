"""What the stores of tournaments and of puzzle sets do alike."""

from typing import ClassVar

from dotsboxes.storage import rows, schema
from dotsboxes.storage.database import Database
from dotsboxes.storage.deletions import Deleted, Deletion


class TitledStore:
    """Keeps things that have a title. One in the trash still takes changes, and keeps them."""

    _TABLE: ClassVar[str]
    _KIND: ClassVar[Deleted]

    def __init__(self, database: Database) -> None:
        self._database = database

    def ids(self) -> list[str]:
        """The oldest comes first. Those in the trash are left out."""
        kept = self._database.read(lambda db: rows.select(db, self._TABLE, {"deletion": None}))
        return [row[0] for row in kept]

    def delete(self, its_id: str) -> str:
        """Returns the deletion's id."""
        deletion = Deletion(self._KIND, self._title(its_id))
        self._database.change(lambda db: deletion.take(db, self._TABLE, **self._key(its_id)))
        return deletion.id

    def _title(self, its_id: str) -> str:
        row = self._database.read(lambda db: rows.one(db, self._TABLE, self._key(its_id)))
        return str(row["title"]) if row else ""

    def _key(self, its_id: str) -> dict[str, str]:
        return dict.fromkeys(schema.key_of(self._TABLE), its_id)

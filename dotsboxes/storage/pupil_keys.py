"""The teacher's secret for each pupil, which opens the work that they leave on a computer."""

import secrets

from dotsboxes.storage import rows
from dotsboxes.storage.sqlite import Db


def of(db: Db, pupil: str) -> list[str]:
    """A merge can give a pupil more than one."""
    return [str(row["key"]) for row in rows.select(db, "pupil_keys", {"player": pupil})]


def make_sure_of(db: Db, pupil: str) -> str:
    if found := of(db, pupil):
        return found[0]
    rows.add(db, "pupil_keys", {"player": pupil, "key": (secret := secrets.token_hex(16))})
    return secret

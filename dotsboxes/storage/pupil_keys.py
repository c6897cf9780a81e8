"""The keys with which a computer can hand in a pupil's work after the pupil has signed out."""

import hmac
import secrets

from dotsboxes.storage import rows
from dotsboxes.storage.sqlite import Db


def make_sure_of(db: Db, pupil: str) -> str:
    """Returns their key, which is made at their first signing in."""
    if found := rows.one(db, "pupil_keys", {"player": pupil}):
        return str(found["key"])
    rows.add(db, "pupil_keys", {"player": pupil, "key": (key := secrets.token_hex(16))})
    return key


def is_theirs(db: Db, pupil: str, key: str) -> bool:
    found = rows.select(db, "pupil_keys", {"player": pupil})
    return any(hmac.compare_digest(str(row["key"]).encode(), key.encode()) for row in found)

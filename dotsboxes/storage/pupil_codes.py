"""The codes with which a pupil gets a seat in a browser when no teacher is there to tap."""

import hmac
import secrets

from dotsboxes.club.one_time_codes import DAYS
from dotsboxes.storage import rows
from dotsboxes.storage.sqlite import Db

DIGITS = 8


def new_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def give(db: Db, codes: dict[str, str], now: float) -> float:
    """Each pupil's code takes the place of any that they had. Returns when they expire."""
    expires = now + DAYS * 24 * 3600
    for pupil, code in codes.items():
        withdraw(db, pupil)
        rows.put(db, "pupil_codes", {"player": pupil, "code": code, "expires": expires})
    return expires


def withdraw(db: Db, pupil: str) -> None:
    rows.update(db, "pupil_codes", {"player": pupil}, expires=0)


def spend(db: Db, pupil: str, typed: str, now: float) -> bool:
    """Says whether it was their code. It works only once."""
    live = (e for e in rows.select(db, "pupil_codes", {"player": pupil}) if e["expires"] > now)
    if is_theirs := any(hmac.compare_digest(e["code"].encode(), typed.encode()) for e in live):
        withdraw(db, pupil)
    return is_theirs

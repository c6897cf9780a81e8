"""A certificate's fingerprint, short enough to type. It is the path of a room's address."""

import hashlib
import re
from urllib.parse import urlsplit

# Crockford's base 32 has no I, L or O, so those can be read as the digits that they look like.
_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOK_ALIKES = str.maketrans("ilo", "110", "- ")
_LENGTH, _GROUP = 16, 4
_WRITTEN = re.compile("-".join([f"[{_LETTERS}]{{{_GROUP}}}"] * (_LENGTH // _GROUP)))


def of_certificate(der: bytes) -> str:
    """Returns the first 80 bits of its SHA-256, as in `k7m2-9xqp-4ht3-8cde`."""
    return of_digest(hashlib.sha256(der).digest())


def of_digest(digest: bytes) -> str:
    bits = int.from_bytes(digest[: _LENGTH * 5 // 8])
    return read("".join(_LETTERS[bits >> 5 * n & 31] for n in reversed(range(_LENGTH))))


def read(typed: str) -> str:
    """Returns it as it is written, or nothing if this is no fingerprint."""
    letters = typed.lower().translate(_LOOK_ALIKES)
    text = "-".join(letters[n : n + _GROUP] for n in range(0, len(letters), _GROUP))
    return text if _WRITTEN.fullmatch(text) else ""


def in_url(url: str) -> str:
    """Returns nothing for a plain address, and for a proxy's, which the system vouches for."""
    parts = urlsplit(url)
    return parts.path[1:] if parts.scheme == "wss" and _WRITTEN.fullmatch(parts.path[1:]) else ""

"""Seals the work that a pupil leaves on a shared computer, so that only their teacher's opens it.

The teacher has a secret for each pupil, which with their pictures makes a pair of keys. The pupil
is told the public one at signing in. It cannot be found from what it has sealed, so a piece that
opens also proves that it is from someone who signed in with those pictures.
"""

from __future__ import annotations

import base64
import contextlib
import hashlib
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Only a class's room is to load these.
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
    from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

NO_PICTURES = ()  # Builds before 0.3.0 told a pupil the secret itself, in place of a key.

_KEY_BYTES = 32
_NONCE = bytes(12)  # Each piece has a cipher key of its own.


def key_for(secret: str, pictures: Sequence[str]) -> str:
    """Returns the key that seals. It opens nothing."""
    return _public_half(_pupils_pair(secret, pictures)).hex()


def seal(key: str, data: bytes) -> str:
    sender = _public_half(own := _pair(os.urandom(_KEY_BYTES)))
    try:
        receiver = bytes.fromhex(key)
        cipher = _cipher(own, receiver, sender + receiver)
    except ValueError:
        return seal(key_for(key, NO_PICTURES), data)
    return base64.b64encode(sender + cipher.encrypt(_NONCE, data, None)).decode()


def unseal(sealed: str, secret: str, possible_pictures: Iterable[Sequence[str]]) -> bytes | None:
    from cryptography.exceptions import InvalidTag

    with contextlib.suppress(ValueError):
        data = base64.b64decode(sealed)
        sender, body = data[:_KEY_BYTES], data[_KEY_BYTES:]
        for own in (_pupils_pair(secret, each) for each in possible_pictures):
            with contextlib.suppress(InvalidTag):
                return _cipher(own, sender, sender + _public_half(own)).decrypt(_NONCE, body, None)
    return None


def _pupils_pair(secret: str, pictures: Sequence[str]) -> X25519PrivateKey:
    return _pair(hashlib.sha256(" ".join([secret, *pictures]).encode()).digest())


def _pair(seed: bytes) -> X25519PrivateKey:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

    return X25519PrivateKey.from_private_bytes(seed)


def _public_half(pair: X25519PrivateKey) -> bytes:
    return pair.public_key().public_bytes_raw()


def _cipher(own: X25519PrivateKey, other: bytes, both_public: bytes) -> ChaCha20Poly1305:
    """Raises `ValueError` if `other` is no public key."""
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey
    from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.kdf.hkdf import HKDF

    shared = own.exchange(X25519PublicKey.from_public_bytes(other))
    return ChaCha20Poly1305(HKDF(SHA256(), _KEY_BYTES, salt=None, info=both_public).derive(shared))

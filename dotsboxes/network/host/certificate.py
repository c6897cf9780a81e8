"""The certificate by which guests know this computer's rooms. It is made once, and kept."""

import datetime
import ssl
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from dotsboxes.i18n import _
from dotsboxes.network import fingerprints
from dotsboxes.network.host.errors import HostingError
from dotsboxes.storage import Report
from dotsboxes.system import folders
from dotsboxes.system.files import aside, cannot_open, cannot_write, write_atomically

_FILE_NAME = "room-key.pem"  # It is apart from `games.db`, so that no backup has it.
_PATIENCE_SECONDS = 10  # with another window that is making it


class Certificate(NamedTuple):
    context: ssl.SSLContext
    fingerprint: str


def load(folder: Path, report: Report) -> Certificate:
    """Makes it if it is missing or damaged. Raises `HostingError`."""
    path = folder / _FILE_NAME
    try:
        if found := _read(path):
            return found
    except OSError as error:
        raise HostingError(cannot_open(path.name, error)) from error
    try:
        folders.make_private(folder)
        with FileLock(path.with_name(f".{path.name}.lock"), _PATIENCE_SECONDS):
            return _read(path) or _make(path, report)
    except OSError as error:
        raise HostingError(cannot_write(path.name, error)) from error


def _read(path: Path) -> Certificate | None:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0  # Every link is shown the certificate.
    try:
        text = path.read_text("ascii")
        der = ssl.PEM_cert_to_DER_cert(text[text.index(ssl.PEM_HEADER) :])
        context.load_cert_chain(path, password="")
    except (FileNotFoundError, ValueError, ssl.SSLError):
        return None
    return Certificate(context, fingerprints.of_certificate(der))


def _make(path: Path, report: Report) -> Certificate:
    if path.exists():
        path.rename(aside(path))
        report(_("The key of this computer's rooms was damaged. Give everyone the new invitation."))
    write_atomically(path, _new_pem(), mode=0o600)
    made = _read(path)
    assert made
    return made


def _new_pem() -> bytes:
    """It names nobody, and is good whatever a computer's clock says."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=Dots and Boxes room")
    always = datetime.datetime(2000, 1, 1), datetime.datetime(9999, 12, 31, 23, 59, 59)
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), *always
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + builder.sign(key, hashes.SHA256()).public_bytes(pem)

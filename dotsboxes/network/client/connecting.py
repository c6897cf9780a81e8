"""Opens a WebSocket to a room, and makes sure whose it is before anything is sent."""

import ssl
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidHandshake, InvalidStatus, InvalidURI

from dotsboxes.network import addresses, fingerprints
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.refusals import Reason, RefusalError

CONNECT_SECONDS = 4

_NOTHING_BEHIND_THE_PROXY = (502, 503, 504)


class _AnotherCertificateError(ssl.SSLError):
    pass


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """The key and the code go only to the address that was given."""
        return exc


async def open_link(url: str) -> ClientConnection:
    """Raises `RefusalError`."""
    host = urlsplit(url).hostname or ""
    if addresses.is_shut_off() and not addresses.is_loopback(host):
        raise RefusalError(Reason.SHUT_OFF)
    if addresses.is_in_the_clear(url):
        raise RefusalError(Reason.VERSION)  # Only an earlier release gives out such an address.
    context = _context_for(url)
    is_far = context and not addresses.is_loopback(host) and not fingerprints.in_url(url)
    try:
        return await _Direct(
            url,
            ssl=context,
            proxy=True if is_far else None,
            open_timeout=CONNECT_SECONDS,
            max_size=wire.LONGEST_NEWS,
            **wire.LINK_OPTIONS,
        )
    except (OSError, InvalidHandshake, InvalidURI) as error:
        raise RefusalError(_reason_for(error)) from error


def _reason_for(error: Exception) -> Reason:
    match error:
        case _AnotherCertificateError():
            return Reason.ANOTHER_COMPUTER
        case ssl.SSLCertVerificationError():
            return Reason.UNTRUSTED
        case InvalidStatus() if error.response.status_code in _NOTHING_BEHIND_THE_PROXY:
            return Reason.UNREACHABLE
        case InvalidHandshake() | InvalidURI() | ssl.SSLError():
            return Reason.NOT_A_ROOM
    return Reason.UNREACHABLE


def _context_for(url: str) -> ssl.SSLContext | None:
    if fingerprint := fingerprints.in_url(url):
        return _trusting_only(fingerprint)
    if url.startswith("wss:"):
        import truststore

        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # It trusts what the system does.
    return None


def _trusting_only(fingerprint: str) -> ssl.SSLContext:
    class Checked(ssl.SSLObject):
        def do_handshake(self) -> None:
            super().do_handshake()
            if fingerprints.of_certificate(self.getpeercert(True) or b"") != fingerprint:
                raise _AnotherCertificateError

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.sslobject_class = Checked
    return context

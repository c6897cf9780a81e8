"""Opens a WebSocket to a room, and makes sure whose it is before anything is sent."""

import asyncio
import contextlib
import ssl
from typing import Any, cast
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import (
    InvalidProxy,
    InvalidProxyStatus,
    InvalidStatus,
    ProxyError,
    WebSocketException,
)

from dotsboxes.network import addresses, fingerprints
from dotsboxes.network.client import proxies
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.knocking import Knock, Nameplate
from dotsboxes.network.protocol.refusals import Reason, RefusalError

CONNECT_SECONDS = 4

_TURN_SECONDS = 16
_PROXY_WANTS_A_PASSWORD = 407
_NOTHING_BEHIND_THE_PROXY = (502, 503, 504)


class _AnotherCertificateError(ssl.SSLError):
    pass


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """The key and the code go only to the address that was given."""
        return exc


async def open_link(url: str, *, is_patient: bool = False) -> ClientConnection:
    """If it `is_patient`, it waits its turn at a busy room. Raises `RefusalError`."""
    _check_is_allowed(url)
    if addresses.is_in_the_clear(url):
        raise RefusalError(Reason.OUTDATED)
    reasons = []
    for proxy in proxies.ways_to(url):
        try:
            return await _connect(url, proxy, _TURN_SECONDS if is_patient else 0)
        except (OSError, ValueError, WebSocketException) as error:
            reasons.append(_reason_for(error, proxy))
    raise RefusalError(next((e for e in reasons if e is not Reason.UNREACHABLE), reasons[0]))


async def ask_name(url: str) -> str:
    """Returns the room's name in the list. Raises `RefusalError`."""
    with contextlib.suppress(OSError, WebSocketException):
        async with await open_link(url) as link:
            await link.send(wire.write(Knock()))
            answer = wire.read_news(await asyncio.wait_for(link.recv(), CONNECT_SECONDS))
            if isinstance(answer, Nameplate) and answer.name is not None:
                return answer.name
    raise RefusalError(Reason.UNREACHABLE)


async def with_its_fingerprint(url: str) -> str:
    """Takes whichever certificate is at a plain address on trust. Raises `RefusalError`."""
    _check_is_allowed(url)
    host, port = urlsplit(url).hostname or "", urlsplit(url).port or 80
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            _reader, writer = await asyncio.open_connection(host, port, ssl=_trusting_any())
    except OSError as error:
        raise RefusalError(Reason.UNREACHABLE) from error
    shown = writer.get_extra_info("ssl_object").getpeercert(True)
    writer.transport.abort()
    return addresses.url(host, port, fingerprints.of_certificate(shown))


async def _connect(url: str, proxy: str | None, more_seconds: float) -> ClientConnection:
    """It has `more_seconds` once something has answered, so a dead address costs no more."""

    def on_answer(*given: Any, **named: Any) -> ClientConnection:
        if not limit.expired():
            limit.reschedule((limit.when() or 0) + more_seconds)
        return ClientConnection(*given, **named)

    async with asyncio.timeout(CONNECT_SECONDS) as limit:
        return await _Direct(
            url,
            ssl=_context_for(url),
            proxy=proxy,
            open_timeout=None,
            max_size=wire.LONGEST_NEWS,
            create_connection=cast(Any, on_answer),
            **wire.LINK_OPTIONS,
        )


def _check_is_allowed(url: str) -> None:
    if addresses.is_shut_off() and not addresses.is_loopback(urlsplit(url).hostname or ""):
        raise RefusalError(Reason.SHUT_OFF)


def _reason_for(error: Exception, proxy: str | None) -> Reason:
    match error:
        case _AnotherCertificateError():
            return Reason.ANOTHER_COMPUTER
        case ssl.SSLCertVerificationError():
            return Reason.UNTRUSTED
        case InvalidStatus(response=answer) | InvalidProxyStatus(response=answer) if (
            answer.status_code in _NOTHING_BEHIND_THE_PROXY
        ):
            return Reason.UNREACHABLE
        case InvalidProxyStatus() if error.response.status_code == _PROXY_WANTS_A_PASSWORD:
            return Reason.PROXY_PASSWORD
        case TimeoutError():
            return Reason.UNREACHABLE
        case ssl.SSLError():
            return Reason.NOT_A_ROOM
        case ProxyError() | InvalidProxy() | ValueError() | OSError() if proxy:
            return Reason.PROXY
        case WebSocketException() if not isinstance(error.__cause__, EOFError | ConnectionError):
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

    context = _trusting_any()
    context.sslobject_class = Checked
    return context


def _trusting_any() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context

"""Messages to and from JSON, and the limits that both ends keep to."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from dotsboxes.network.protocol.news import News, Refused
from dotsboxes.network.protocol.parts import VERSION, Message
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.requests import Request

LONGEST_REQUEST = 64 * 1024  # bytes
LONGEST_NEWS = 512 * 1024
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 200, 20
# For `websockets`, in seconds. Each end pings, and takes the link for cut when no answer comes.
LINK_OPTIONS: Mapping[str, Any] = {
    "compression": None,
    "ping_interval": 2,
    "ping_timeout": 4,
    "close_timeout": 0.5,
}

T = TypeVar("T")


class _Envelope(msgspec.Struct):
    version: int


_ENVELOPES = msgspec.json.Decoder(_Envelope)
_REQUESTS: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_NEWS: msgspec.json.Decoder[News] = msgspec.json.Decoder(News)


def write(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def read_request(text: str | bytes) -> Request:
    """Raises `RefusalError`, and nothing else."""
    return _read(text, _REQUESTS)


def read_news(text: str | bytes) -> News:
    """Raises `RefusalError`, and nothing else."""
    return _read(text, _NEWS)


def refusal(error: RefusalError) -> Refused:
    if error.reason is Reason.PAUSED:
        return Refused(Reason.NOT_NOW, str(error), is_paused=True)
    return Refused(error.reason, str(error), error.seconds, register=error.register)


def _read(text: str | bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        if _ENVELOPES.decode(text).version != VERSION:
            raise RefusalError(Reason.VERSION, f"It speaks version {VERSION}.")
        return decoder.decode(text)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        detail = str(error).encode(errors="replace").decode()
        raise RefusalError(Reason.BAD_MESSAGE, detail) from error

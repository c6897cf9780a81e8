"""The guest's end of the link to a room. It mends the link by itself."""

import asyncio
import logging
import random
from collections.abc import Callable, Sequence
from time import monotonic
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from dotsboxes.network import addresses
from dotsboxes.network.client.connecting import CONNECT_SECONDS, open_link, with_its_fingerprint
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.knocking import Knock, Nameplate
from dotsboxes.network.protocol.news import News, Refused, Welcome
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.requests import Hello, Leave, Request

_PAUSES = (0.05, 0.2, 0.5, 1.0)  # seconds between tries. The last is repeated.
_STEADY_SECONDS = 0.5  # A link that ends sooner is one more failure.
_NOT_THERE = (Reason.UNREACHABLE, Reason.NOT_A_ROOM, Reason.ANOTHER_COMPUTER)

logging.getLogger("websockets").addHandler(logging.NullHandler())  # We say these things ourselves.


class Lost(NamedTuple):
    """The link is down, and the client is trying again."""


class Ended(NamedTuple):
    """The client has given up, or with no reason, has left as it was asked to."""

    reason: Reason | None
    seconds: int = 0


class Reached(NamedTuple):
    """It comes just before the room's welcome."""

    url: str


Event = News | Reached | Lost | Ended


class Client:
    """A first try that fails ends it. Once it has been let in, only the room's word does."""

    def __init__(self, urls: Sequence[str], hello: Hello, hear: Callable[[Event], object]) -> None:
        """`urls` are the room's addresses. The first that answers is used."""
        self.urls = list(urls)
        self._hello = hello
        self._hear = hear
        self._link: ClientConnection | None = None
        self._linked_at: float | None = None  # in this try
        self._is_leaving = self._has_warned = False

    def send(self, request: Request) -> None:
        """Nothing is kept while the link is down: what the room did not confirm did not happen."""
        self._is_leaving |= isinstance(request, Leave)
        if self._link:
            broadcast([self._link], wire.write(request))

    async def run(self) -> None:
        failures = 0
        while not (ended := await self._try_each()):
            if self._linked_at or not failures:
                self._hear(Lost())
            if self._linked_at and monotonic() - self._linked_at > _STEADY_SECONDS:
                failures = 0
            pause = _PAUSES[min(failures, len(_PAUSES) - 1)]
            failures, self._linked_at = failures + 1, None
            await asyncio.sleep(pause * random.uniform(1, 1.5))  # not a whole class in step
        self._hear(ended)

    async def _try_each(self) -> Ended | None:
        """Tries the room's addresses in turn. Returns None if it is worth trying again."""
        ended = Ended(Reason.UNREACHABLE)
        for url in list(self.urls):
            latest = await self._try(url)
            if self._is_leaving:
                return Ended(None)
            if latest.reason is not Reason.UNREACHABLE:
                ended = latest
            if latest.reason not in _NOT_THERE:
                break
        if self._hello.room and ended.reason is Reason.ANOTHER_COMPUTER and not self._has_warned:
            self._has_warned = True  # The room may yet come back, here or at another address.
            self._hear(Refused(Reason.ANOTHER_COMPUTER))
        is_final = not self._hello.room or (ended.reason and ended.reason.is_final)
        return ended if is_final else None

    async def _try(self, url: str) -> Ended:
        try:
            if self._hello.room and addresses.is_in_the_clear(url):
                url = await with_its_fingerprint(url)  # Release 0.2.0 stored this ticket.
            link = await open_link(url, is_patient=not self._hello.room)
        except RefusalError as error:
            return Ended(error.reason)
        try:
            async with link:
                await link.send(wire.write(Knock()))
                await link.send(wire.write(self._hello))
                return await self._listen(url, link)
        except (OSError, ConnectionClosed):
            return Ended(Reason.UNREACHABLE)
        except RefusalError as error:
            return Ended(error.reason if error.reason is Reason.VERSION else Reason.NOT_A_ROOM)
        finally:
            self._link = None

    async def _listen(self, url: str, link: ClientConnection) -> Ended:
        async with asyncio.timeout(CONNECT_SECONDS * 2):
            if isinstance(first := wire.read_news(await link.recv()), Nameplate):
                self._hear(first)
                first = wire.read_news(await link.recv())
        if isinstance(first, Refused) and first.is_paused:
            self._hear(first)
            return Ended(Reason.PAUSED)
        if isinstance(first, Refused):
            if first.register:
                self._hear(first)
            return Ended(first.reason, first.seconds)
        if not isinstance(first, Welcome):
            return Ended(Reason.NOT_A_ROOM)
        self._link, self._hello.room, self._linked_at = link, first.room, monotonic()
        self.urls = addresses.beginning_with(url, self.urls)
        self._has_warned = False
        self._hear(Reached(url))
        self._hear(first)
        async for text in link:
            news = wire.read_news(text)
            if isinstance(news, Refused) and news.reason.is_final:
                return Ended(news.reason)
            self._hear(news)
        return Ended(Reason.UNREACHABLE)

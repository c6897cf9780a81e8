"""The room's sockets. It hands the room each request, and sends the room's letters."""

import asyncio
import hmac
import socket
import ssl
from collections import defaultdict
from collections.abc import Callable
from time import monotonic

from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request as HttpRequest
from websockets.http11 import Response

from dotsboxes.network.browsers.server import BrowserServer
from dotsboxes.network.browsers.site import Site
from dotsboxes.network.host.listener import Link, Listener, refuse_web_pages
from dotsboxes.network.host.rate_limits import RateLimit
from dotsboxes.network.host.room import Room
from dotsboxes.network.host.state import Member
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.knocking import Knock, Nameplate
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.requests import Hello, Leave, Request
from dotsboxes.system import log

_HELLO_SECONDS = 5
_TICK_SECONDS = 0.1
_MOST_UNREAD = 4 * wire.LONGEST_NEWS  # bytes that may wait for a guest who does not read them


class RoomServer:
    """All of it runs on one thread, so the room meets one request at a time."""

    def __init__(
        self,
        room: Room,
        port: socket.socket,
        context: ssl.SSLContext,
        *,
        proxy: str = "",
        offers_players: bool = False,
        on_new_code: Callable[[], object] = lambda: None,
    ) -> None:
        self._room = room
        self._listener = Listener(port, context, self._answer, self._serve)
        self._site = Site(proxy)
        self._browsers = BrowserServer(room, self, offers_players=offers_players)
        self._on_new_code = on_new_code
        self._name: str | None = None
        self._code = ""  # the last that was saved
        self._links: dict[str, Link] = {}  # by member's id
        self._rate_limits: dict[str, RateLimit] = defaultdict(
            lambda: RateLimit(wire.REQUESTS_AT_ONCE, 1 / wire.REQUESTS_A_SECOND)
        )
        self._is_closed = False

    async def run(self, name: str | None) -> None:
        """Serves until `close`. If it is cancelled, the guests wait for the room to come back."""
        self._name = name
        listening = asyncio.create_task(self._listener.run())
        self.let_browsers_in(self._room.room_state.lets_browsers_in)
        try:
            while not self._is_closed:
                self._room.tick(monotonic())
                self.post()
                await self._browsers.tick()
                if (await asyncio.wait([listening], timeout=_TICK_SECONDS))[0]:
                    listening.result()  # It ends by itself only with a bug.
        finally:
            self._links = {}
            await self._browsers.stop(is_for_good=self._is_closed)
            self.post()
            self._is_closed = True
            listening.cancel()
            await asyncio.wait([listening])

    def close(self) -> None:
        """Tells everyone that the room has closed for good."""
        for link in self._links.values():
            _refuse(link, RefusalError(Reason.CLOSED))
        self._is_closed = True

    def let_browsers_in(self, is_wanted: bool) -> None:
        if is_wanted != self._room.room_state.lets_browsers_in:
            self._room.let_browsers_in(is_wanted)
        if is_wanted:
            self._browsers.start()

    def turn_away(self, member: str, reason: Reason) -> None:
        if link := self._links.pop(member, None):
            _refuse(link, RefusalError(reason))

    def _answer(self, link: Link, request: HttpRequest) -> Response | None:
        if not self._site.is_asked_for(request):
            return refuse_web_pages(link, request)
        return self._site.answer(link, request, is_open=self._room.room_state.lets_browsers_in)

    async def _serve(self, link: Link) -> None:
        member = None
        try:
            if link.request and self._site.is_asked_for(link.request):
                await self._browsers.serve(link, self._address_of(link))
                return
            member = await self._let_in(link)
            async for text in link:
                if self._links.get(member.id) is not link:
                    break
                if self._is_too_fast(member):
                    raise RefusalError(Reason.TOO_FAST)
                if isinstance(self.hear(member, text), Leave):
                    self.post()
                    link.hang_up()  # A paused room holds its goodbye, but keeps nobody in.
        except RefusalError as error:
            self.post()
            _refuse(link, error)
        except (ConnectionClosed, OSError):
            pass
        except Exception as error:  # A bug costs one guest their link, and nobody else anything.
            log.write(log.describe(error))
        if member and self._links.get(member.id) is link:
            del self._links[member.id]
            self._room.lose(member, monotonic())
            self.post()

    async def _let_in(self, link: Link) -> Member:
        if isinstance(hello := await self._read_first(link), Knock):
            await link.send(wire.write(Nameplate(self._name)))
            hello = await self._read_first(link)
        if not isinstance(hello, Hello):
            raise RefusalError(Reason.NO_HELLO)
        is_host = hmac.compare_digest(hello.code, self._room.room_state.hosts_code)
        if len(self._links) >= self._listener.most_guests and not is_host:
            raise RefusalError(Reason.FULL)
        self.post()  # Nothing that was meant for an old link may come before the welcome.
        member = self._room.enter(hello, self._address_of(link), monotonic())
        self.turn_away(member.id, Reason.REPLACED)
        self._browsers.unseat(member.id, Reason.REPLACED)
        self._links[member.id] = link
        self.post()
        return member

    async def _read_first(self, link: Link) -> Request:
        """An older guest hears a refusal only after it has said hello, so that is waited for."""
        try:
            text = await asyncio.wait_for(link.recv(), _HELLO_SECONDS)
        except TimeoutError:
            raise RefusalError(Reason.NO_HELLO) from None
        if not link.is_private:
            raise RefusalError(Reason.VERSION, "From another computer it takes only wss://.")
        return wire.read_request(text)

    def _is_too_fast(self, member: Member) -> bool:
        """The rate limit is the member's, so a new link does not renew it."""
        return self._room.is_overloaded or not self._rate_limits[member.id].take(monotonic())

    def hear(self, member: Member, text: str | bytes) -> Request | None:
        """Returns the request, unless it was refused."""
        # Requests that came while the disk was busy then share one wait for it.
        asyncio.get_running_loop().call_soon(self.post)
        try:
            self._room.hear(member, request := wire.read_request(text), monotonic())
        except RefusalError as error:
            self._room.refuse(member, error)
            return None
        return request

    def post(self) -> None:
        for readers, news, is_last in self._room.post():
            links = [self._links[each] for each in readers if each in self._links]
            broadcast(links, text := wire.write(news))
            self._browsers.deliver(readers, text, is_last=is_last)
            for link in links:
                if link.transport.get_write_buffer_size() > _MOST_UNREAD:
                    link.transport.abort()
            for gone in readers if is_last else ():
                self._rate_limits.pop(gone, None)
                if gone in self._links:
                    self._links.pop(gone).hang_up()
        if self._code != self._room.room_state.code and not self._room.is_paused:
            self._code = self._room.room_state.code
            self._on_new_code()

    def _address_of(self, link: Link) -> str:
        """Only our own proxy's word is taken, and that is the last in the header."""
        told = ""
        if self._room.roster.is_behind_proxy and link.is_from_this_computer and link.request:
            told = ",".join(link.request.headers.get_all("X-Forwarded-For"))
        return told.rpartition(",")[2].strip() or str((link.remote_address or "?")[0])


def _refuse(link: Link, error: RefusalError) -> None:
    broadcast([link], wire.write(wire.refusal(error)))
    link.hang_up()

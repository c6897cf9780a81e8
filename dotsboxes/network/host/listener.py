"""The room's port. It takes TLS and plain links alike, and makes each into a WebSocket.

asyncio's own server cannot tell the two apart. It also floods the log when it runs out of files,
and on Windows closes for good if a guest drops while connecting (python/cpython#93821).
"""

import asyncio
import contextlib
import errno
import ipaddress
import logging
import os
import socket
import ssl
import sys
from asyncio.sslproto import SSLProtocol
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import urlsplit

from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import WebSocketException
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from dotsboxes.i18n import _
from dotsboxes.network import addresses
from dotsboxes.network.host.errors import HostingError
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.parts import MOST_PEOPLE
from dotsboxes.network.protocol.refusals import Reason, explain
from dotsboxes.system.files import reason

_OPENING_SECONDS = 5
_MOST_OPENING = 16
_LONGEST_PAUSE_SECONDS = 0.05
_TLS_HANDSHAKE = b"\x16"  # the first byte of every TLS link
_OTHER_FILES = 64  # that the program may need for itself
_SPARE_LINKS = 24  # on which people can still be told that the room is full
_MOST_LINKS = 2 * MOST_PEOPLE

logging.getLogger("websockets").addHandler(logging.NullHandler())  # A stranger's noise is no news.
SSLProtocol.max_size = 20 * 1024  # One TLS record. asyncio would keep 256 KiB for each link.


def listen(address: str, port: int | None) -> socket.socket:
    """With no port it takes the usual one, or if that is in use, any."""
    if addresses.is_shut_off() and not addresses.is_loopback(address):
        if address != addresses.EVERYWHERE:
            raise HostingError(explain(Reason.SHUT_OFF))
        address = addresses.LOOPBACK
    if port is None:
        with contextlib.suppress(HostingError):
            return listen(address, addresses.USUAL_PORT)
    try:
        return socket.create_server(
            (address, port or 0),
            family=socket.AF_INET6 if ":" in address else socket.AF_INET,
            dualstack_ipv6=address == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        cause = {
            errno.EADDRINUSE: _("Another program is using it."),
            errno.EADDRNOTAVAIL: _("This computer has no such address."),
        }.get(error.errno or 0) or reason(OSError(error.errno, os.strerror(error.errno or 0)))
        message = _("Could not open port {port} of {address}. {reason}")
        raise HostingError(message.format(port=port or 0, address=address, reason=cause)) from error


class Link(ServerConnection):
    """A guest's WebSocket, whose task is the listener's to run."""

    _closing: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        Connection.connection_made(self, transport)

    def hang_up(self) -> None:
        self._closing = self._closing or asyncio.create_task(self.close())

    @property
    def is_from_this_computer(self) -> bool:
        theirs, ours = self.remote_address, self.local_address
        return bool(theirs and ours and (addresses.is_loopback(theirs[0]) or theirs[0] == ours[0]))

    @property
    def is_private(self) -> bool:
        return bool(self.transport.get_extra_info("ssl_object")) or self.is_from_this_computer


class Listener:
    def __init__(
        self,
        port: socket.socket,
        context: ssl.SSLContext,
        answer: Callable[[Link, Request], Response | None],
        serve: Callable[[Link], Awaitable[None]],
    ) -> None:
        """A request that `answer` has no response for becomes a link, which is served."""
        self._answer = answer
        self._port = port
        self._context = context
        self._serve = serve
        most_links = max(2 * _SPARE_LINKS, _claim_files(_MOST_LINKS + _OTHER_FILES) - _OTHER_FILES)
        self.most_guests = most_links - _SPARE_LINKS
        self._free_links = asyncio.Semaphore(most_links)
        self._opening: set[socket.socket] = set()
        self._one_has_opened = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    def is_serving(self) -> bool:
        """`websockets` asks this of a link's server."""
        return True

    async def run(self) -> None:
        """Takes links until it is cancelled, and then closes them and the port."""
        self._port.setblocking(False)
        try:
            while True:
                await self._free_links.acquire()
                self._start(await self._accept())
                await self._wait_for_a_turn()
        finally:
            self._port.close()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _accept(self) -> socket.socket:
        while True:
            try:
                return (await asyncio.get_running_loop().sock_accept(self._port))[0]
            except OSError:  # The guest has dropped already, or no file is free just now.
                await asyncio.sleep(_LONGEST_PAUSE_SECONDS)

    async def _wait_for_a_turn(self) -> None:
        """A crowd comes in a few at a time, or all would time out together.

        The wait has an end, so that links which never open cannot keep the others out.
        """
        if len(self._opening) >= _MOST_OPENING:
            self._one_has_opened.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_PAUSE_SECONDS):
                    await self._one_has_opened.wait()

    def _note_opened(self, end: socket.socket) -> None:
        self._opening.discard(end)
        self._one_has_opened.set()

    def _start(self, end: socket.socket) -> None:
        def finish(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            self._note_opened(end)
            self._free_links.release()
            # The transport lets go of the socket first, if there ever was one.
            asyncio.get_running_loop().call_soon(end.close)

        self._opening.add(end)
        self._tasks.add(task := asyncio.create_task(self._attend(end)))
        task.add_done_callback(finish)

    async def _attend(self, end: socket.socket) -> None:
        options = {key: each for key, each in wire.LINK_OPTIONS.items() if key != "compression"}
        link = Link(ServerProtocol(max_size=wire.LONGEST_REQUEST), cast(Any, self), **options)
        with contextlib.suppress(OSError, WebSocketException), contextlib.ExitStack() as stack:
            async with asyncio.timeout(_OPENING_SECONDS):
                end.setblocking(False)
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                context = self._context if await _first_byte(end) == _TLS_HANDSHAKE else None
                loop = asyncio.get_running_loop()
                await loop.connect_accepted_socket(lambda: link, end, ssl=context)
                stack.callback(link.transport.abort)
                await link.handshake(lambda _, asked: self._answer(link, asked), server_header=None)
            self._note_opened(end)
            if link.state is State.OPEN:
                link.start_keepalive()
                code = CloseCode.GOING_AWAY
                try:
                    await self._serve(link)
                    code = CloseCode.NORMAL_CLOSURE
                finally:
                    await link.close(code)


async def _first_byte(end: socket.socket) -> bytes:
    """Leaves it unread. Windows' event loop cannot wait for a socket without reading from it."""
    pause = 0.001
    while True:
        with contextlib.suppress(BlockingIOError):
            return end.recv(1, socket.MSG_PEEK)
        await asyncio.sleep(pause := min(2 * pause, _LONGEST_PAUSE_SECONDS))


def refuse_web_pages(link: ServerConnection, request: Request) -> Response | None:
    """Some libraries give the room itself as their origin. Any site can point a name at it."""
    with contextlib.suppress(ValueError):
        origins = [urlsplit(each) for each in request.headers.get_all("Origin")]
        hosts = request.headers.get_all("Host")
        if all([e.netloc] == hosts and ipaddress.ip_address(e.hostname or "") for e in origins):
            return None
    return link.respond(HTTPStatus.FORBIDDEN, "A web page cannot come into this room.\n")


def _claim_files(wanted: int) -> int:
    """Returns how many of them may be open at once, after raising the limit as far as it goes."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
        except (OSError, ValueError):
            return soft
    return allowed

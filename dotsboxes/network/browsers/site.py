"""Answers a browser's requests for the page's files, and turns away other sites' requests."""

import email.utils
import gzip
import hashlib
import json
from functools import cache
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from dotsboxes.i18n import _
from dotsboxes.network import addresses
from dotsboxes.network.host.listener import Link
from dotsboxes.resources import asset

LINK = "link"  # the name, beside the page, of its WebSocket

_DRAWINGS = ("faces", "icons", "symbols", "hands")  # folders of `assets/`
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
    " connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class _File(NamedTuple):
    content: bytes
    packed: bytes
    tag: str


class Site:
    """`proxy` is the room's `wss://` address at a TLS proxy on this computer, if it has one."""

    def __init__(self, proxy: str = "") -> None:
        self._proxy = urlsplit(proxy)

    def is_asked_for(self, request: Request) -> bool:
        """Says whether it is for the page or its link, and so no guest's with the game itself."""
        return _name(request) == LINK or not request.headers.get_all("Upgrade")

    def answer(self, link: Link, request: Request, *, is_open: bool) -> Response | None:
        """Returns None to let the page's link open."""
        if not (origin := self._own_origin(link, request)):
            return link.respond(HTTPStatus.FORBIDDEN, "This is not the room's own address.\n")
        if not is_open:
            words = _("This room does not let browsers in. Its host can change that.")
            return link.respond(HTTPStatus.NOT_FOUND, f"{words}\n")
        if not (link.remote_address and addresses.is_nearby(link.remote_address[0])):
            words = _("This page is not encrypted, so it opens only on the same Wi-Fi as its room.")
            return link.respond(HTTPStatus.FORBIDDEN, f"{words}\n")
        if (name := _name(request)) == LINK:
            return None
        if name and request.path == self._proxy.path:  # The page's addresses are relative.
            moved = link.respond(HTTPStatus.FOUND, "")
            moved.headers["Location"] = f"{request.path}/"
            return moved
        if not (file := files().get(name := name or "index.html")):
            return link.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        return _response(request, name, file, origin)

    def _own_origin(self, link: Link, request: Request) -> str:
        """Returns the page's origin, unless the request names another.

        Any site can point a name of its own at this computer, so no other name is taken.
        """
        if len(hosts := request.headers.get_all("Host")) != 1 or not link.local_address:
            return ""
        own_host, port = link.local_address[:2]
        names = {own_host.removeprefix("::ffff:")}
        names |= {"localhost"} if addresses.is_loopback(own_host) else set()
        places = {urlsplit(addresses.url(each, port)).netloc for each in names}
        origin = f"http://{(host := hosts[0].lower())}"
        if public := self._proxy.netloc.removesuffix(":443").lower():
            places = {*places, public} if link.is_from_this_computer else set()
            origin = f"https://{public}"
        is_own = host in places and set(request.headers.get_all("Origin")) <= {origin}
        return origin if is_own else ""


@cache
def files() -> dict[str, _File]:
    """Gives all that is served. The drawings are the window's own, in one file."""
    contents = {each.name: each.read_bytes() for each in asset("page").iterdir()}
    contents["icon.svg"] = asset("icon.svg").read_bytes()
    drawings = {
        f"{folder}/{each.stem}": each.read_text("utf-8")
        for folder in _DRAWINGS
        for each in sorted(asset(folder).glob("*.svg"))
    }
    contents["drawings.json"] = json.dumps(drawings).encode()
    return {
        name: _File(content, gzip.compress(content), f'"{hashlib.sha256(content).hexdigest()}"')
        for name, content in contents.items()
        if name.rpartition(".")[2] in _TYPES
    }


def _name(request: Request) -> str:
    """A proxy may have put the page in any folder."""
    return request.path.partition("?")[0].rpartition("/")[2]


def _response(request: Request, name: str, file: _File, origin: str) -> Response:
    headers = Headers(
        {
            "Date": email.utils.formatdate(usegmt=True),
            "Connection": "close",
            "Content-Type": _TYPES[name.rpartition(".")[2]],
            # Older Safaris do not count a socket as 'self'.
            "Content-Security-Policy": _POLICY.format(socket=origin.replace("http", "ws", 1)),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "ETag": file.tag,
        }
    )
    if file.tag in request.headers.get_all("If-None-Match"):
        return Response(HTTPStatus.NOT_MODIFIED, HTTPStatus.NOT_MODIFIED.phrase, headers)
    content = file.content
    if any("gzip" in each for each in request.headers.get_all("Accept-Encoding")):
        content, headers["Content-Encoding"] = file.packed, "gzip"
    headers["Content-Length"] = str(len(content))
    return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, headers, content)

"""Runs a room with no window. Started again on the same port, it goes on with the same room."""

import argparse
import asyncio
import contextlib
import ipaddress
import socket
import sys
import threading
from functools import partial
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from dotsboxes.cli.common import CommandError, number, warn
from dotsboxes.cli.stored import class_called
from dotsboxes.i18n import _
from dotsboxes.network import addresses
from dotsboxes.network.host.errors import HostingError
from dotsboxes.network.host.hosting import Hosting
from dotsboxes.network.host.listener import listen
from dotsboxes.network.host.saved_room import SavedRoom
from dotsboxes.network.host.state import LONG_CODE, RoomState
from dotsboxes.network.protocol.invitation import Invitation, InvitationError
from dotsboxes.network.protocol.names import clean_name
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store
from dotsboxes.system import firewall, folders
from dotsboxes.system.files import cannot_open

_UPKEEP_SECONDS = 5


def configure(parser: argparse.ArgumentParser) -> None:
    usual = addresses.USUAL_PORT
    parser.add_argument("--port", type=number(0, 65535), help=f"to listen on ({usual}); 0 is any")
    parser.add_argument(
        "--address", type=_address, default=addresses.EVERYWHERE, help="to listen on (all)"
    )
    parser.add_argument("--name", default="", help="in the list of rooms on this network")
    parser.add_argument(
        "--class", dest="school_class", metavar="NAME", help="whose pupils alone can sign in"
    )
    parser.add_argument("--unlisted", action="store_true", help="keep it out of that list")
    parser.add_argument(
        "--url", type=_url, help="of a proxy, as wss://HOST/PATH, or a forwarded HOST:PORT"
    )
    parser.add_argument("--browsers", action="store_true", help="let tablets and phones in too")
    parser.add_argument("--new", action="store_true", help="forget the last room on this port")


def run(options: argparse.Namespace) -> None:
    if options.browsers and options.url and not options.url.startswith("wss:"):
        raise CommandError(_("Beyond this network, browsers need a TLS proxy's wss:// address."))
    try:
        with listen(options.address, options.port) as listener, _lock(listener.getsockname()[1]):
            _serve(options, listener)
    except HostingError as error:
        raise CommandError(str(error)) from error


def _lock(port: int) -> contextlib.AbstractContextManager[object]:
    """Two servers on different addresses could have one port, and so one saved room."""
    try:
        folders.make_private(folders.data_folder())
        return FileLock(folders.locks_folder() / f"port-{port}").acquire(blocking=False)
    except OSError as error:
        cause = _("Another program is using it.") if isinstance(error, Timeout) else error
        raise HostingError(cannot_open(f"port-{port}", cause)) from error


def _serve(options: argparse.Namespace, listener: socket.socket) -> None:
    def invite() -> None:
        url = options.url or hosting.urls[0]
        if is_forwarded:
            parts = urlsplit(url)
            url = addresses.url(parts.hostname or "", parts.port or 0, hosting.fingerprint)
        print(f"invitation: {Invitation(url, hosting.room_state.code)}")
        print(f"host: {Invitation(url, hosting.room_state.hosts_code)}")
        if key := hosting.room_state.page_key:
            print(f"page: {addresses.page_url(url, key)}")
        sys.stdout.flush()

    async def serve() -> None:
        hosting.let_browsers_in(options.browsers)
        is_listed = not (options.unlisted or options.url)
        room = asyncio.create_task(
            hosting.run(clean_name(options.name or title) if is_listed else None)
        )
        while not (await asyncio.wait([room], timeout=_UPKEEP_SECONDS))[0]:
            store.run_upkeep()
        room.result()

    is_forwarded = bool(options.url) and addresses.is_in_the_clear(options.url)
    disk = Disk(warn, warn, lambda _text: warn(_("Saving works again.")))
    owner = {"port": listener.getsockname()[1]}
    with contextlib.closing(Store(disk)) as store:
        class_id, title = _class_called(store, options.school_class)
        found = store.database.query("SELECT class FROM rooms WHERE port = ?", owner["port"])
        hosting = Hosting(
            listener,
            SavedRoom(store.database.file.path, owner, warn, partial(disk.warn, SavedRoom)),
            RoomState.new(LONG_CODE, class_id=class_id),
            is_resumed=not options.new and all(row["class"] == class_id for row in found),
            proxy="" if is_forwarded else options.url or "",
            on_new_code=invite,
        )
        place = hosting.address, hosting.port
        threading.Thread(target=_check_the_firewall, args=place, daemon=True).start()
        asyncio.run(serve())


def _class_called(store: Store, name: str | None) -> tuple[str, str]:
    """Returns its id and title, which are empty if no class is asked for."""
    if name is None:
        return "", ""
    found = class_called(store, name)
    return found.id, found.title


def _check_the_firewall(address: str, port: int) -> None:
    if not addresses.is_loopback(address) and firewall.is_blocking(port):
        warn(firewall.advice())


def _address(text: str) -> str:
    try:
        return str(ipaddress.ip_address(addresses.LOOPBACK if text == "localhost" else text))
    except ValueError as error:
        message = _("“{text}” is not an address such as 192.168.1.20.")
        raise argparse.ArgumentTypeError(message.format(text=text)) from error


def _url(text: str) -> str:
    try:
        url = Invitation.parse(text, needs_code=False).url
    except InvitationError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    if addresses.is_in_the_clear(url) and urlsplit(url).path:
        raise argparse.ArgumentTypeError(_("A proxy's address must begin with wss://."))
    return url

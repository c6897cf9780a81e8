"""Opens a room, or opens it again after a restart, for a window and for `dotsboxes serve` alike."""

import asyncio
import socket
from collections.abc import Callable
from time import monotonic

from dotsboxes.network import addresses
from dotsboxes.network.host import certificate
from dotsboxes.network.host.errors import HostingError
from dotsboxes.network.host.room import Room
from dotsboxes.network.host.saved_room import SavedRoom
from dotsboxes.network.host.server import RoomServer
from dotsboxes.network.host.state import RoomState
from dotsboxes.system import log


class Hosting:
    def __init__(
        self,
        listener: socket.socket,
        saved_room: SavedRoom,
        fresh: RoomState,
        *,
        is_resumed: bool = True,
        proxy: str = "",
        offers_players: bool = False,
        on_new_code: Callable[[], object] = lambda: None,
    ) -> None:
        """It opens `fresh` unless a saved room is resumed. Raises `HostingError`.

        `proxy` is its address at a TLS proxy. `offers_players` lists this computer's on its page.
        """
        self.address: str = listener.getsockname()[0]
        self.port: int = listener.getsockname()[1]
        self._saved_room = saved_room
        try:
            context, self.fingerprint = certificate.load(saved_room.folder, saved_room.report)
            contents = saved_room.load(fresh, is_resumed=is_resumed)
        except HostingError:
            listener.close()
            raise
        room = Room(contents, saved_room, monotonic())
        room.roster.is_behind_proxy = bool(proxy)
        self.room_state = room.room_state
        self._server = RoomServer(
            room,
            listener,
            context,
            proxy=proxy,
            offers_players=offers_players,
            on_new_code=on_new_code,
        )

    @property
    def urls(self) -> list[str]:
        """Returns the addresses for guests, the likeliest first."""
        return addresses.urls_for_guests(self.port, self.address, self.fingerprint)

    async def run(self, name: str | None) -> None:
        """Serves until it is closed or cancelled. With a name, it is in the list of rooms."""
        announcing = asyncio.create_task(self._announce(name))
        try:
            await self._server.run(name)
        finally:
            self._saved_room.close()
            announcing.cancel()
            await asyncio.wait([announcing])

    def let_browsers_in(self, is_wanted: bool) -> None:
        """Call it on the room's own thread."""
        self._server.let_browsers_in(is_wanted)

    def close(self) -> None:
        """Ends the room for everyone."""
        self._server.close()

    async def _announce(self, name: str | None) -> None:
        if name is not None and not addresses.is_loopback(self.address):
            from dotsboxes.network import discovery

            try:
                await discovery.announce(
                    self.room_state.id, self.port, self.address, self.fingerprint
                )
            except Exception as error:  # A bug here leaves the room open, by invitation.
                log.write(log.describe(error))

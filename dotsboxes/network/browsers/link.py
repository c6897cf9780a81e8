"""One browser's link, as the room knows it."""

from dataclasses import dataclass, field

from websockets.asyncio.server import broadcast

from dotsboxes.network.browsers.messages import Show, SignInState
from dotsboxes.network.host.listener import Link
from dotsboxes.network.protocol.claims import Claim

_MOST_UNREAD = 1024 * 1024  # bytes of views


@dataclass(eq=False)
class BrowserLink:
    number: int
    socket: Link
    address: str
    key: str  # from the page's address
    member: str = ""  # whose seat it has
    claim: Claim | None = None
    sign_in: SignInState = field(default_factory=SignInState)  # as it was last shown

    @property
    def is_signing_in(self) -> bool:
        return not (self.member or self.sign_in.is_last)

    def show(self, show: Show) -> None:
        broadcast([self.socket], bytes(show.view).decode())
        if self.socket.transport.get_write_buffer_size() > _MOST_UNREAD:
            self.socket.transport.abort()
        elif show.is_last:
            self.socket.hang_up()

"""What a host is told of the way in for tablets and phones."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from dotsboxes.i18n import _

if TYPE_CHECKING:  # It loads the network's code, for which the Today tab need not wait.
    from dotsboxes.model.room.connection import RoomConnection


class BrowserEntry(NamedTuple):
    url: str = ""  # empty while they are not let in
    can_choose: bool = False
    trouble: str = ""  # why no tablet can reach it

    @classmethod
    def of(cls, connection: RoomConnection) -> BrowserEntry:
        url, holds = connection.page_url, connection.holds_the_room
        return cls(url, holds and connection.is_linked, _trouble(url, holds))

    @property
    def button(self) -> str:
        """It is empty if there is nothing to choose or to show."""
        if self.url:
            return _("Tablets and phones…")
        return _("Let tablets and phones in…") if self.can_choose else ""

    @property
    def how(self) -> str:
        if not self.url:
            return _(
                "Children on the same Wi-Fi scan a QR code and play in a browser, with nothing to"
                " install."
            )
        return _("Point the camera of a tablet or phone at the QR code.")

    @property
    def check_the_names(self) -> str:
        """Which part is the first name is a guess, so a host sees it before it is sent."""
        return _("It will show the names below. If one has a family name, rename that child first.")

    @property
    def typed(self) -> str:
        return _("With no camera, type this address in a browser:")

    @property
    def privacy(self) -> str:
        if self.url.startswith("https:"):
            return _("The page shows only first names, boards and Uncle's words.")
        return _(
            "The page is not encrypted, so it shows only first names, boards and Uncle's words."
        )


def _trouble(url: str, holds_the_room: bool) -> str:
    from dotsboxes.network.addresses import is_loopback

    if not is_loopback(urlsplit(url).hostname or ""):
        return ""
    if holds_the_room:
        return _("This computer is on no network. Connect it to the Wi-Fi that the tablets use.")
    return _("This address works only on this computer. Use the one that the server printed.")

"""Remembers whose rooms this computer has been in, so that no other can pass for one of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from dotsboxes.i18n import _
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.network import fingerprints
from dotsboxes.network.protocol.knocking import Nameplate
from dotsboxes.network.protocol.refusals import Reason, explain
from dotsboxes.storage.known_rooms import KnownRoomStore

if TYPE_CHECKING:
    from dotsboxes.network.discovery import Nearby


class ListedRoom(NamedTuple):
    room: Nearby
    title: str
    remark: str = ""
    refusal: str = ""  # why it cannot be entered from the list
    is_known: bool = False


class KnownRooms:
    """A room is known by its name in the list, since addresses change and are shared.

    An invitation comes from the host's own screen, so it can add a computer to a name.
    """

    def __init__(self, connection: RoomConnection, store: KnownRoomStore) -> None:
        self._connection = connection
        self._store = store
        self._name: str | None = None  # of the room that we are coming into
        connection.heard.connect(self._hear)
        connection.arrived.connect(self._remember)
        connection.ended.connect(self._forget_name)

    def listed(self, rooms: list[Nearby]) -> list[ListedRoom]:
        """Those that we have been in come first, and those that cannot be entered last."""
        return sorted(map(self.judge, rooms), key=lambda e: (not e.is_known, bool(e.refusal)))

    def judge(self, room: Nearby) -> ListedRoom:
        if room.name is None:
            return ListedRoom(room, _("A room"), _("no answer"), explain(Reason.UNREACHABLE))
        title = _("{name}'s room").format(name=room.name) if room.name else _("A club's room")
        fingerprint, known = fingerprints.in_url(room.urls[0]), self._store.fingerprints(room.name)
        if not fingerprint:
            return ListedRoom(room, title, _("needs an update"), explain(Reason.OUTDATED))
        if fingerprint in known:
            return ListedRoom(room, title, _("you know it"), is_known=True)
        if not known:
            return ListedRoom(room, title)
        refusal = _(
            "This room was on another computer before. To be safe, type the whole invitation"
            " this time. It is under the code."
        )
        return ListedRoom(room, title, _("a different computer!"), refusal)

    def _hear(self, news: object) -> None:
        if isinstance(news, Nameplate):
            self._name = news.name

    def _forget_name(self) -> None:
        self._name = None

    def _remember(self) -> None:
        """A room that was picked in the list cannot take a known name once we are in it."""
        ticket, name = self._connection.ticket, self._name
        if name is None or not ticket or not (fingerprint := fingerprints.in_url(ticket.urls[0])):
            return
        if not (ticket.is_nearby and self._store.fingerprints(name)):
            self._store.add(name, fingerprint)

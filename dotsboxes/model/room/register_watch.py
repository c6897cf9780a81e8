"""Keeps asking a class's room for its names, since whoever is signing in has no link to it."""

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.model.room.relay import Relay
from dotsboxes.network.client.link import Client, Ended, Event
from dotsboxes.network.protocol.news import Refused, Welcome
from dotsboxes.network.protocol.refusals import Reason
from dotsboxes.network.protocol.requests import Hello, Leave
from dotsboxes.storage.tickets import Ticket

PAUSE_MILLISECONDS = 2000
_MOST_MISSES = 2  # in a row, so that a hiccup of the network sends nobody back to the code
_STILL_THERE = (Reason.SIGN_IN, Reason.WAIT, Reason.FULL, Reason.PAUSED)


class RegisterWatch(QObject):
    listed = Signal(object)  # the register as it is now
    gone = Signal(object)  # the reason, or None if another kind of room answers there

    def __init__(self) -> None:
        super().__init__()
        self._relay = Relay()
        self._way_in: Ticket | None = None
        self._client: Client | None = None
        self._misses = 0
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._ask)

    def follow(self, way_in: Ticket | None) -> None:
        """With None, it stops."""
        self._relay.stop()
        self._pause.stop()
        self._way_in, self._misses = way_in, 0
        if way_in:
            self._pause.start(PAUSE_MILLISECONDS)

    def _ask(self) -> None:
        """A new ticket has a new key, which can take nobody's place."""
        assert self._way_in
        ticket = Ticket(self._way_in.urls, self._way_in.code, "", "", "")
        self._relay.stop()
        self._relay = Relay()
        hello = Hello(ticket.key, ticket.code, "", "", None, "")
        self._client = Client(ticket.urls, hello, self._relay.to_window(self._hear))
        self._relay.start(self._client.run(), lambda: self.gone.emit(None))

    def _hear(self, event: Event) -> None:
        if isinstance(event, Refused) and event.register:
            self.listed.emit(event.register)
        elif isinstance(event, Welcome) and (client := self._client):
            self._relay.to_network(lambda: client.send(Leave()))
        elif isinstance(event, Ended):
            self._misses = 0 if event.reason in _STILL_THERE else self._misses + 1
            if self._misses >= _MOST_MISSES or event.reason is Reason.WRONG_CODE:
                self.gone.emit(event.reason)
            else:
                self._pause.start(PAUSE_MILLISECONDS)

"""Runs a window's link to a room, and the room itself if the window holds it."""

import asyncio
from collections.abc import Callable, Sequence

from dotsboxes.network import fingerprints
from dotsboxes.network.client.link import Client, Ended, Event, Lost, Reached
from dotsboxes.network.host.hosting import Hosting
from dotsboxes.network.protocol.requests import Hello


class RoomRunner:
    """A host is a client of its own room, so that it is held to the same rules as its guests."""

    def __init__(
        self,
        urls: Sequence[str],
        hello: Hello,
        hear: Callable[[Event], object],
        hosting: Hosting | None,
        *,
        is_nearby: bool,
        title: str = "",
    ) -> None:
        """A room that `is_nearby` is looked for on the network while the link is down.

        A room that is held here is listed by its `title`, or else by its host's name.
        """
        self.client = Client(urls, hello, self._pass_on)
        self._hello = hello
        self._hear = hear
        self._hosting = hosting
        self._is_nearby = is_nearby
        self._title = title
        self._search: asyncio.Task[None] | None = None
        self._ended = Ended(None)

    async def run(self) -> None:
        """If it is cancelled, the others wait for this window to come back."""
        async with asyncio.TaskGroup() as tasks:
            if self._hosting:
                tasks.create_task(self._hosting.run(self._title or self._hello.name))
            await self.client.run()
            if self._hosting:
                self._hosting.close()
        self._hear(self._ended)

    def _pass_on(self, event: Event) -> None:
        if isinstance(event, Lost) and self._is_nearby and not self._search:
            self._search = asyncio.create_task(self._look_for_room())
        elif isinstance(event, Reached | Ended) and self._search:
            self._search.cancel()
            self._search = None
        if isinstance(event, Ended):
            self._ended = event  # It is told when the guests have been.
        else:
            self._hear(event)

    async def _look_for_room(self) -> None:
        """Its computer may have come back with another address."""
        from dotsboxes.network import discovery

        known = self.client.urls
        trusted = set(map(fingerprints.in_url, known))

        def note(rooms: list[discovery.Nearby]) -> None:
            """Anyone can announce its id. Only a ticket of 0.2.0 has no fingerprint to go by."""
            urls = (url for room in rooms if room.id == self._hello.room for url in room.urls)
            found = [url for url in urls if trusted == {""} or fingerprints.in_url(url) in trusted]
            self.client.urls = list(dict.fromkeys([*found, *known]))

        await discovery.browse(note)

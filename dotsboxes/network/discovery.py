"""Telling the local network of a room, and finding rooms there, by multicast DNS.

That is in the clear, so it has no name in it. Each room that is found is asked for its name.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from zeroconf import Error, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from dotsboxes.network import addresses, fingerprints
from dotsboxes.network.client.connecting import ask_name
from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.refusals import RefusalError

SERVICE = "_dotsboxes._tcp.local."

_WATCH_SECONDS = 3  # between two looks at a room, or at this computer's addresses
_ANSWER_MILLISECONDS = 3000
_LIFETIME_SECONDS = 30  # for which the room of a computer that was switched off is still listed
_MOST_ROOMS, _MOST_ADDRESSES = 100, 4


class Nearby(NamedTuple):
    """A room that can be seen from here. Its code is not announced."""

    id: str
    name: str | None  # None if it does not answer, as from behind a firewall
    urls: tuple[str, ...]


async def announce(room_id: str, port: int, listening_on: str, fingerprint: str) -> None:
    """Tells the local network of this room, until it is cancelled."""

    async def register(network: AsyncZeroconf, ours: list[str]) -> None:
        info = AsyncServiceInfo(
            SERVICE,
            f"{room_id}.{SERVICE}",
            port,
            properties={"fingerprint": fingerprint},
            server=f"dotsboxes-{room_id}.local.",
            parsed_addresses=ours if addresses.is_everywhere(listening_on) else [listening_on],
            host_ttl=_LIFETIME_SECONDS,
            other_ttl=_LIFETIME_SECONDS,
        )
        # After a crash, the network may still remember this very room.
        await network.async_register_service(info, cooperating_responders=True)
        await asyncio.Event().wait()

    await _on_every_network(register)


async def browse(tell: Callable[[list[Nearby]], object]) -> None:
    """Tells of all the rooms, whenever they change, until it is cancelled."""
    told: list[Nearby] = []
    found: dict[str, Nearby] = {}

    def note(name: str, room: Nearby | None) -> None:
        nonlocal told
        if room:
            found[name] = room
        else:
            found.pop(name, None)
        if (rooms := [found[each] for each in sorted(found)]) != told:
            tell(told := rooms)

    async def watch(network: AsyncZeroconf, ours: list[str]) -> None:
        """Each room has a task of its own, so one that has crashed holds up no other."""
        followers: dict[str, asyncio.Task[None]] = {}

        def hear(name: str, state_change: ServiceStateChange, **_rest: object) -> None:
            if state_change is ServiceStateChange.Removed:
                if name in followers:
                    followers.pop(name).cancel()
                note(name, None)
            elif name not in followers and len(followers) < _MOST_ROOMS:
                followers[name] = tasks.create_task(_follow(network, name, ours, note))

        for name in list(found):
            note(name, None)
        async with (
            asyncio.TaskGroup() as tasks,
            AsyncServiceBrowser(network.zeroconf, SERVICE, handlers=[hear]),
        ):
            await asyncio.Event().wait()

    await _on_every_network(watch)


async def _follow(
    network: AsyncZeroconf, name: str, ours: list[str], note: Callable[[str, Nearby | None], None]
) -> None:
    """A room that stops answering has crashed, though the network remembers it for 19 minutes."""
    has_answered = False
    while True:
        room = await _resolve(network, name, ours)
        if room and fingerprints.in_url(room.urls[0]):
            room = await _with_its_name(room)
        is_answering = bool(room and room.name is not None)
        has_answered |= is_answering
        note(name, room if is_answering or not has_answered else None)
        await asyncio.sleep(_WATCH_SECONDS)


async def _with_its_name(room: Nearby) -> Nearby:
    for url in room.urls:
        with contextlib.suppress(RefusalError):
            return Nearby(room.id, await ask_name(url), tuple(dict.fromkeys([url, *room.urls])))
    return room._replace(name=None)


async def _resolve(network: AsyncZeroconf, name: str, ours: list[str]) -> Nearby | None:
    """Only release 0.2.0 announces a name, and it has no fingerprint."""
    try:
        info = AsyncServiceInfo(SERVICE, name)
        if not await info.async_request(network.zeroconf, _ANSWER_MILLISECONDS) or not info.port:
            return None
    except Error:
        return None

    def distance(host: str) -> tuple[int, str]:
        """An address that is like one of ours is the likeliest to answer, unless it is ours."""
        alike = (host.split(".")[:n] == own.split(".")[:n] for own in ours for n in (1, 2, 3))
        return 0 if host in ours else -sum(alike), host

    hosts = sorted(info.parsed_addresses(IPVersion.V4Only), key=distance)[:_MOST_ADDRESSES]
    title = clean_name((info.properties.get(b"name") or b"").decode(errors="replace"))
    fingerprint = fingerprints.read((info.properties.get(b"fingerprint") or b"").decode("latin-1"))
    urls = tuple(addresses.url(host, info.port, fingerprint) for host in hosts)
    return Nearby(name.partition(".")[0], title, urls) if urls else None


async def _on_every_network(use: Callable[[AsyncZeroconf, list[str]], Awaitable[None]]) -> None:
    """It starts afresh when this computer's addresses change, as when it joins a Wi-Fi."""
    while not addresses.is_shut_off():
        ours = addresses.on_networks()
        # Where multicast is not to be had, invitations still work.
        with contextlib.suppress(OSError, Error):
            if ours:
                await _until_changed(use, ours)
                continue
        await asyncio.sleep(_WATCH_SECONDS)


async def _until_changed(
    use: Callable[[AsyncZeroconf, list[str]], Awaitable[None]], ours: list[str]
) -> None:
    async with AsyncZeroconf(ours, ip_version=IPVersion.V4Only) as network:
        work = asyncio.ensure_future(use(network, ours))
        try:
            while addresses.on_networks() == ours and not work.done():
                await asyncio.wait([work], timeout=_WATCH_SECONDS)
        finally:
            work.cancel()
            await asyncio.wait([work])
        if not work.cancelled():
            work.result()  # It ends by itself only with an error.

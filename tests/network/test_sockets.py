"""What networks and systems do to a room: proxies, dead adapters, crashes and too few files."""

import asyncio
import contextlib
import socket
import sys
from collections import Counter
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
import zeroconf

from dotsboxes.network import addresses, discovery
from dotsboxes.network.client import proxies
from dotsboxes.network.client.link import Client, Ended
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.news import Welcome
from dotsboxes.network.protocol.refusals import Reason
from dotsboxes.network.protocol.requests import Hello
from tests.network.test_links import Guest, served, serving

FINGERPRINT = "k7m2-9xqp-4ht3-8cde"


@pytest.fixture
def set_proxy(monkeypatch):
    """Only a proxy of the test's own is ever asked for `room.invalid`."""

    def set_proxy(**settings):
        monkeypatch.setattr("urllib.request.getproxies", lambda: settings)
        monkeypatch.setattr("urllib.request.proxy_bypass", lambda _place: False)
        monkeypatch.setattr(addresses, "is_shut_off", lambda: False)

    return set_proxy


async def http_greeting(reader, writer):
    assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"CONNECT room.invalid:")
    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")


async def socks_greeting(reader, writer):
    await reader.read(100)
    writer.write(b"\5\0")
    assert b"room.invalid" in await reader.read(100)
    writer.write(b"\5\0\0\1" + bytes(6))


@pytest.mark.parametrize(
    ("greet", "kind", "scheme"),
    [
        (http_greeting, "https", ""),
        (socks_greeting, "all", "socks://"),
        (socks_greeting, "socks", "http://"),
    ],
)
def test_a_room_is_reached_through_a_proxy(room, run, set_proxy, monkeypatch, greet, kind, scheme):
    async def pass_on(reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(4096):
                writer.write(data)

    async def proxy(reader, writer):
        await greet(reader, writer)
        inner_reader, inner_writer = await asyncio.open_connection(room.address, room.port)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(pass_on(reader, inner_writer), pass_on(inner_reader, writer))

    set_proxy(**{kind: serving(run, proxy).replace("ws://", scheme)})
    ways_to = proxies.ways_to
    monkeypatch.setattr(proxies, "ways_to", lambda url: ways_to(url)[1:])
    guest = Guest(run, f"wss://room.invalid:1/{room.fingerprint}", room.room_state.code)
    assert isinstance(guest.next(Welcome | Ended), Welcome)


def answering(run, status):
    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(f"HTTP/1.1 {status} No\r\nContent-Length: 0\r\n\r\n".encode())
        writer.close()

    return serving(run, answer)


@pytest.mark.parametrize(
    ("status", "reason"),
    [(407, Reason.PROXY_PASSWORD), (403, Reason.PROXY), (502, Reason.UNREACHABLE)],
)
def test_a_proxys_refusal_is_told_as_what_it_is(run, set_proxy, status, reason):
    set_proxy(https=answering(run, status).replace("ws:", "http:"))
    assert Guest(run, "wss://room.invalid/room", "1").next(Ended).reason is reason


def test_a_clubs_proxy_whose_room_is_down_is_not_called_something_else(run):
    assert Guest(run, answering(run, 502), "1").next(Ended).reason is Reason.UNREACHABLE


@pytest.mark.parametrize(
    "setting",
    ["ftp://127.0.0.1:{}", "127.0.0.1:x", "http://[", "127.0.0.1:{}", "socks5h://127.0.0.1:{}"],
)
def test_a_proxy_that_is_wrongly_set_or_dead_is_blamed(run, set_proxy, setting):
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        set_proxy(https=setting.format(dead.getsockname()[1]))
        assert Guest(run, "wss://room.invalid/room", "1").next(Ended).reason is Reason.PROXY


def test_a_room_in_the_building_is_not_sought_through_the_proxy(set_proxy):
    set_proxy(https="proxy.invalid:8")
    assert proxies.ways_to(f"wss://192.168.1.20:1/{FINGERPRINT}") == [None]
    assert proxies.ways_to(f"wss://room.invalid:1/{FINGERPRINT}") == [
        None,
        "http://proxy.invalid:8",
    ]


def test_an_invitation_has_no_dead_address(monkeypatch):
    def found(down, **ips):
        adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in ips.items()]
        states = {name: SimpleNamespace(isup=name != down) for name in ips}
        own = {name: [SimpleNamespace(address=ip)] for name, ip in ips.items()}
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: own)
        return addresses.on_networks()

    monkeypatch.setattr(addresses, "is_shut_off", lambda: False)
    assert found("eth", eth="10.0.0.2", usb="169.254.1.1", wifi="192.168.1.2") == ["192.168.1.2"]
    assert found("wifi", eth="169.254.1.1", wifi="192.168.1.2") == ["169.254.1.1"]


def test_the_port_stays_open_after_a_guest_drops_while_connecting(request, run, monkeypatch):
    async def accept(loop, port):
        if errors:
            raise errors.pop()
        return await real(loop, port)

    kind = asyncio.ProactorEventLoop if sys.platform == "win32" else asyncio.SelectorEventLoop
    errors, real = [OSError(22, "The network name is no longer available")] * 2, kind.sock_accept
    monkeypatch.setattr(kind, "sock_accept", accept)
    room = request.getfixturevalue("room")
    assert Guest(run, room.urls[0], room.room_state.code).next(Welcome | Ended).room
    assert not errors


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit.")
def test_with_too_few_files_the_last_to_come_are_told_that_it_is_full():
    async def crowd(invitation):
        answers, visits = asyncio.Queue(), []

        def hear(event):
            if isinstance(event, Welcome | Ended):
                answers.put_nowait(getattr(event, "reason", "in"))

        for n in range(120):
            hello = Hello(f"{n:032}", invitation.code, str(n))
            visits.append(asyncio.create_task(Client([invitation.url], hello, hear).run()))
        return Counter([await answers.get() for _each in visits])

    limited = """import resource, runpy
resource.setrlimit(resource.RLIMIT_NOFILE, (112, 112))
runpy.run_module("dotsboxes", run_name="__main__")"""
    with served("--port", "0", python=("-c", limited)) as server:
        answers = asyncio.run(crowd(Invitation.parse(server.stdout.readline())))
        server.kill()
        assert answers == {"in": 24, Reason.FULL: 96}
        assert not server.stderr.read()


def test_a_crashed_room_leaves_the_list_and_holds_up_no_other(room, run, monkeypatch):
    """`tools/check_discovery.py` tries this with real multicast."""

    @contextlib.asynccontextmanager
    async def browser(_network, _service, handlers):
        for name in ("crashed", "live"):
            handlers[0](name=name, state_change=zeroconf.ServiceStateChange.Added)
        yield

    async def resolve(_network, name, _ours):
        if name == "crashed":
            await asyncio.Event().wait()
        return discovery.Nearby(name, "", tuple(room.urls))

    async def watch():
        lists = asyncio.Queue()
        browsing = asyncio.create_task(discovery.browse(lists.put_nowait))
        assert await lists.get() == [discovery.Nearby("live", "Host", tuple(room.urls))]
        room._server._is_closed = True
        assert await lists.get() == []
        browsing.cancel()

    network = SimpleNamespace(zeroconf=None)
    monkeypatch.setattr(discovery, "_on_every_network", lambda use: use(network, []))
    monkeypatch.setattr(discovery, "AsyncServiceBrowser", browser)
    monkeypatch.setattr(discovery, "_resolve", resolve)
    monkeypatch.setattr(discovery, "_WATCH_SECONDS", 0.01)
    asyncio.run(asyncio.wait_for(watch(), 60))

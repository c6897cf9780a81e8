"""Real sockets, on loopback: the limits, `dotsboxes serve`, a kill, and TLS."""

import asyncio
import contextlib
import json
import queue
import socket
import ssl
import subprocess
import sys
import threading
from urllib.parse import urlsplit

import pytest
import trustme
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from dotsboxes.network import addresses, discovery
from dotsboxes.network.client.link import Client, Ended, Lost
from dotsboxes.network.client.runner import RoomRunner
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.news import Board, Refused, Welcome
from dotsboxes.network.protocol.parts import Terms
from dotsboxes.network.protocol.refusals import Reason
from dotsboxes.network.protocol.requests import Draw, Hello, Invite, Rename, Seal, Watch
from tests.games import ROOT


class Guest:
    def __init__(self, run, url, code, name="Ann"):
        self.events = queue.Queue()
        self.client = Client(
            [url], Hello(name.encode().hex().zfill(32), code, name), self.events.put
        )
        self.background = run(self.client.run())

    def send(self, request):
        self.background.call(lambda: self.client.send(request))

    def next(self, kind, fits=lambda _event: True):
        while not (isinstance(event := self.events.get(timeout=60), kind) and fits(event)):
            pass
        return event


def last_words(room, *texts, **options):
    """The reasons that a bare socket is given, and the code that it is closed with."""
    reasons = []
    with connect(addresses.url(room.address, room.port), proxy=None, **options) as link:
        with contextlib.suppress(ConnectionClosed):
            for text in texts:
                link.send(text)
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                reasons.append(json.loads(link.recv(60)).get("reason"))
    return list(filter(None, reasons)), closed.value.rcvd and closed.value.rcvd.code


def test_the_suite_stays_on_loopback(room, run):
    assert room.address == "127.0.0.1" and not addresses.on_networks()
    assert Guest(run, "ws://room.invalid:1", "1").next(Ended).reason is Reason.SHUT_OFF


def test_bad_guests_are_told_why_and_a_game_goes_on(room, run):
    host = Guest(run, room.urls[0], room.room_state.hosts_code, "Host")
    ann = Guest(run, room.urls[0], room.room_state.code)
    game = host.next(Board).game.id
    hello, leave = (
        wire.write(Hello("e" * 32, room.room_state.code, "Eve")),
        '{"version":2,"type":"leave"}',
    )
    assert last_words(room, leave) == (["no_hello"], 1000)
    assert last_words(room, hello.replace('"version":2', '"version":1'))[0] == ["version"]
    assert last_words(room, hello, "{", b"\xff", leave)[0] == [
        "bad_message",
        "bad_message",
        "closed",
    ]
    assert last_words(room, hello, " " * (wire.LONGEST_REQUEST + 1))[1] == 1009
    reasons, _code = last_words(room, hello, *[wire.write(Watch(None))] * 2 * wire.REQUESTS_AT_ONCE)
    assert set(reasons[: wire.REQUESTS_AT_ONCE]) == {"not_host"} and reasons[-1] == "too_fast"
    host.send(Draw(game, "a1-b1", 1))
    assert ann.next(Board, lambda news: news.game.lines).game.lines == ["a1-b1"]


def test_neither_end_holds_back_a_small_message(room, run):
    ann = Guest(run, room.urls[0], room.room_state.code)
    ann.next(Welcome)
    for link in (ann.client._link, *room._server._links.values()):
        end = link.transport.get_extra_info("socket")
        assert end.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_redirect_is_not_followed(room, run):
    def redirect(link, _request):
        response = link.respond(302, "")
        response.headers["Location"] = room.urls[0]
        return response

    with serve(print, "127.0.0.1", 0, process_request=redirect) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        ann = Guest(run, f"ws://127.0.0.1:{other.socket.getsockname()[1]}", room.room_state.code)
        assert ann.next(Ended | Welcome) == Ended(Reason.NOT_A_ROOM)


def test_a_room_that_has_moved_is_looked_for(room, run, monkeypatch):
    async def browse(tell):
        tell([discovery.Nearby(room.room_state.id, "Host", tuple(room.urls))])

    monkeypatch.setattr(discovery, "browse", browse)
    ann = Guest(run, room.urls[0], room.room_state.code)
    place = ann.next(Welcome).you
    ann.background.stop()
    hello = Hello(b"Ann".hex().zfill(32), "", "Ann", room=room.room_state.id)
    run(
        RoomRunner(
            [f"wss://room.invalid:1/{room.fingerprint}"],
            hello,
            ann.events.put,
            None,
            is_nearby=True,
        ).run()
    )
    assert ann.next(Welcome).you == place


def test_a_guest_who_does_not_read_is_dropped(room, run, monkeypatch):
    host = Guest(run, room.urls[0], room.room_state.hosts_code, "Host")
    place = Guest(run, room.urls[0], room.room_state.code).next(Welcome).you
    host.next(Board)  # Both are in the room now, so the drop comes during their game.
    transport = room._server._links[place].transport
    monkeypatch.setattr(transport, "get_write_buffer_size", lambda: 10**9)
    host.send(Rename(place, "Ben"))
    assert host.next(Board, lambda news: news.game.green.is_away)


def test_behind_a_proxy_wrong_codes_count_against_the_address_that_it_gives(room):
    def knock(told):
        hello = wire.write(Hello("e" * 32, "wrong", "Eve"))
        return last_words(room, hello, additional_headers={"X-Forwarded-For": told})[0][0]

    assert [knock(f"made up {n}, one") for n in range(6)][-2:] == ["wrong_code", "wait"]
    assert knock("another") == "wrong_code"


def test_a_second_link_with_the_same_key_replaces_the_first(room, run):
    first = Guest(run, room.urls[0], room.room_state.code)
    you = first.next(Welcome).you
    assert Guest(run, room.urls[0], "").next(Welcome).you == you
    assert first.next(Ended).reason is Reason.REPLACED


def test_a_first_try_says_what_is_at_the_address(run):
    async def not_a_room(_reader, writer):
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")
        await asyncio.sleep(0.2)
        writer.close()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = addresses.url(*listener.getsockname())
    assert Guest(run, url, "1").next(Ended).reason is Reason.UNREACHABLE
    assert Guest(run, serving(run, not_a_room), "1").next(Ended).reason is Reason.NOT_A_ROOM


def serving(run, handle, context=None):
    async def serve():
        async with await asyncio.start_server(handle, sock=listener, ssl=context) as server:
            await server.serve_forever()

    listener = socket.create_server(("127.0.0.1", 0))
    url = addresses.url(*listener.getsockname())
    run(serve())
    return url


def test_wss_needs_a_certificate_that_the_system_trusts(room, run, tmp_path, monkeypatch):
    async def pass_on(reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(4096):
                writer.write(data)

    async def proxy(reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection(room.address, room.port)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(pass_on(reader, inner_writer), pass_on(inner_reader, writer))

    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    url = serving(run, proxy, context).replace("ws:", "wss:")
    assert Guest(run, url, room.room_state.code).next(Ended).reason is Reason.UNTRUSTED
    if sys.platform == "linux":  # Elsewhere a test would have to change the system's own store.
        authority.cert_pem.write_to_path(tmp_path / "ca.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        assert Guest(run, url, room.room_state.code).next(Welcome).room == room.room_state.id


@contextlib.contextmanager
def served(*options, python=("-m", "dotsboxes")):
    command = [sys.executable, *python, "serve", "--address", "127.0.0.1", *options]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, cwd=ROOT) as server:
        try:
            yield server
        finally:
            server.kill()


def test_a_killed_server_comes_back_as_the_same_room(run):
    with served("--port", "0") as server:
        row = server.stdout.readline()
        url, code = Invitation.parse(row)
        assert row == f"invitation: {url}#{code}\n"
        port = str(urlsplit(url).port)
        ann, ben = (Guest(run, url, code, name) for name in ("Ann", "Ben"))
        anns, bens = ann.next(Welcome).you, ben.next(Welcome).you
        ann.send(Invite(bens, Terms("3x3")))
        ben.send(Invite(anns, Terms("3x3")))
        ann.send(Seal(ann.next(Board).game.id, 0, "a" * 64))
        before = ben.next(Board, lambda news: news.game.orange.seal or news.game.green.seal).game
        with served("--port", port) as second:
            assert second.wait() == 1
            assert second.stderr.read().splitlines() == [
                f"dotsboxes: Could not open port {port} of 127.0.0.1. Another program is using it."
            ]
    assert ben.next(Lost) == Lost()
    with served("--port", port) as server:
        assert server.stdout.readline() == row
        assert ben.next(Board, lambda news: news.game == before)
        ben.send(Watch(None))
        assert ben.next(Refused).reason is Reason.NOT_HOST
    with served("--port", port, "--new"):
        assert ben.next(Ended).reason is Reason.CLOSED


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere loopback has only one address.")
def test_two_servers_never_share_one_saved_room():
    with served("--port", "0") as server:
        port = urlsplit(Invitation.parse(server.stdout.readline()).url).port
        with served("--port", str(port), "--address", "127.0.0.2") as second:
            assert second.stdout.readline() == ""
            assert "Another program is using it." in second.stderr.read()

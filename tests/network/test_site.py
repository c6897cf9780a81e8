"""The page's files and its link, and who is refused them."""

import gzip
import http.client
import json

import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from dotsboxes.network import addresses
from dotsboxes.network.host.hosting import Hosting
from dotsboxes.network.host.listener import Link, listen
from dotsboxes.network.host.saved_room import SavedRoom
from dotsboxes.network.host.state import RoomState
from dotsboxes.system import folders

PROXY = "wss://club.example.org/room"


@pytest.fixture
def open_room(run):
    def open_room(lets_browsers_in=True, proxy=""):
        (state := RoomState.new()).lets_browsers_in = lets_browsers_in
        saved_room = SavedRoom(folders.games_file(), {"port": 1}, print, print)
        hosting = Hosting(listen(addresses.EVERYWHERE, 0), saved_room, state, proxy=proxy)
        run(hosting.run(None))
        return hosting

    return open_room


def get(room, path, **headers):
    link = http.client.HTTPConnection(addresses.LOOPBACK, room.port, timeout=10)
    link.request("GET", path, headers={key.replace("_", "-"): e for key, e in headers.items()})
    with link.getresponse() as response:
        return response.status, response.headers, response.read()


def link_to(room, path="/link", **options):
    return connect(f"ws://{addresses.LOOPBACK}:{room.port}{path}", proxy=None, **options)


def test_there_is_no_page_until_it_is_chosen(open_room):
    room = open_room(lets_browsers_in=RoomState.new().lets_browsers_in)
    status, _headers, words = get(room, "/")
    assert (status, room.room_state.page_key) == (404, "") and b"does not let browsers" in words
    with pytest.raises(InvalidStatus), link_to(room):
        pass


def test_the_plain_page_is_not_sent_across_the_internet(open_room, monkeypatch):
    room = open_room()
    monkeypatch.setattr(Link, "remote_address", ("192.88.99.9", 1))  # It only seems so.
    status, _headers, words = get(room, "/")
    assert status == 403 and b"same Wi-Fi" in words
    with pytest.raises(InvalidStatus), link_to(room):
        pass
    campus = ifaddr.Adapter("wifi", "wifi", [ifaddr.IP("192.88.99.2", 24, "wifi")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [campus])
    assert get(room, "/")[0] == 200


@pytest.mark.parametrize(
    ("host", "is_nearby"),
    [
        *((each, True) for each in ("10.1.2.3", "::ffff:192.168.0.9", "fe80::1%eth0", "2600::9")),
        *((each, False) for each in ("192.88.99.9", "::ffff:192.88.99.9", "2600:1::9")),
    ],
)
def test_nearby_is_a_private_address_or_one_on_our_own_network(monkeypatch, host, is_nearby):
    home = ifaddr.Adapter("wifi", "wifi", [ifaddr.IP(("2600::2", 0, 0), 64, "wifi")])
    odd = ifaddr.Adapter("vpn", "vpn", [ifaddr.IP("10.0.0.2", e, "vpn") for e in (0, 255)])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [home, odd])
    assert addresses.is_nearby(host) == is_nearby


def test_it_serves_its_own_files_alone_under_a_strict_policy(open_room):
    room = open_room()
    status, headers, content = get(room, "/")
    policy = headers["Content-Security-Policy"]
    assert status == 200 and content.startswith(b"<!doctype html>")
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    assert gzip.decompress(get(room, "/?x", Accept_Encoding="br, gzip")[2]) == content
    assert get(room, "/", If_None_Match=headers["ETag"])[0] == 304
    for path in ("/../style.qss", "/..%2fstyle.qss", "/room-key.pem", "/games.db"):
        assert get(room, path)[0] == 404


def test_a_foreign_host_or_origin_gets_neither_page_nor_link(open_room):
    room = open_room()
    for host in ("games.example", f"games.example:{room.port}", f"10.0.0.9:{room.port}", ""):
        assert get(room, "/", Host=host)[0] == 403
    for origin in ("https://games.example", "null", "http://127.0.0.1:1"):
        assert get(room, "/", Origin=origin)[0] == 403
        with pytest.raises(InvalidStatus), link_to(room, origin=origin):
            pass
    assert get(room, "/", Host=f"localhost:{room.port}")[0] == 200


def test_behind_a_proxy_its_own_origin_is_the_proxys(open_room):
    room = open_room(proxy=PROXY)
    key = room.room_state.page_key
    assert addresses.page_url(PROXY, key) == f"https://club.example.org/room/#{key}"
    status, headers, _content = get(room, "/room/", Connection="upgrade")
    assert status == 200 and "wss://club.example.org;" in headers["Content-Security-Policy"]
    assert get(room, "/room/", Host="club.example.org")[0] == 200
    assert get(room, "/room")[1]["Location"] == "/room/"
    with pytest.raises(InvalidStatus), link_to(room, origin=f"http://127.0.0.1:{room.port}"):
        pass
    with link_to(room, "/room/link", origin="https://club.example.org") as link:
        link.send(json.dumps({"key": key, "languages": []}))
        assert "Who are you?" in next(filter(None, link))


@pytest.mark.parametrize(
    "sent",
    [
        ["{"],
        [b"\xff"],
        ["[" * 10_000],
        [{"version": 2, "type": "remove", "person": "a" * 16}],
        [{"key": "", "languages": [], "memo": "[" * 900}, {"number": -1}],
    ],
)
def test_whatever_no_page_sends_ends_that_link_alone(open_room, sent):
    room = open_room()
    with link_to(room) as link, pytest.raises(ConnectionClosed):
        for each in sent:
            link.send(json.dumps(each) if isinstance(each, dict) else each)
        while True:
            link.recv(20)
    assert get(room, "/")[0] == 200 and not list(folders.log_folder().glob("*"))


def test_a_system_that_cannot_list_its_adapters_has_no_network(monkeypatch):
    def fail():
        raise FileNotFoundError

    monkeypatch.setattr(ifaddr, "get_adapters", fail)
    monkeypatch.setattr(addresses, "is_shut_off", lambda: False)
    assert addresses.on_networks() == [] and not addresses.is_nearby("192.88.99.9")

"""A room's certificate, and who is refused before anything is told."""

import asyncio
import base64
import hashlib
import os
import ssl

import pytest
import trustme
from websockets.exceptions import InvalidStatus

from dotsboxes.network import addresses, discovery, fingerprints
from dotsboxes.network.client import connecting, runner
from dotsboxes.network.client.link import Ended, Reached
from dotsboxes.network.host import certificate
from dotsboxes.network.host.errors import HostingError
from dotsboxes.network.host.listener import Link
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.knocking import Knock
from dotsboxes.network.protocol.news import Refused, Welcome
from dotsboxes.network.protocol.refusals import Reason
from dotsboxes.network.protocol.requests import Hello
from tests.network.test_links import Guest, last_words, served, serving

ANOTHER = "k7m2-9xqp-4ht3-8cde"


def test_a_fingerprint_is_the_start_of_the_digest_in_crockfords_base_32():
    usual = base64.b32encode(hashlib.sha256(b"x").digest()).decode()[:16]
    table = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789abcdefghjkmnpqrstvwxyz")
    assert fingerprints.of_certificate(b"x").replace("-", "") == usual.translate(table)


def test_the_certificate_is_made_once_and_kept_privately(tmp_path):
    made = certificate.load(tmp_path / "one", pytest.fail).fingerprint
    assert certificate.load(tmp_path / "one", pytest.fail).fingerprint == made
    assert certificate.load(tmp_path / "other", pytest.fail).fingerprint != made
    assert os.name != "posix" or not (tmp_path / "one" / "room-key.pem").stat().st_mode & 0o077


@pytest.mark.parametrize("kept", [slice(0), slice(-40), slice(100, None)])
def test_a_damaged_certificate_is_replaced_and_the_host_is_told(tmp_path, kept):
    old, told = certificate.load(tmp_path, pytest.fail).fingerprint, []
    (file := tmp_path / "room-key.pem").write_bytes(file.read_bytes()[kept])
    assert certificate.load(tmp_path, told.append).fingerprint != old
    assert "new invitation" in told[0]


def test_a_certificate_that_cannot_be_read_is_not_replaced(tmp_path):
    (tmp_path / "room-key.pem").mkdir()
    with pytest.raises(HostingError, match=r"Could not open room-key\.pem"):
        certificate.load(tmp_path, pytest.fail)


def impostor(run, heard):
    async def listen(reader, writer):
        heard.append(await reader.read(4096))
        writer.close()

    trustme.CA().issue_cert("127.0.0.1").configure_cert(
        context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    )
    return serving(run, listen, context).replace("ws:", "wss:")


def test_nothing_is_sent_to_another_certificate(room, run):
    url = f"{impostor(run, heard := [])}/{room.fingerprint}"
    assert Guest(run, url, room.room_state.code).next(Ended).reason is Reason.ANOTHER_COMPUTER
    assert not any(heard)


def test_a_guest_on_the_way_back_trusts_only_the_certificate_that_they_know(room, run, monkeypatch):
    async def browse(tell):
        tell([discovery.Nearby(room.room_state.id, "Host", (f"{other}/{ANOTHER}", *room.urls))])

    monkeypatch.setattr(discovery, "browse", browse)
    ann, other = Guest(run, room.urls[0], room.room_state.code), impostor(run, [])
    ann.next(Welcome)
    ann.background.stop()
    hello = Hello(b"Ann".hex().zfill(32), "", "Ann", room=room.room_state.id)
    back = runner.RoomRunner(
        [f"{other}/{room.fingerprint}"], hello, ann.events.put, None, is_nearby=True
    )
    tried, open_link = [], connecting.open_link
    monkeypatch.setattr(
        "dotsboxes.network.client.link.open_link",
        lambda url, **_: tried.append(url) or open_link(url),
    )
    run(back.run())
    assert ann.next(Refused).reason is Reason.ANOTHER_COMPUTER
    assert ann.next(Reached).url == room.urls[0]
    assert set(map(fingerprints.in_url, tried)) == {room.fingerprint}


def test_a_plain_link_from_another_computer_is_told_to_upgrade_and_no_more(room, monkeypatch):
    monkeypatch.setattr(Link, "remote_address", ("192.0.2.2", 1))
    for message in (Knock(), Hello("e" * 32, room.room_state.hosts_code, "Eve")):
        assert last_words(room, wire.write(message)) == (["version"], 1000)
    assert not room.room_state.arrivals
    assert asyncio.run(connecting.ask_name(room.urls[0])) == "Host"


def test_the_client_opens_no_plain_link_to_another_computer(run, monkeypatch):
    monkeypatch.setattr(addresses, "is_shut_off", lambda: False)
    monkeypatch.setattr(connecting, "_Direct", None)
    assert Guest(run, "ws://room.invalid:1", "1").next(Ended).reason is Reason.OUTDATED


def test_a_ticket_of_the_last_release_comes_back_by_tls(room, run, monkeypatch):
    ann, plain = Guest(run, room.urls[0], room.room_state.code), f"ws://127.0.0.1:{room.port}"
    place = ann.next(Welcome).you
    ann.background.stop()
    monkeypatch.setattr(addresses, "is_in_the_clear", lambda url: url == plain)
    hello = Hello(b"Ann".hex().zfill(32), "", "Ann", room=room.room_state.id)
    back = runner.RoomRunner([plain], hello, ann.events.put, None, is_nearby=False)
    run(back.run())
    assert ann.next(Welcome).you == place and back.client.urls == room.urls


@pytest.mark.parametrize(
    "origin", ["https://games.example", "null", "http://127.0.0.1:1", "http://["]
)
def test_a_web_page_is_not_let_in(room, origin):
    with pytest.raises(InvalidStatus, match="403"):
        last_words(room, origin=origin)


def test_the_room_itself_is_a_good_origin(room):
    assert last_words(room, "{", origin=f"http://127.0.0.1:{room.port}")[0] == ["bad_message"]


def test_the_announcement_has_the_fingerprint_and_no_name(room, monkeypatch):
    class Network:
        async def async_register_service(self, info, **_options):
            raise LookupError(info.decoded_properties)

    monkeypatch.setattr(discovery, "_on_every_network", lambda use: use(Network(), ["127.0.0.1"]))
    with pytest.raises(LookupError) as announced:
        asyncio.run(discovery.announce("0123abcd", room.port, room.address, room.fingerprint))
    assert announced.value.args == ({"fingerprint": room.fingerprint},)


def test_a_forwarded_port_gets_the_rooms_fingerprint():
    with served("--port", "0", "--url", "club.example:4000") as server:
        url = Invitation.parse(server.stdout.readline()).url
    assert url.startswith("wss://club.example:4000/") and fingerprints.in_url(url)

"""Tries rooms between two computers, which are network namespaces joined by a virtual cable.

python tools/check_discovery.py [--old FOLDER]

It needs Linux, `unshare`, `nsenter` and `ip`, and says that it skips where it cannot make them.
Nothing reaches a real network.
"""

import argparse
import asyncio
import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from websockets.asyncio.client import connect

from dotsboxes.network import addresses, discovery, fingerprints
from dotsboxes.network.client.link import Ended, Event, Reached
from dotsboxes.network.client.runner import RoomRunner
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.news import Welcome
from dotsboxes.network.protocol.refusals import Reason
from dotsboxes.network.protocol.requests import Hello

ISOLATED = ["unshare", "--user", "--map-root-user", "--net"]
TEACHER, CHILD = "Miss Okonkwo", "Guinevere"
HOST, MOVED_HOST = "192.0.2.1", "192.0.2.9"
EVERY_PROTOCOL = 3
PATIENCE_SECONDS = 25  # less than the 30 for which the network remembers an address
# Run by release 0.2.0, with an invitation.
OLD_GUEST = """
import asyncio, sys
from dotsboxes.network.client import Client
from dotsboxes.network.invitation import Invitation
from dotsboxes.network.requests import Hello
url, code = Invitation.parse(sys.argv[1])
asyncio.run(Client([url], Hello("0" * 32, code, "Old"), print).run())
"""


class HostComputer:
    def __init__(self, pid: int, home: Path) -> None:
        self._inside = ["nsenter", f"--net=/proc/{pid}/ns/net"]
        self._home = home

    def ip(self, *commands: str) -> None:
        for each in commands:
            subprocess.run([*self._inside, "ip", *each.split()], check=True)

    @contextlib.asynccontextmanager
    async def room(self, name: str, port: int, release: Path | None = None) -> AsyncIterator[str]:
        """Gives its invitation. It ends as a crash does, with no goodbye."""
        room = await asyncio.create_subprocess_exec(
            *(*self._inside, sys.executable, "-m", "dotsboxes", "serve"),
            *("--name", name, "--port", str(port)),
            stdout=subprocess.PIPE,
            env=os.environ | {"DOTSBOXES_HOME": str(self._home / str(port))} | _using(release),
            cwd=release,
        )
        try:
            assert room.stdout
            yield (await room.stdout.readline()).decode()
        finally:
            room.kill()
            await room.wait()


def _using(release: Path | None) -> dict[str, str]:
    return {"PYTHONPATH": str(release)} if release else {}


def check(what: str, is_so: object) -> None:
    print("ok    " if is_so else "FAILED", what, flush=True)
    if not is_so:
        raise SystemExit(1)


async def check_soon(what: str, is_so: Callable[[], object]) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not is_so():
                await asyncio.sleep(0.05)
    check(what, is_so())


class Guest:
    def __init__(self, urls: list[str], code: str, room: str | None = None) -> None:
        self.heard: list[Event] = []
        hello = Hello("1" * 32, code, CHILD, room=room)
        runner = RoomRunner(urls, hello, self.heard.append, None, is_nearby=True)
        self.task = asyncio.create_task(runner.run())

    @property
    def visits(self) -> list[str]:
        return [each.url for each in self.heard if isinstance(each, Reached)]


async def try_rooms(host: HostComputer, old: Path | None) -> None:
    packets: list[bytes] = []
    listed: dict[str | None, discovery.Nearby] = {}

    def note(rooms: list[discovery.Nearby]) -> None:
        listed.clear()
        listed.update({each.name: each for each in rooms})

    tap = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(EVERY_PROTOCOL))
    tap.bind(("guest", 0))
    asyncio.get_running_loop().add_reader(tap, lambda: packets.append(tap.recv(1 << 17)))
    browsing = asyncio.create_task(discovery.browse(note))

    async with host.room(TEACHER, addresses.USUAL_PORT) as row:
        url, code = invitation = Invitation.parse(row)
        check("the invitation has the one live address", url.startswith(f"wss://{HOST}:"))
        await check_soon("the room is listed by its name", lambda: TEACHER in listed)
        check("the list has that address and fingerprint alone", listed[TEACHER].urls == (url,))
        guest = Guest([url], code)
        await check_soon("a guest comes in with the code", lambda: guest.visits)
        host.ip(f"address del {HOST}/24 dev host", f"address add {MOVED_HOST}/24 dev host")
        await check_soon("the guest follows it to a new address", lambda: guest.visits[1:])
        guest.task.cancel()
        host.ip(f"address del {MOVED_HOST}/24 dev host", f"address add {HOST}/24 dev host")

        seen = b"\n".join(packets)
        check("the capture has the announcement", fingerprints.in_url(url).encode() in seen)
        secrets = (TEACHER, CHILD, code, "Upgrade: websocket", "1" * 32)
        is_private = not any(each.encode() in seen for each in secrets)
        check(f"no name, code or key is in its {len(packets)} packets", is_private)

        await try_plain_links(invitation, old)
        room_id = next(each.room for each in guest.heard if isinstance(each, Welcome))
        guest = Guest([addresses.url(HOST, addresses.USUAL_PORT)], "", room_id)
        await check_soon("a ticket of 0.2.0 comes back, by TLS", lambda: guest.visits == [url])
        guest.task.cancel()
        await check_soon("the room is listed again", lambda: TEACHER in listed)
    await check_soon("a crashed room leaves the list", lambda: not listed)
    async with host.room("Mr Li", 27183):
        await check_soon("another room is listed meanwhile", lambda: [*listed] == ["Mr Li"])
    async with host.room(TEACHER, addresses.USUAL_PORT) as again:
        check("a restart keeps the invitation", again == row)
        await check_soon("the crashed room is back in the list", lambda: TEACHER in listed)
    if old:
        async with host.room("Old", 27184, old) as row:
            await check_soon("a room of 0.2.0 is listed", lambda: "Old" in listed)
            guest = Guest(list(listed["Old"].urls), Invitation.parse(row).code)
            await guest.task
            check("it is not entered", guest.heard == [Ended(Reason.OUTDATED)])
    browsing.cancel()


async def try_plain_links(invitation: Invitation, old: Path | None) -> None:
    plain = addresses.url(HOST, addresses.USUAL_PORT)
    async with connect(plain, proxy=None) as link:
        await link.send(wire.write(Hello("2" * 32, invitation.code, "Plain")))
        reasons = [json.loads(text).get("reason") async for text in link]
    check("a plain link from here gets a refusal and no more", reasons == ["version"])
    for text in (f"{plain}#{invitation.code}", invitation.short) if old else ():
        command = [sys.executable, "-c", OLD_GUEST, text]
        said = subprocess.check_output(command, env=os.environ | _using(old), cwd=old, text=True)
        is_told = said == f"{Ended(Reason.VERSION)}\n"
        check(f"release 0.2.0 is told to update, and no more, at {text}", is_told)


def lay_cable_and_try(old: Path | None) -> None:
    if [name for _index, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("This is not a namespace of our own.")
    os.environ.pop("DOTSBOXES_NETWORK", None)
    holding = ["unshare", "--net", "sh", "-c", "echo; exec cat"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(holding, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder,
    ):
        assert holder.stdout and holder.stdout.readline()
        for each in (
            f"link add guest type veth peer name host netns {holder.pid}",
            "address add 192.0.2.2/24 dev guest",
            "link set guest up",
            "link set lo up",
        ):
            subprocess.run(["ip", *each.split()], check=True)
        host = HostComputer(holder.pid, Path(home))
        host.ip("link set lo up", "link set host up", f"address add {HOST}/24 dev host")
        # One adapter is switched off, which leaves its twin with no cable.
        host.ip("link add off type veth peer name unplugged", "link set unplugged up")
        host.ip("address add 10.0.0.1/24 dev off", "address add 10.1.0.1/24 dev unplugged")
        host.ip("address add 169.254.7.7/16 dev host")
        asyncio.run(try_rooms(host, old))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--old", type=Path, help="a folder with the source of release 0.2.0")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    trial = [*ISOLATED, "ip", "link", "add", "type", "veth"]
    if options.inside:
        lay_cable_and_try(options.old and options.old.resolve())
    elif all(map(shutil.which, ("unshare", "nsenter", "ip"))) and not subprocess.call(trial):
        sys.exit(subprocess.call([*ISOLATED, sys.executable, *sys.argv, "--inside"]))
    else:
        print("Skipped: network namespaces cannot be made here.")


if __name__ == "__main__":
    main()

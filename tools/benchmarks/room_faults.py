"""A host and a guest play game after game, while they are killed and their link is cut.

Every position that either of them showed must be the start of a game that both have stored.
"""

import asyncio
import contextlib
import os
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from time import perf_counter
from urllib.parse import urlsplit

from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store

_FAULTS = {"host killed": 6, "guest killed": 6, "both killed": 2, "link reset": 5, "link silent": 1}
_PATIENCE_SECONDS = 60

Lines = tuple[str, ...]


class Player:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.shown: set[tuple[str, Lines]] = set()
        self.arrival: asyncio.Future[list[str]] = asyncio.Future()
        self.has_moved = asyncio.Event()

    async def start(self, *way: str) -> None:
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, str(Path(__file__).with_name("room_player.py")), *way),
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"DOTSBOXES_HOME": str(self.home)},
        )
        self._reading = asyncio.create_task(self._read())

    async def kill(self) -> None:
        self._process.kill()
        await self._process.wait()
        await self._reading

    def stored(self) -> tuple[dict[str, Lines], set[str], list[str]]:
        """By the room's ids: each game, those that are over, and those that have a result."""
        os.environ["DOTSBOXES_HOME"] = str(self.home)
        with contextlib.closing(Store(Disk(print))) as store:
            games = [each for each in store.games.recent(100_000) if each.whole.game.moves]
            results = store.results.of(store.players.profiles()[0].id)
        return (
            {each.id[:-1]: tuple(map(str, each.whole.game.lines)) for each in games},
            {each.id[:-1] for each in games if each.whole.is_over},
            [each.game_id[:-1] for each in results],
        )

    async def _read(self) -> None:
        assert self._process.stdout
        async for row in self._process.stdout:
            match row.decode().split() if row.endswith(b"\n") else []:
                case ["board", game, *lines]:
                    self.shown.add((game, tuple(lines)))
                    self.has_moved.set()
                case ["arrived", *invitations] if not self.arrival.done():
                    self.arrival.set_result(invitations)
                case ["ended", *why]:
                    print("A player is out of the room:", *why)


class Cable:
    """Between the guest and the host."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._ends: set[asyncio.StreamWriter] = set()
        self._silent: set[asyncio.StreamWriter] = set()

    def reset(self) -> None:
        for end in self._ends:
            end.transport.abort()

    def silence(self) -> None:
        """What is sent on the present link vanishes, and neither end is told."""
        self._silent |= self._ends

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(writer):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
            self._ends |= {writer, far_writer}
            await asyncio.gather(self._pump(reader, far_writer), self._pump(far_reader, writer))
            self._ends -= {writer, far_writer}
            far_writer.close()

    async def _pump(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError):
            while data := await reader.read(4096):
                if writer not in self._silent and not writer.is_closing():
                    writer.write(data)
        if writer not in self._silent:
            writer.close()


async def measure(count: int, seed: int) -> int:
    """Returns the exit status."""
    with tempfile.TemporaryDirectory() as folder:
        host, guest = Player(Path(folder, "host")), Player(Path(folder, "guest"))
        await host.start("host")
        url, code = Invitation.parse((await host.arrival)[0])
        cable = Cable(urlsplit(url).port or 0)
        server = await asyncio.start_server(cable.carry, "127.0.0.1", 0)
        await guest.start(
            f"127.0.0.1:{server.sockets[0].getsockname()[1]}{urlsplit(url).path}#{code}"
        )
        try:
            pauses = await _break_things(host, guest, cable, count, Random(seed))
        finally:
            await host.kill()
            await guest.kill()
            server.close()
        for fault, seconds in pauses.items():
            print(f"{fault}: {len(seconds)} times, back in {statistics.median(seconds):.1f} s")
        return _judge(host, guest)


async def _break_things(
    host: Player, guest: Player, cable: Cable, count: int, dice: Random
) -> dict[str, list[float]]:
    async def play_on() -> None:
        for player in (host, guest, host, guest):
            player.has_moved.clear()
            await asyncio.wait_for(player.has_moved.wait(), _PATIENCE_SECONDS)

    pauses: dict[str, list[float]] = {}
    await play_on()
    for fault in dice.choices(list(_FAULTS), list(_FAULTS.values()), k=count):
        await asyncio.sleep(dice.uniform(0, 0.8))
        began = perf_counter()
        killed = {"host": [host], "guest": [guest], "both": [host, guest]}.get(fault.split()[0], [])
        await asyncio.gather(*(each.kill() for each in killed))
        await asyncio.gather(*(each.start() for each in killed))
        if not killed:
            cable.reset() if fault == "link reset" else cable.silence()
            await asyncio.sleep(0.03)  # for what was already on its way
        await play_on()
        pauses.setdefault(fault, []).append(perf_counter() - began)
    return pauses


def _judge(*players: Player) -> int:
    shown = {each for player in players for each in player.shown}
    last = max(game for game, _lines in shown)  # It was cut off by the end of the run.
    faults = Counter[str]()
    for player in players:
        games, over, results = player.stored()
        for game, lines in shown:
            is_kept = games.get(game, ())[: len(lines)] == lines
            faults["positions lost or changed"] += game != last and not is_kept
        earlier = {game for game, _lines in shown} - {last}
        faults["games left unfinished"] += len(earlier - over)
        faults["games copied"] += len(games.keys() - earlier - {last})
        faults["results lost or doubled"] += sum(results.count(game) != 1 for game in over)
    print(f"{len(earlier)} games, {len(shown)} positions.", dict(faults))
    return int(any(faults.values()))
